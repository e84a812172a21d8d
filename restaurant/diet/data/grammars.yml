# How the words in languages/ inflect and combine. Spellings are lower case, without accents.
#
#   sources  keys in sources.yml
#   prefixes what may precede a listed word
#   endings  what may follow a listed word
#   links    what may stand between the parts of a compound
arabic:
  prefixes: [ال, و, وال, ب, بال]
turkish:
  endings: [li, lu, i, u, si, su, ler, lar]
french:
  sources: [allergen_names, additive_classes, processing_words]
  endings: [s, x, e, es, le, les, ne, nes]
german:
  sources: [allergen_names, additive_classes, processing_words]
  endings: [e, n, s, en, er, es, em, ern]
  links: ["", s, e, n, en, er, es]
