# Overrides en/grammar/addresses.yml.

flat: شقة|غرفة
lead_in: |
  (<interjection>/,? /)~3[(<subject>|إلى|في|على)/ /]
interjection: طيب|تمام|نعم|أيوه|لا|عفوا|أقصد
subject: أنا في|هو
conjunction: و|لكن|وكمان
order_start: ^ (و|وكمان|/\d{1,2}/)
