# Words that are looked for in a menu's own names and descriptions.

heat: pedas kepedasan
heat_option: pedas level
portion: porsi orang setengah ekor isi
allergen_family: ikan

list_separator: dan
list_filler: sekarang tolong
