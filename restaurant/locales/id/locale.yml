# Settings for Indonesian. docs/languages.md describes them.

cldr: id

selection:
  names: indonesia indonesian indo indonésien indonesisch endonezce الإندونيسية اندونيسي
  nouns: bahasa
  verbs: bahasa berbahasa bicara ngomong pakai pake ganti jawab balas
  fillers: bisa tolong dong ya aja saja ke dalam dengan kak saya aku mau kamu gak nggak tidak apakah
    halo

distinctive_spelling: '\w{4}nya$|^di\w{4,}kan$'

inherited_grammar: [addresses, needs, person_names, safety]

# Chat spellings. Rules that match tokens need only the standard word.
replacements:
  {"&": dan, "*": x, "%": persen, 1/2: setengah, ½: setengah, n: dan,
   ga: tidak, gak: tidak, gk: tidak, g: tidak, nggak: tidak, ngga: tidak, ngak: tidak, enggak:
   tidak,
   engga: tidak, kagak: tidak, ndak: tidak, tak: tidak, tdk: tidak, jgn: jangan, tnp: tanpa,
   pake: pakai, pakek: pakai, pke: pakai, pk: pakai, yg: yang, dgn: dengan, sm: sama, ama: sama,
   utk: untuk, sy: saya, aku: saya, gue: saya, gua: saya, gw: saya, aq: saya, aja: saja, aj: saja,
   doang: saja, pesen: pesan, psn: pesan, mesen: pesan, memesan: pesan, mo: mau, pengen: ingin,
   pingin: ingin, pengin: ingin, kepengen: ingin, jd: jadi, lg: lagi, jg: juga, tp: tapi, brp:
   berapa,
   udah: sudah, udh: sudah, sdh: sudah, dah: sudah, blm: belum, kalo: kalau, klo: kalau, gitu:
   begitu,
   trus: terus, tlg: tolong, dikit: sedikit, pedes: pedas, telor: telur, sambel: sambal, anget:
   hangat,
   ijo: hijau, gede: besar, mie: mi, cabe: cabai, saos: saus, extra: ekstra, bener: benar,
   makasi: makasih, mksh: makasih, bgt: banget, dlu: dulu}

