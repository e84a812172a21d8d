# Appended to en/lexicon/menu_text.yml.

heat: حار حراق سبايسي
heat_option: حار
portion: أشخاص شخصين عائلي نصف نص ربع كامل
allergen_family: سمك
list_separator: و
list_filler: اليوم الآن
