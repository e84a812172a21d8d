# Appended to en/lexicon/menu_text.yml.

heat: scharf pikant feurig schärfe
heat_option: scharf
portion: personen teilen halb ganz
allergen_family: fisch
list_separator: und
list_filler: heute jetzt bitte mehr
