# The forms of a question about a dish. The words for its aspect are in dish_aspects.yml.

copula_opener: ^ /[^,.;!?]{1,60}?(?<!var)(?<!yok) m[iu](d[iu]r)?/ $
content: |
  ^ {container: /.{1,60}?/} (yanında|ile birlikte) !(ne|neler){content: /\w.{0,40}?/} (geliyor|gelir|var|veriyor) m*
parts: (yanında|içinde|menüde) (ne|neler) (var|geliyor|gelir)
restaurant: siz[de]|menü(de|nüzde)
price_of_that: ^ (bunlar|hepsi) ne kadar $

conjunction: ve|ile|/\w{3,}[^aeiou]l[ae]/
comparison: fark*
generic_group_word: ekstra
