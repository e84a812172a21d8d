# Settings for Arabic. docs/languages.md describes them.

cldr: ar

selection:
  names: العربية عربي عربية بالعربي بالعربية arabic arabe arabisch arapça arab
  verbs: تكلم تتكلم بتتكلم اتكلم كلمني تحدث تتحدث احكي تحكي بتحكي رد اكتب جاوب باللغة
  nouns: اللغة لغة
  fillers: هل ممكن تقدر أنت معي معايا لو سمحت من فضلك أريد أبغى بدي عايز غير حول إلى أن مرحبا

distinctive_spelling: "^[ء-ْ]+$"

inherited_grammar: [addresses, corrections, details, needs, person_names, places, promotions, safety]

# Punctuation, digits, the elongation stroke, vowel marks and direction marks.
characters:
  {"؟": "?", "،": ",", "؛": ";", "٫": ".", "ـ": "",
   "٠": "0", "١": "1", "٢": "2", "٣": "3", "٤": "4", "٥": "5", "٦": "6", "٧": "7", "٨": "8", "٩": "9",
   "\u064b": "", "\u064c": "", "\u064d": "", "\u064e": "", "\u064f": "", "\u0650": "", "\u0651": "",
   "\u0652": "", "\u200e": "", "\u200f": "", "\u061c": ""}

replacements:
  {"&": و, "*": x,
   # The pronoun ه looks like the feminine ending, so these are read with ها, which `affixes` splits.
   خليه: خليها, خله: خليها, اجعله: اجعلها, غيره: غيرها, استبدله: استبدلها, شيله: شيلها, شيلو: شيلها,
   احذفه: احذفها, امسحه: امسحها, الغيه: الغيها, ألغيه: الغيها, ضيفه: ضيفها, أضفه: أضفها,
   ابغاه: ابغاها, أبغاه: ابغاها, أريده: أريدها, اريده: أريدها, خليهن: خليهم, خليهون: خليهم,
   # A dual before its noun.
   كوبي: كوبين, صحني: صحنين, طبقي: طبقين, علبتي: علبتين, قطعتي: قطعتين,
   شطيرتي: شطيرتين, وجبتي: وجبتين, زجاجتي: زجاجتين}

affixes:
  و*: و *
  ال*: ال *
  لل*: ل ال *
  عال*: على ال *
  هال*: ال *
  ب*: ب *
  ل*: ل *
  "*تين": 2 *ة
  "*تان": 2 *ة
  "*ين": 2 *
  "*ان": 2 *
  "*ها": "* ها"
  "*هم": "* هم"

conjunction_prefix: و

span_classes:
  verb: WANT|REMOVE|CHANGE
  end: FILLER* ($|STOP|COMMA|AND|BUT)
  start: ^|STOP|COMMA|AND|BUT|CORRECT|FILLER|ONLY|WANT|REMOVE
  inner: (?!STOP|<verb>|FULL_DISH).
  noun: DISH|OPTION|FOOD
  topping: OPTION|FOOD|INGREDIENT
  partial: (?!FULL_DISH|FULL_OPTION) DISH
  item: THE? NUMBER? <noun>+ SIZE?

