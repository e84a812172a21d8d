# Function words, spelling and the wording of notes, for the order parser.

# Words that may be left out of a name: "mac cheese" is the Mac and Cheese.
stop_words: and, n, with, of, in, on, the, a, or

# A "shot of espresso" is an "espresso shot".
partitive: of

plural_suffixes: [s]

# The index in a list that each refers to.
ordinals:
  {first: 0, 1st: 0, former: 0, second: 1, 2nd: 1, third: 2, 3rd: 2, fourth: 3, 4th: 3, fifth: 4,
   5th: 4, sixth: 5, 6th: 5, seventh: 6, 7th: 6, eighth: 7, 8th: 7, ninth: 8, 9th: 8, tenth: 9,
   10th: 9, last: -1, latter: -1}

# The names of options that stand for a count, from 1 up: two shots are a double.
multiples: [single, double, triple, quadruple]

# How the parser words the notes that it writes. Each {} stands for the customer's words.
formats:
  negation: no {}
  addition: with {}
  conjunction: "{} and {}"
  disjunction: "{} or {}"
  piece_count: "{} pieces"

# Regular expressions and their replacements, applied in order, so that the transliterations of a
# word get the same key: "qeema" and "kheema".
phonetic_rules:
  ee|ie|y: i
  oo|ou: u
  cc: c
  ph: f
  ck|q|c(?![hei]): k
  (?<=[bdgjkrt])h: ""
  (.)\1+: \1

# Ignored when words are compared by their consonants.
vowels: aeiouhw

# Said alone, these discard the dishes that a question is open about.
dismissals: >-
  never mind, nevermind, nvm, forget it, forget them, forget about it, forget about them, leave it,
  leave them, skip it, skip them, cancel it, cancel them, dont bother, do not bother

# Words that are no sign that a message is about something other than the order.
function_words: >-
  brother, mate, child, dad, daughter, enough, friend, husband, kid, many, mom, mum, partner, sister, son,
  grandad, grandma, grandpa, granny, babe, darling,
  wife, he, she, cost, price, come, contain, made, option, available, ingredient, about, again, already, are, as, at, back, be, been, being, before, by, can, could, did, do, down, else,
  youve, better, bring, exactly, even, everything, item, fine, get, go, good, got, great, had, has, have, if, instead, is, its, keep, knock, let, like, look,
  love, mentioned, much, one, perfect, really, said, should, showed, sound, still, suggested, take,
  than, there, they, thing, total, try, up, kind, type, sort, choice, offer, was, will, would

# Words after a dish are a note for the kitchen, unless they are only these and the ones above ...
small_talk: >-
  afternoon, along, amazing, anyway, appreciated, awesome, bro, buddy, bye, cool, day, dear,
  definitely, drink, dude, fam, pal, boss, bud, hun, innit, favor, favour, important, inside, see, side,
  evening, folks, goodbye, guess, guys, haha, here, how, hungry, inshallah,
  jazakallah, later, lol, lovely, madam, man, mate, meal,
  obviously, honestly, literally, basically, ideally, preferably, seriously,
  meanwhile, morning, night, ordered, possible, probably,
  sir, sis, something, starving, thirsty, time, top, wash, way, wonderful, yum, yummy

# ... or the customer is speaking of themselves or to us.
personal_words: i, im, ive, id, ill, we, weve, you, your, youre, u, because, cause, cos, since
