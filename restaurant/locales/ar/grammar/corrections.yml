# Overrides en/grammar/corrections.yml.

new_then_old: |
  {new: /\w+/}[,] [و](مش|مو|ليس) [رقم] {old: /\w+/}
old_then_new: |
  (مش|مو|ليس) [رقم] {old: /\w+/}, [بل] [رقم] {new: /\w+/}
label: "[ال](منزل|بيت|عمارة|شارع|رقم|عنوان|اسم|شقة)[ي]"
