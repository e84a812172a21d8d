# Settings for Turkish. docs/languages.md describes them.

cldr: tr

selection:
  names: türkçe türkçeye turkish turc türkisch turki التركية تركي بالتركي بالتركية
  verbs: konuş konuşur konuşalım konuşabilir konuşuyor biliyor yaz yazar yazın cevap geç geçelim
    devam
  nouns: dil dili dilini
  fillers: lütfen misin misiniz musun musunuz miyiz benimle bana ver verir edelim et olsun yap
    istiyorum merhaba selam

distinctive_spelling: '[ğış]|\w{3}s[iuü]z$|[iuü]yor(um|uz)$'

inherited_grammar: [addresses, needs, person_names, safety]

replacements: {"&": ve, "*": x, "%": yüzde, 1/2: yarım, ½: yarım, bi: bir, one: bir, extra: ekstra,
  şu: bu}  # Folded, "şu" would be water.

# Each case becomes one marker, which `word_order` reads and then drops. After a consonant, the
# accusative looks like the possessive in "mercimek çorbası", so the stemmer removes both.
affixes:
  {"*sız": "* suz", "*suz": "* suz",
   "*yı": "* yi", "*yu": "* yi", "*nı": "* yi", "*nu": "* yi", "*mı": "* yi", "*mu": "* yi",
   "*nız": "* yi", "*nuz": "* yi",
   "*ndan": "* dan", "*nden": "* dan", "*dan": "* dan", "*den": "* dan", "*tan": "* dan",
   "*ten": "* dan",
   "*nın": "* nin", "*nun": "* nin", "*ın": "* nin", "*un": "* nin",
   "*yla": "* ile", "*yle": "* ile", "*la": "* ile", "*le": "* ile",
   "*ki": "* ki", "*nda": "* nda", "*nde": "* nda", "*da": "* nda", "*de": "* nda", "*ta": "* nda",
   "*te": "* nda",
   "*ya": "* ye", "*ye": "* ye", "*na": "* ye", "*ne": "* ye", "*a": "* ye", "*e": "* ye"}

# A span can match several alternatives, so repeated classes are atomic: `(?>...)`.
span_classes:
  food: NAME|FOOD
  governor: NOT|EXTRA|LIGHT|WITH
  head: >-
    (?<!NOT|EXTRA|LIGHT|WITH)
    (FULL_DISH|(?!FULL_OPTION|INGREDIENT|SIZE|adjective)(DISH|CATEGORY|KNOWN_DISH))
  request: >-
    (?><governor> (<food>|PREPARATION)|(?!<head>)FULL_OPTION|SIZE|PLAIN|MANNER|portion_size)
  modifier: (?><request>|(?!<head>)(<food>|PREPARATION))
  dish: <modifier>*+ <head>
  counted: (NUMBER (OF_THEM|OF|THE|CONTAINER|MORE|TIMES)*+|portion_size) <dish>
  counted_list: <counted> (<gap> AND <counted>)*+
  object: >-
    (THE|ORDINAL)? <dish>|THE? <modifier>++|IT|EACH|OTHER|THE? ORDINAL|NUMBER OF_THEM?
  gap: FILLER*
  topic: ((?!STOP|COMMA|BUT|WANT|REMOVE|CHANGE|ASK|NOTE|and_one).)++
  question: ASK ((?!STOP|COMMA).)*+
  refusal: (?=NOT)refusal

