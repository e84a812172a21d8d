# Settings for English. Phrases are in grammar/, and word lists in lexicon/.

# The CLDR locale for number words and lists. British lists have no comma before "and".
cldr: en_GB

# The words of "can you speak English, please?". `names` has this language's name in every language.
selection:
  names: english anglais englisch ingilizce inggris انجليزي انكليزي إنجليزية الإنجليزية بالإنجليزي
    بالإنجليزية بالانكليزي انقليزي بالانقليزي
  nouns: language languages
  verbs: speak talk reply answer respond write switch continue in
  fillers: a back can change choose could do i is let's like me my only please pls prefer set the to
    u use want we would you hi hello thanks sorry

# Tokens that are read as another token.
replacements: {"&": and, "%": percent, "*": x, 1/2: half, ½: half, 1/4: quarter, ¼: quarter}

# What the sentence encoder reads in place of each masked menu term.
placeholder_examples: {DISH: chicken burger, OPTION: cheese, CATEGORY: desserts, NUMBER: 2}

numbers:
  ordinal_suffixes: [st, nd, rd, th]
  multipliers: {couple: 2, pair: 2, dozen: 12, hundred: 100, thousand: 1000, million: 1000000}
  # In "two and a half dozen".
  article: a
  half: half
  plus: and

formats:
  day: EEE d MMM
  day_with_year: EEE d MMM y
  time: HH:mm
  day_and_time: "{day} at {time}"
  relative_days: {0: today, 1: tomorrow}
  option_labels:
    regular: "{option}"
    extra: extra {option}
    light: light {option}
    none: no {option}
  half_labels:
    1: "{option} on the left half"
    2: "{option} on the right half"

# An option group whose name contains one of these chooses a dish's size.
size_group_words: [size, portion]

# Only plurals are reduced. Snowball would also merge fries with fried, and dressing with dress.
stemmer:
  min_length: 4
  # "Something sweet" does not name the Sweets, pastis is not a pasty, and babi (pork) is not baby.
  exceptions: {sweets: sweets, afters: afters, pastis: pastis, babi: babi,
    leaves: leaf, loaves: loaf}
  # Each step replaces the longest of its suffixes that the word has.
  steps:
    - {s: "", ss: ss, us: us}
    - {che: ch, she: sh, sse: ss, oe: o, xe: x, ie: y, i: y}
