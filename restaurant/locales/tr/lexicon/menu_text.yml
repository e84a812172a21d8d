# Words that are looked for in a menu's own names and descriptions.

heat: acı acılı acısız baharatlı
heat_option: acılı acısız
portion: kişilik porsiyon gram yarım bütün
allergen_family: balık

list_separator: ve
list_filler: bugün şimdi lütfen
