# Settings for German. docs/languages.md describes them.

cldr: de

selection:
  names: deutsch german allemand almanca jerman الألمانية ألماني بالألماني بالألمانية
  verbs: sprich sprichst sprechen sprecht rede reden antworte antworten schreib schreibe schreiben
    wechsle wechseln auf
  nouns: sprache
  fillers: ich du sie wir ihr mir mit kann kannst können könnten möchte lieber bitte danke hallo zu
    weiter geht das es auch

distinctive_spelling: "[ßä]"

inherited_grammar: [addresses, corrections, details, needs, person_names, places, promotions, safety]

characters: {"\u00a0": " ", "„": '"'}
spellings: {ä: ae, ö: oe, ü: ue, ß: ss}
replacements: {"&": und, "*": x, "%": prozent, 1/2: halb, ½: halb}

# A Flammkuchen is no cake, nor Milchreis rice, so those stay whole.
compound_heads: "(saft|saeft|salat|brot|spie(ß|ss)|tee(?<!eistee)|kaffee|dip|ring|wurst|wuerst|topf\
  |auflauf|steak|filet|toast|wrap|shake|smoothie|lassi|burger(?<!hamburger)|pizza|pide|bowl|sandwich\
  |baguette|doe?ner|due?rue?m|teller|schnitzel|strudel|knoe?del|nudel|kartoffel|waffel|flue?gel|keule\
  |box|menue?|curry|limo|sirup|teig|pudding|joghurt|boe?rek|koe?fte|keba[bp]|portion|bier|nugget\
  |schorle|supp?e|so(ß|ss)e|sauce|platte|tasche|torte|pfanne|rolle|creme|limonade|flasche|lasagne\
  |frikadelle|stange)(e|n|s|en|es)?|pizzen|dressing|fleisch|milch|wasser|pommes|gulasch|spae?tzle\
  |gemue?se|broe?tchen|hae?hnchen|bae?llchen|roe?llchen|(?<!flamm)(?<!pfann)kuchen|(?<!milch)(?<![kp])reis\
  |(?<![rw])eis|(?<!schafs)(?<!leber)kae?se|frei(e[mnrs]?)?"

span_classes:
  verb: WANT|REMOVE|CHANGE|particle_verb
  end: FILLER* ($|STOP|COMMA|AND|BUT)
  inner: (?!STOP|COMMA|AND|BUT|CORRECT|OFF|<verb>).
  noun: DISH|OPTION|FOOD
  item: (THE|ARTICLE)? NUMBER? SIZE* <noun>+
  topping: EXTRA? ((?!SIZE|DISH)(OPTION|INGREDIENT))+
  start: (^|STOP|COMMA|AND) FILLER*
  removal: (OFF|REMOVE) infinitive?