word_order:
  # A remark on a past meal is a sentence of its own, which the final verb does not govern.
  - "past ((?!STOP|WANT).)+? (?!ablative|accusative)(WORD|FILLER) {(COMMA|BUT)*} {present} => . 2"
  - "{<head> WORD} {past WORD?} {COMMA|BUT} => 2 1 ."

  # A question word ends its clause.
  - "{<topic>} {ASK} | <topic> => 2 1"
  - "(WANT|REMOVE|and_one) {ASK} => , 1"

  # Counts. "Biri" is "one of them", and "bir de ayran" is "and one ayran".
  - "NUMBER {counter} =>"
  - "SIZE {size_label} =>"
  - "{portion_size CONTAINER?} (?=<dish>) => 1:FOOD"
  - "<head> <gap> {portion_size CONTAINER?} => 1:FOOD"
  - "{(?!first)ORDINAL} <gap> {NUMBER} => 2 arasından bu 1"
  - "{partitive_number} => 1 tanesi"
  - "{and_one} (?=<dish>) => 1 bir"
  - "{distributive} {<dish>} => 1 2 kişi_başı"
  - >-
    {<head>} COMMA {<head>} (AND|COMMA|comitative) {<head>} FILLER* {distributive}
    => 4 1 , 4 2 ve 4 3
  - "^ (CORRECT|COMMA|FILLER)* {NUMBER} {<head>} {enough} (?=<gap> (STOP|$)) => sadece 1 2"
  - "{COMMA} (?=EACH <gap> NUMBER <gap> (STOP|$)) => ."
  - "^ (CORRECT|COMMA|FILLER)* ONLY {<head>} (?=<gap> (STOP|$)) => bu 1"
  - "{<food>} (AND|comitative) {<head>} FILLER* {distributive} => 3 1 ve 3 2"
  - "{<dish>} (ablative|genitive) {NUMBER} {OF_THEM} => 2 arasından bu 1"
  # The dish in "adananın yanına bir ayran" is in the cart already.
  - "<counted> | {<dish> genitive? beside} (?=FILLER* (NUMBER|and_one|<dish>)) => 1:AND"

  - "{course (TO|purpose)} (?=FILLER* (NUMBER|and_one|<dish>)) => 1:AND"
  - "(^|(?<=STOP|COMMA|CORRECT)) FILLER* {objection} (?=.) => 1:CORRECT"
  - "{objection} (?=<gap> NUMBER <gap> (STOP|$)) => 1:CORRECT"
  - "{NUMBER <dish>} {fewer} => 1 2:REMOVE"
  - "{<dish>} <gap> {CLEAR} => 1 2:REMOVE"
  - "{(?!OPTION|FULL_DISH)<food> <gap> ON_THE_SIDE} => 1:MANNER"

  # Negation and amounts follow their object: "soğansız", "soğan olmasın", "soğanı bol".
  - "{<food>|WORD} {privative} => 2 1"
  - "{degree (<food>|PREPARATION) <refusal>} => 1:MANNER"
  - "{<food>|WORD} {<gap>} {<refusal>} => olmasın 1 2 3:FILLER"
  - &negated_list >-
    (?<!NOT|EXTRA|LIGHT|WITH|NUMBER) {(?!adjective|FULL_DISH)INGREDIENT} accusative? (AND|COMMA|OR)?
    (?=<refusal> (?!FULL_DISH)<food>) => olmasın 1
  - *negated_list
  - *negated_list
  - "<counted> | {<head>} accusative? (AND|comitative) (?=<refusal> FULL_DISH) => olmasın 1 ve"
  - >-
    (?<!NOT|EXTRA|LIGHT|WITH) {(?!<head>|adjective)(?=possessed|. (EXTRA|LIGHT) (?!<food>))<food>}
    accusative? {EXTRA|LIGHT} => 2 1

  # Adjectives may precede the number: "soğansız bir dürüm".
  - >-
    (<head>|NUMBER OF_THEM?) (<gap> <modifier>)*+ | {(privative .|(?!NOT)<modifier>)++} {NUMBER}
    (?=<dish>) => 2 1

  # Replacements: "iki değil üç", "kola yerine ayran", "kolayı ayranla değiştir".
  - >-
    ({<head>} <gap>)? {NUMBER} {replacement} COMMA? {NUMBER} => 2:FILLER 3:FILLER sadece 4 1
  - >-
    {NUMBER} {<dish>} {replacement} COMMA? {NUMBER} (?!<dish>) => 1:FILLER 3:FILLER sadece 4 2
  - >-
    {NUMBER? <dish>|<modifier>} <gap> {replacement} (COMMA|and_one)? <gap>
    {NUMBER? <dish> <modifier>*|<modifier>+} => 3 2:INSTEAD_OF 1
  - "(^|(?<=STOP|COMMA|AND|REMOVE|FILLER|CORRECT)) {instead} => 1:INSTEAD"
  - "{<food>} {(?=NOT)contrast} => 2 1"
  - >-
    {NUMBER OF THE <dish>|NUMBER OF_THEM|IT} <gap> {NUMBER? <dish>} (<gap>|comitative)
    {CHANGE|setter} => 3:FILLER değiştir 1 olarak 2 .
  - >-
    {NUMBER? <dish>} <gap> {NUMBER? <dish>} comitative? <gap> {CHANGE} => 3 bu 1 olarak 2 .
  - >-
    <counted> | {<dish>} (?=accusative|(?<=possessed)) accusative? {<dish>} {imperative}
    => 3:FILLER değiştir bu 1 olarak 2 .
  - "{<modifier>} accusative? {<modifier>} (comitative|dative) {CHANGE} => 3 1 olarak 2 ."
  - "{(?!<head>)<food>} {comitative} => 2 1"
  - "{comitative} (?=NUMBER|<dish>|(?<=FULL_DISH .)FULL_DISH) => 1:AND"

  # "Kalsın" drops a dish, unless the message says which dishes to drop or how many to keep.
  - "ONLY {<dish>} <gap> {remain} => bu 1 2:FILLER"
  - "{<dish> <gap> remain} (?=.* (?!remain)REMOVE) => 1:FILLER"
  - "(?!remain)REMOVE (COMMA|STOP|BUT)? {<dish> <gap> remain} => 1:FILLER"
  - "NUMBER <head>? {remain} => 1:FILLER olsun"
  - "ablative {abandon} => 1:REMOVE"

  # Quantities that follow their dish: "ayranı 3 yap", "ayranı üçe çıkar", "ayrandan iki tane".
  - "NUMBER dative {REMOVE|CHANGE|rescale} => 1:FILLER olsun"
  - >-
    <counted> | {<dish>} (?!setter) FILLER*? ONLY? {NUMBER} {<modifier>*} (?=FILLER* setter)
    (?!<dish>) => sadece 2 1 3
  - "<counted> | {<dish>} ablative {NUMBER CONTAINER?} => 2 1"
  - "<counted> | {<dish>} <gap> {NUMBER CONTAINER?} (?=MORE|WANT|REMOVE) => 2 1"
  - "^ (CORRECT|COMMA|FILLER)* {NUMBER} (?=<head> accusative? become FILLER* STOP? $) => sadece 1"
  - "{NUMBER} {CONTAINER? <dish>} {MORE} => 1 3 2"

  # Options of a dish that may be in the cart: "dürümden soğanı çıkar", "pideye kaşar ekle".
  - >-
    {<dish>} (ablative|genitive|locative) relative? {(?!FULL_DISH)<food>} <gap>
    {(?!prohibition)REMOVE} => 1 olmasın 2 3:FILLER
  - >-
    {<dish>} (dative|genitive? inside) (<gap>|and_one) {(?!<governor>)<modifier>|FULL_OPTION}
    => 1 ile 2
  - "<question> | <counted> | {NUMBER OF THE <dish>} (?=<gap> <request>) => değiştir 1"
  - "^ (CORRECT|COMMA|FILLER)* {NUMBER OF_THEM|IT} (?=<gap> (<request>|NUMBER)) => değiştir 1"
  - >-
    <question> | <counted> (<gap> <modifier>)* | (THE|INSTEAD_OF|TO) <dish> |
    {<dish>} (?=<gap> <request>) (?!<gap> <dish>) => değiştir bu 1
  - >-
    <counted> | (THE|INSTEAD_OF|TO) <dish> | <head> <modifier>* | {<request>+ <head>} (?=become)
    => değiştir bu 1
  - "CHANGE ((?!STOP|CHANGE|REMOVE|WANT).)* {WANT} => 1:FILLER ."

  # "Soğansız lahmacun" is "lahmacun without onion", and the next option is not negated.
  - >-
    <head> (<gap> <modifier>)*+ (?!<head>) | {(privative . (AND (?!<head>))?)+} {<dish>} => 2 1
  - "NOT <food> <gap> (AND|COMMA)? {(?!<head>)<food>} => ile 1"
  # "Bir soğansız bir acılı lahmacun" names its dish once.
  - >-
    <head> (FILLER|COMMA|NUMBER|OF_THEM|<modifier>)*+ | {NUMBER} {<modifier>++} (AND|COMMA)?
    {NUMBER} {<modifier>*+} {<head>} => 1 5 2 ve 3 4 5

  # Verbs come last.
  - >-
    {<counted_list>|<object> (<gap> (AND|COMMA) <object>)*+} <gap> {REMOVE} |
    <counted_list> | (<object> <gap> (AND|COMMA) (?!NUMBER))++ | <modifier>++ => 2 1 .
  - >-
    (CHANGE|REMOVE|ASK|NOTE) ((?!STOP|COMMA).)*+ |
    {(NUMBER|THE|IT|ORDINAL|EACH|MORE|ONLY|<modifier>|<food>|WORD (?=WANT))
    ((?!STOP|WANT|REMOVE|CHANGE|CORRECT|ASK).)*+} {WANT} => 2 1
  - "{prohibition} => olmasın 1"
  - "{accusative|dative|ablative|genitive|locative|relative} =>"

