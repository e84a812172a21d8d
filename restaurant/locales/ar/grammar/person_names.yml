# Overrides en/grammar/person_names.yml.

short_surname: ""
first_word: <word>
interjection: طيب|تمام|نعم|أيوه|لا|عفوا|مرحبا
introduction: أنا|معك|معاك|سجله
closing: لو سمحت|من فضلك|[و]شكرا