affixes:
  {"*nya": "* nya", "*ny": "* nya", "*ku": "* nya", "se*": "1 *", "ga*": "tidak *", "gak*": "tidak
    *"}

# A span can match several alternatives, so repeated classes are atomic: `(?>...)`.
span_classes:
  food: NAME|FOOD
  governor: NOT|EXTRA|LIGHT|WITH
  head: >-
    (?<!NOT|EXTRA|LIGHT|WITH)
    (FULL_DISH|(?!FULL_OPTION|SIZE|PREPARATION)(DISH|CATEGORY|KNOWN_DISH))
  ingredient: (?!FULL_DISH)(?=INGREDIENT|OPTION|(?!<head>))<food>
  part: (?!<head>)(<food>|PREPARATION)
  request: >-
    <governor>++ (<food>|PREPARATION|WORD) ((AND|OR) (?!FULL_DISH)INGREDIENT)*
    |(?!<head>)(FULL_OPTION|PREPARATION)|SIZE|PLAIN|MANNER
  modifier: (?><request>|<part>|ON_THE_SIDE)
  dish: <head> (<modifier>|definite)*+
  count: NUMBER CONTAINER?+
  counted: <count> (MORE|TIMES)?+ SIZE?+ <dish>
  gap: FILLER*
  topic: ((?!STOP|COMMA|BUT|WANT|REMOVE|CHANGE|ASK|NOTE).)++
  question: ASK ((?!STOP|COMMA).)*+
  start: ^|(?<=STOP|COMMA|AND|BUT|CORRECT|FILLER)
  end: (?=<gap> (STOP|COMMA|$))

word_order:
  # A count of the whole order multiplies every line.
  - >-
    {(COMMA|AND)*} {everything} (?=TIMES|. TIMES) TIMES? {NUMBER} {TIMES?} <end>
    => . gandakan 2 3 kali
  - "{<head> definite?} {past} (?=((?!STOP).)+ present)"  # A remark on a past meal.
  # "Bakso saja" adds no second portion.
  - >-
    ^ (CORRECT|COMMA|FILLER)* {FULL_DISH (AND FULL_DISH)*} {restriction} (?=<gap> (STOP|$))
    => hanya nya 1
  - "^ (CORRECT|COMMA|FILLER)* ONLY {FULL_DISH} (?=<gap> (STOP|$)) => nya 1"

  # "Yang" introduces a description, and is a determiner only without a noun.
  - "(?<=NAME|FOOD|NUMBER|CONTAINER|definite) {relative} =>"
  - "{relative} (?=NUMBER|OTHER) =>"
  - "{TO? course definite?} (?=WANT? <gap> <count>? <head>) => 1:AND"
  - "^ <gap> {negator} (?=COMMA|FILLER|NUMBER) => 1:CORRECT"
  - "{size_label definite? relative?|(?<!NUMBER)CONTAINER} (?=SIZE) =>"
  - "{THE? ORDINAL} {NUMBER} => 2 dari 1"
  - "{<head> definite?} {NOT (REMOVE|CHANGE)} => 2 1"
  - "NOT <food> COMMA? {<food>} (?=definite (?!NOT|EXTRA|LIGHT)) => pakai 1"
  - "{CLEAR} (?=<head>) => 1:REMOVE"
  - "{((?!OPTION|FULL_DISH)(<food>|WORD))+ definite? ON_THE_SIDE} => 1:MANNER"
  # "Tehnya kurang satu" may ask for one more or one fewer.
  - "{<head> definite? less NUMBER} => 1:WORD"
  - "^ <gap> {one_of_them} => satu diantaranya"
  - "{level NUMBER} => 1:MANNER"
  - "{NOT (degree (<food>|PREPARATION)|PREPARATION (PREPARATION|intensifier))} => 1:MANNER"
  - "(?<=NAME|FOOD|NUMBER|CONTAINER) {add} (?=OPTION) (?!FULL_DISH) => 1:WITH"
  - "(?<=NAME|FOOD) {definite} {add} (?=OPTION) => 1 2:WITH"

  # Negation and amounts may follow their object: "bawangnya jangan", "gulanya sedikit".
  - "{<ingredient>} definite {(?!contrast)NOT} (?!<food>|PREPARATION) => 2 1"
  - "{<head>} definite? {refusal} <end> => 2:REMOVE 1"
  - "(?<!NOT) {<ingredient>} {refusal} <end> => 2 1"
  - "{<ingredient>} definite {EXTRA|LIGHT} => 2 1"
  - "(?<!EXTRA|LIGHT|NOT) {<ingredient>} {EXTRA|LIGHT} (?!<food>|PREPARATION) => 2 1"
  - "(?<=NAME|FOOD) {definite} (?=ON_THE_SIDE) =>"
  - "(?<!NOT) {(?!<head>)INGREDIENT} definite {REMOVE} => 2:NOT 1"
  # A final "tidak" makes a question, except in "satu pedas, satu tidak".
  - >-
    {NUMBER} {<modifier>} {(COMMA|AND)? (NUMBER|OTHER) MORE?} {negator} <end>
    => 1 2 3 4 2
  - "(?<=NAME|FOOD|WORD|SIZE|definite) {OR? negator} <end> => 1:ASK"
  # A question word may end its clause: "baksonya berapa".
  - "{<topic>} {ASK} (?!<food>) | <topic> => 2 1"

  # Replacements: "bukan teh tapi kopi", "tehnya diganti kopi", "ganti teh sama kopi".
  - "({<head>} definite?)? {contrast NUMBER} (COMMA|BUT)* {NUMBER} => 2:FILLER hanya 3 1"
  - "{NUMBER} <gap> COMMA? {contrast NUMBER} => hanya 1 2:FILLER"
  - "{contrast} {<dish>|<modifier>} COMMA? BUT? {<dish>|<modifier>} => 3 1:INSTEAD_OF 2"
  - "{REMOVE} (?=<gap> (COMMA|STOP) .) (?<=^.) => 1:CORRECT"
  - >-
    <counted> (?!CHANGE) | (?<!CHANGE) {<dish>} {NUMBER}? {CHANGE} <gap> (AND|WITH|TO|become)?
    {<count>? <head>} => 3 nya 2 1 menjadi 4
  - "^ <gap> {NUMBER} {CHANGE} (AND|WITH|TO|become)? {<head>} => 2 1 diantaranya menjadi 3"
  - "CHANGE <count>? (<dish>|IT|<part>) <count>?? <gap> {AND|WITH|become} => 1:TO"
  - "(?<!CHANGE) {<head>} definite {become} {<head>} => 2:FILLER ganti nya 1 menjadi 3"
  - >-
    (?<!NOT|WITH) {<part>} definite? {CHANGE} (AND|WITH|become)? {<food>} => 1:FILLER 2:FILLER 3
    sebagai_ganti 1

  # Quantities follow their dish. With "-nya", "jadi" or "saja", they replace the cart's.
  - >-
    {<dish>} (COMMA|AND) {<dish>} COMMA? AND {<dish>} COMMA? {EACH} {<count>} => 5 1 , 5 2 , 5 3
  - "{<dish>} (COMMA|AND) {<dish>} COMMA? {EACH} {<count>} => 4 1 , 4 2"
  - >-
    <counted> | {<head>} {<modifier>++} {<count>} (COMMA|AND)? THE? {<modifier>++} {<count>}
    (?!<modifier>) => 3 1 2 dan 5 1 4
  - >-
    (?<=NUMBER|CONTAINER|COMMA) THE? {<modifier>++} {NUMBER} (COMMA|AND)? THE? {<modifier>++}
    {NUMBER} <end> => 2 1 , 4 3
  - "{<head> definite} {WANT} {<count>} MORE? => 2 3 lagi 1"
  - "{<dish>} {REMOVE} {<count>} (?!<head>) => 2 3 1"
  - "{CHANGE} {<dish>} TO {<count>} (?!<head>) => 1:FILLER hanya 3 2"
  - >-
    {<head>} {(definite|<modifier>)*+} {(CHANGE|become)++} {<count>} (?!<head>)
    => 3:FILLER hanya 4 1 2
  - >-
    <counted> | (add|REMOVE|AND) <gap> <dish> | {<head> definite} {<count>} (?!MORE|<request>)
    => hanya 2 1
  - >-
    <counted> | (add|REMOVE|TO) <gap> <dish> | {<dish>} {<count>} (?=restriction) => hanya 2 1
  - "<counted> | {<head> definite} {NUMBER} (?=<request> <end>) (?<=^...) => ganti 2 dari 1"
  - "<counted> | {<dish>} <gap> {<count> MORE?} (?!OF_THEM|TIMES) => 2 1"
  - "{<count>} {<dish>} {MORE} => 1 3 2"
  - "(^|(?<=WANT|AND)) {<head>} {MORE} => 2 1"

  # A definite dish with options may be in the cart already: "bakso tadi jangan pedas".
  - >-
    <question> | <counted> | (THE|TO|OF) <head> |
    <start> {<head>} definite {(CHANGE|become|WANT)*+} (?=<request>) => ganti nya 1 2:FILLER
  - "{CHANGE} {<head>} definite? TO? (?=<request>) => 1 nya 2"
  - "{<dish>} <gap> {REMOVE} (?!<gap> (<count>|<head>)) => 2 1 ."
  # In "tidak jadi teh, kopi saja", the coffee is not removed.
  - "REMOVE <count>? <dish> <gap> {COMMA} (?=ONLY|NUMBER|<dish> restriction) => ."
  - "<counted> | (THE|ONLY) <dish> | {<head>} {definite} => 2 1"
  - "(?<=NAME|FOOD) {definite} (?!<head>) =>"
  - "NOT <food> COMMA? {(?!INGREDIENT)FULL_OPTION} => pakai 1"

numbers:
  multipliers: {lusin: 12, selusin: 12, sepasang: 2, ratus: 100, seratus: 100, ribu: 1000, rb: 1000}
  half: setengah
  has_decimal_comma: true

formats:
  day: EEE, d MMM
  day_with_year: EEE, d MMM y
  time: HH:mm
  day_and_time: "{day} pukul {time}"
  relative_days: {0: hari ini, 1: besok}
  option_labels:
    regular: "{option}"
    extra: ekstra {option}
    light: sedikit {option}
    none: tanpa {option}
  half_labels:
    1: "{option} di separuh kiri"
    2: "{option} di separuh kanan"

size_group_words: [ukuran, porsi, size, portion]

# Nouns do not inflect, and Snowball would merge "minuman" with "minum". English plurals are reduced
# only after a consonant, since many words end in a vowel and s.
stemmer:
  substitutions: {'(?<=..[^aeious])s$': ""}