word_order:
  # A count of the whole order multiplies every line, and "two of each" sets every line.
  - "{(COMMA|AND)* order? everything} {NUMBER} {occasions} (?=<end>) => . ضاعف الكل 2 ضرب"
  - "DISH SIZE? {COMMA?} {NUMBER} {of_each} (?=<end>) => . 3 2"
  - "DISH SIZE? {COMMA?} {of_each NUMBER} (?=<end>) => . 2"
  - "MORE {same} (?=<end>) => 1:FILLER"
  # Words with several roles.
  - "{bas} (?=NOT|WITH|EXTRA|LIGHT|BECOME|PREPARATION|CHANGE|REMOVE) => 1:BUT"
  - "{ghayr} (?=PREPARATION) => 1:NOT"
  - "{reduce} (?=THE? (?!FULL_DISH)<topping>) => 1:LIGHT"
  - "{increase} (?=THE (?!FULL_DISH)<topping> <end>) => 1:EXTRA"
  - "{la} (?=(?=second_person)(REMOVE|CHANGE)) => مش"  # "Don't remove", and not "no, remove".
  - "{TIMES} (?=NUMBER CONTAINER? DISH) => 1:FILLER"
  - "NUMBER {INSTEAD_OF} (?=NUMBER <end>) => مش"
  - "{(?!FULL_DISH) serving} (?=THE? DISH) => 1:CONTAINER"
  - "{(?!DISH) juice} (?=FULL_DISH) => 1:CONTAINER"
  - "CONTAINER {OF? THE} (?=DISH) => 1:FILLER"
  - "^ FILLER* {there_is} (?=<noun>+ <end>) => هل"
  - "^ {FILLER* THE? <noun>+ SIZE?} {ASK} (?=<end>)"  # A question word may come last.
  - "{CHANGE} (?=beside) => 1:WANT"
  # بدل is both "instead of" and "replace".
  - "(^|STOP|COMMA|AND|CORRECT|FILLER|WANT|NOT) {badal} {<item>} {into} => استبدل 2 إلى"
  - "{INSTEAD_OF <item>} {CHANGE IT?} => 1"
  - "{badal_it} {into} => استبدل ها إلى"
  - "CHANGE {THE DISH SIZE?} (?=NUMBER? FULL_DISH) => 1 إلى"
  - "one <inner>* AND {second} => 1:OTHER"
  # A noun precedes its modifiers, which the parsers expect before it.
  - "{<partial> SIZE?} {THE?} {FOOD|meat|<partial>} => 3 1"
  - "{FULL_DISH} {(?!FULL_OPTION) (meat|variant)}"
  - "{THE? <topping>} {EXTRA|LIGHT} (?!THE? <topping>)"
  - "{(?<!THE) DISH SIZE?} {MORE}"
  - "(<start>) {(FOOD|DISH)? DISH SIZE?} {TIMES?} {NUMBER CONTAINER?} (?!<noun>|MEASURE|OTHER_UNIT|CONTAINER) => 3 1"
  - "(^|STOP|COMMA|AND) FILLER* {THE} {DISH} {NUMBER} (?=<end>) => فقط 3 2"
  - "{NUMBER} {INSTEAD_OF NUMBER} {DISH} => فقط 1 3"
  - "^ (CORRECT|COMMA|FILLER)* {NUMBER DISH} {enough} (?=FILLER* (STOP|$)) => فقط 1"
  # A requested dish without a number is one portion.
  - "WANT FILLER* {(FOOD|DISH)? (?!OPTION)(FULL_DISH|KNOWN_DISH)} => إحدى 1"
  - "^ FILLER* {(?!OPTION) FULL_DISH} (?=SIZE? politeness) => إحدى 1"
  # A bare number with "also" is that many more.
  - "{also} {NUMBER} (?=OF_THEM? <end>) => 2 1:MORE"
  - "(<start>) NUMBER {also|EXTRA} (?=<end>) => 1:MORE"
  # A topic with a pronoun: "the tea, remove it".
  - "{THE DISH} {la} (?=FILLER* (STOP|$)) => احذف 1"
  - "{THE DISH} {COMMA? FILLER*} {REMOVE|NOT} {IT?} (?=<end>) => 3 1"

numbers:
  multipliers: {درزن: 12, دزين: 12, دست: 12}
  half: نص
  words:
    {واحدة: 1, وحدة: 1, واحدا: 1, اثنين: 2, اتنين: 2, اثنتين: 2, اثنتان: 2, ثنتين: 2, تنتين: 2,
     تنين: 2, ثنين: 2, جوج: 2, زوز: 2, ثلاث: 3, تلاتة: 3, تلاته: 3, تلات: 3, تلت: 3, أربع: 4, ربعة: 4,
     خمس: 5, ست: 6, سبع: 7, ثمان: 8, ثماني: 8, تمانية: 8, تمنية: 8, تمن: 8, تسع: 9, عشر: 10,
     حداشر: 11, اطناشر: 12, اتناشر: 12, اثنعش: 12, خمستاشر: 15, خمسطعش: 15, عشرين: 20, ثلاثين: 30,
     تلاتين: 30, اثنا: 2, اثني: 2, اثنا عشر: 12, اثني عشر: 12, واحد وعشرين: 21,
     اثنين وعشرين: 22, ثلاثة وعشرين: 23, أربعة وعشرين: 24, خمسة وعشرين: 25, خمس وعشرين: 25,
     أربعين: 40, خمسين: 50,
     # In times only.
     ساعتين: 2, السادسة: 6, السابعة: 7, الثامنة: 8, التاسعة: 9, العاشرة: 10}

formats:
  day: EEEE d MMMM
  day_with_year: d MMMM y
  time: HH:mm
  day_and_time: "{day} الساعة {time}"
  relative_days: {0: اليوم, 1: غدًا}
  option_labels:
    regular: "{option}"
    extra: "{option} زيادة"
    light: قليل من {option}
    none: بدون {option}
  half_labels:
    1: "{option} على النصف الأيسر"
    2: "{option} على النصف الأيمن"

size_group_words: [حجم, مقاس, size]

# Snowball also removes first letters that belong to a food's name, such as those of كباب and فلافل.
stemmer:
  substitutions:
    ^ب?ال(?=..): ""
    ^ب(?=حليب|لبن|جبن|لحم|دجاج|نعناع|زعتر|عسل|قشط): ""
    ^(كبير|صغير|متوسط|حار|عادي|مشوي)ت?[اي]ن$: \1
    (?<=...)(?<!سعر)ات$: ""  # سعرات (calories) is not سعر (price).
    (?<=...)(?<!لبن)[ها]$: ""  # لبنة is not لبن.
    # Letters that dialects and loanwords spell either way.
    ث: ت
    "[غگچ]": ج
    ڤ: ف
    پ: ب
    ^سا?ندوي?ت?ش: سندويش
