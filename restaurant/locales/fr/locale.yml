# Settings for French. `Locale` in restaurant/text/locale.py describes them.

cldr: fr

selection:
  names: français française french französisch fransızca prancis perancis الفرنسية فرنسي بالفرنسي بالفرنسية
  nouns: langue langues
  verbs: parle parles parlez parler réponds répondez répondre écris écrivez passe passez passer
    continue continuer continuons en
  fillers: je tu vous on moi me peux peut pouvez pourriez préfère veux voudrais est ce que de le la
    changer change s'il te plaît svp stp merci bonjour salut

distinctive_spelling: "[œêèùëî]|^(j|qu|c|l|d|s|n)['’][aeéiouyh]\\w"

inherited_grammar: [addresses, corrections, details, needs, person_names, safety, times]

characters: {"\u00a0": " ", "\u202f": " "}
replacements: {"&": et, "*": x, 1/2: demi, ½: demi, «: '"', »: '"'}
elisions: {l: le, d: de, j: je, n: ne, m: me, t: te, s: se, c: ce, qu: que, jusqu: jusque}
# Elisions without their apostrophe: "pas doignons".
affixes: {"d*": de *, "l*": le *, "j*": je *, "qu*": que *}

span_classes:
  end: $|STOP|COMMA|AND|BUT|FILLER|INSTEAD|CORRECT
  verb: WANT|REMOVE|CHANGE
  choice: SIZE|(?!FULL_DISH)OPTION
word_order:
  # A count of the whole order multiplies every line.
  - "{(COMMA|AND)* THE? everything doubled} (?=<end>) => . double_le chacun"
  - >-
    {(COMMA|AND)* THE? everything} (?=TIMES|. TIMES) TIMES? {NUMBER} {TIMES?} (?=<end>)
    => . double_le chacun 2 fois
  # A refusal may follow its topic: "la soupe, je n'en veux plus".
  - >-
    (^|COMMA|STOP|AND|CORRECT|FILLER) {THE DISH} {COMMA? FILLER* (WANT no_longer|THE refusal)}
    (?=<end>) => enlève 1 .
  - "(^|STOP) FILLER* {THE DISH} {COMMA? (no|REMOVE)} (?=FILLER* ($|STOP)) => enlève 1"
  # "Fromage en plus" is extra cheese, and "le coca en moins" a removal.
  - "{FOOD|<choice>} {amount_suffix}"
  - "(^|COMMA|STOP|AND|CORRECT) {(THE|ARTICLE|NUMBER) DISH} {COMMA? removal_suffix} => enlève 1"
  # "Un" is a number if no noun follows: "dont un sans oignons", "l'un grand et l'autre petit".
  - "{THE} {ARTICLE} => 2:NUMBER"
  - "{ARTICLE} (?=<end>|WITH|NOT|ONLY|PLAIN|MORE|OF_THEM) => 1:NUMBER"
  - "(?<=COMMA|AND|DISH) {ARTICLE} (?=<choice>+ (<end>|WITH|NOT)) => 1:NUMBER"
  - "{NUMBER} {restriction_suffix} (?=<end>) => juste 1"
  - "{repetition} {NUMBER} => 2 de_plus"
  # "Le" is a pronoun beside a verb: "enlève-le", "je le prends".
  - "{object_pronoun} {<verb>} => 2 1:IT"
  - "<verb> {object_pronoun} (?=<end>|WITH|NOT|TO) => 1:IT"
  # "De la harissa au kebab" and "les oignons du kebab" are about a dish in the cart.
  - "(FOOD|<choice>) {contraction} (?=DISH) (?!OPTION) => sur le"
  # "Au poulet" and "celui au poulet" choose among dishes.
  - "(^|COMMA|FILLER|CORRECT|WANT) {ONES? contraction} {(?!FULL_DISH)DISH} => 2"
  # After an objection, "je voulais" corrects the last dish.
  - "(CORRECT|NOT) COMMA? {past_wish} (?!FILLER) => je_voulais_dire"

numbers:
  ordinal_suffixes: [er, ere, ère, eme, ème, e]
  multipliers: {douzain: 12, dizain: 10, pair: 2, cent: 100}
  article: une
  half: demi
  plus: et
  has_decimal_comma: true
  words: {une: 1, septante: 70, huitante: 80, nonante: 90, quatre-vingt: 80}

formats:
  day: EEE d MMM
  day_with_year: EEE d MMM y
  time: HH:mm
  day_and_time: "{day} à {time}"
  relative_days: {0: aujourd'hui, 1: demain}
  option_labels:
    regular: "{option}"
    extra: supplément {option}
    light: "{option} (un peu)"
    none: sans {option}
  half_labels:
    1: "{option} sur la moitié gauche"
    2: "{option} sur la moitié droite"

size_group_words: [taille, format, portion, size]

stemmer:
  # Snowball would merge saucisse with sauce, fraise with frais, and döner with donner.
  exceptions: {saucisse: saucisse, saucisses: saucisse, fraise: fraise, fraises: fraise,
    fraiche: frais, fraiches: frais, frais: frais, doner: doner, doners: doner, plate: plate,
    plates: plate, pates: pates, mais: mais, jamais: jamais, salami: salami, parmi: parmi,
    the: the, thes: the, te: toi, tes: ton}
  # Accents are gone by now, and Snowball needs them for feminine participles: épicée.
  substitutions: {'(?<=\w\w[^s])[sx]$': "", "ee$": e}
  snowball: french