numbers:
  multipliers: {çift: 2, cift: 2, duzine: 12, yuz: 100, bin: 1000}
  half: yarim
  has_decimal_comma: true
  words: {biri: 1, birisi: 1, birine: 1, birinden: 1, birer: 1, ikisi: 2, ikisini: 2, ikisine: 2,
    ikisinde: 2, ikişer: 2, üçü: 3, üçünü: 3, üçer: 3, dördü: 4, dörder: 4, onbir: 11, oniki: 12,
    onbeş: 15, bir buçuk: 1.5, birbuçuk: 1.5}

formats:
  day: d MMM EEE
  day_with_year: d MMM y EEE
  time: HH:mm
  day_and_time: "{day} {time}"
  relative_days: {0: bugün, 1: yarın}
  option_labels:
    regular: "{option}"
    extra: bol {option}
    light: az {option}
    none: "{option} olmasın"
  half_labels:
    1: "sol yarıda {option}"
    2: "sağ yarıda {option}"

size_group_words: [boy, porsiyon, ebat, size, portion]

# Snowball needs vowel harmony, which folding and ASCII keyboards destroy. These remove the plural,
# the possessive and -li, and undo consonant softening: "kebapları", "kebabı" and "kebap" agree.
stemmer:
  exceptions: {suyu: su, sular: su, kolayi: kola, sosis: sosis, sosisli: sosis, tatli: tatli,
    tatlisi: tatli,
    tatlilar: tatli, tatlilari: tatli, fries: fries}
  substitutions:
    '(?<=..)l[ae]r(i|in|ini|iniz)?$': ""
    '(?<=..[aeiou])s[iu]?$|(?<=..[^aeious])s$': ""
    '(?<=.[^aeiou])l[iu]$': ""
    '(?<=..[aeiou])l[iu]?$': ""
    '(?<=.[^aeiou])[iu]$': ""
    '(?<=..)b$': p
    '(?<=..)d$': t
    '(?<=..)g$': k