word_order:
  # Words with several roles.
  - "(?<!NUMBER)(?<!DISH) {mal} => 1:FILLER"
  - "{colloquial_no} (?=<end>|CORRECT|INSTEAD) => 1:CORRECT"
  - "past_time FILLER* {had} => 1:WORD"  # Without its umlaut, "hätte" is "hatte".
  - "{had} (?=past_time) => 1:WORD"
  - "past_copula FILLER* {past_time} => 1:WORD"  # "War letztes Mal gut" repeats no order.
  - "{WITH THE} {DISH} {(WORD|FILLER)* nicht desire MORE?} => entferne den 2 ."
  - "{COMMA} (?=FILLER* EACH FILLER* NUMBER <end>) => ."
  - "{THE} (?=<end>|FILLER* (OFF|REMOVE)) => 1:IT"
  - "{THE} {WANT} (?=NUMBER? <end>) => 2 1:IT"
  - "{DISH|FOOD|OPTION} {fleisch} => 1"
  - "NUMBER {INSTEAD_OF} (?=NUMBER <end>) => nicht"
  - "{each_of} {NUMBER} {SIZE* DISH} AND {SIZE* DISH} => 2 3 und 2 4"
  - "{SIZE* DISH} AND {SIZE* DISH} COMMA? each_of {NUMBER} (?=<end>) => 3 1 und 3 2"
  - "{size_noun} (?=SIZE) => 1:FILLER"  # Folded, "Größe" is "große".
  - "{(COMMA|AND)* (THE whole|everything) FILLER* twice} => . verdoppel alle"
  - >-
    {(COMMA|AND)* (THE whole|everything)} FILLER* TIMES? {NUMBER} {TIMES?} (?=<end>)
    => . verdoppel alle 2 mal
  - "{aus} (?=<end>) => 1:FILLER"
  - "{contraction} (?=SIZE* DISH) => bei dem"
  - "{noch} {NUMBER} (?=OF_THEM? <end>) => 2 1:MORE"
  - "{one} (?!(SIZE|EXTRA|LIGHT|OPTION)* (DISH|FOOD|CATEGORY|WORD|CONTAINER|SIDE|UNIT)) => 1:NUMBER"
  - "ONLY {one} => 1:NUMBER"
  - "{one|NUMBER} {SIZE* DISH} {enough} => nur 1:NUMBER 2"
  - "{make} (?=<inner>* addition) => 1:WANT"
  - "{<inner>* addition <inner>*} {make} (?=<end>) => pack 1"
  # "Noch eine Mayo dazu" adds a topping, and not a second dish with it.
  - "{another} (?=<topping> <end>) => 1:FILLER"
  - "^ (FILLER|WANT)* {AND?} {NUMBER} (?=<topping> FILLER* addition) => mit 2"
  - "^ FILLER* {AND} {NUMBER} (?=<topping> <end>) => mit 2"
  # "Mach zwei Tee" sets the number of teas, and replaces no other dish.
  - "AND FILLER* {make} (?=FILLER* (ARTICLE|NUMBER) SIZE* DISH <end>) => 1:WANT"
  - "(?<!CORRECT) {make} FILLER* {ARTICLE|NUMBER} (?=SIZE* DISH <end>) => nur 2"
  - "<start> {THE} {DISH} FILLER* {NUMBER} (?=<end>) => nur 3 2"
  - "{NUMBER} {INSTEAD_OF NUMBER} {DISH} => nur 1 3"
  # "Den Döner doch ohne Soße" is a correction as a whole.
  - "{<verb>? (<inner>|WANT)*} {doch}"
  # Separable and final verbs: "nimm die Cola raus", "die Cola gegen Ayran tauschen". A final
  # particle also ends its clause.
  - "{<inner>+} {NOT} {REMOVE} (?=<end>) => 2 3 1"
  - "{particle_verb} {(<inner>|AND)+} {<removal>} => entferne 2 ."
  - "{<verb>?} {FILLER* THE <inner>+ (AND THE <inner>+)+} {<removal>} (?=<end>) => entferne 2 ."
  - "{<verb>?} {FILLER* (?!FILLER)<inner>+} (?<!NOT) {<removal>} (?=<end>) => entferne 2 ."
  - "{<verb>?} {FILLER* (?!FILLER)<inner>+} {CHANGE} (?=<end>) => 3 2"
  - "{(ARTICLE|NUMBER) SIZE* DISH} {FILLER* fewer} (?=<end>) => entferne 1 ."
  - "{<item>} {(WANT|FILLER|dislike)*} {nicht} (?=<end>) => 3 1 ."
  - "{take} => 1:WANT"
  # "Mach aus der Cola eine Fanta", "ändere die Cola auf drei".
  - "CHANGE FILLER* {aus} {THE? NUMBER? SIZE* DISH} => 2 gegen"
  - "CHANGE <inner>*? {into} (?=ARTICLE|NUMBER|SIZE|DISH) => 1:TO"
  - "{INSTEAD_OF THE? NUMBER} {SIZE* DISH} (FILLER|INSTEAD|COMMA)* {NUMBER} (?=<end>) => mach 3 2"
  - "INSTEAD {WITH} (?=(?!FULL_DISH|OPTION) DISH <end>) => 1:FILLER"
  # "Käse extra" and "Pizza Thunfisch" have their modifier last.
  - "{OPTION|FOOD} {EXTRA} (?=<end>)"
  - "{(?!FULL_DISH|OPTION) DISH} {FOOD}"

numbers:
  multipliers: {dutzend: 12, hundert: 100}
  article: ein
  half: halbes
  plus: und
  has_decimal_comma: true
  words:
    {ein: 1, eine: 1, einen: 1, einem: 1, einer: 1, eines: 1, zwo: 2, zwoa: 2, fuenf: 5, zwoelf: 12,
     einmal: 1, zweimal: 2, dreimal: 3, viermal: 4, fünfmal: 5, fuenfmal: 5, sechsmal: 6,
     siebenmal: 7, achtmal: 8, neunmal: 9, zehnmal: 10}

formats:
  day: EEE d. MMM
  day_with_year: d. MMM y
  time: HH:mm
  day_and_time: "{day} um {time}"
  relative_days: {0: heute, 1: morgen}
  option_labels:
    regular: "{option}"
    extra: extra {option}
    light: wenig {option}
    none: ohne {option}
  half_labels:
    1: "{option} auf der linken Hälfte"
    2: "{option} auf der rechten Hälfte"

size_group_words: [größe, portion, size]

stemmer:
  # Snowball would reduce Döner to the stem of English "done".
  exceptions: {doner: doner, doener: doner, donern: doner, doenern: doner, doners: doner,
    eier: ei, eiern: ei, tees: tee, pizzen: pizza, mittlere: mittel, mittleren: mittel,
    mittlerer: mittel, mittleres: mittel}
  # The plurals of loanwords, which Snowball keeps: Colas, Wraps.
  substitutions: {^sauce: sosse, '(?<=\w{3}[aioup])s$': "", '(?<=\w\wee)s$': ""}
  snowball: german
