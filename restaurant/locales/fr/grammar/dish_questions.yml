copula_opener: |
  <references.question_prefix> est ce (que|qu')!( il y| y| je| vous| tu| on)
  ^ (le|la|les|l'|c'est|il|elle) ...60 /\?/$
content: |
  [il] y a [t il] (du|des|de la|de l') {content: /\w.{0,40}?/} (dans|sur|avec) {container: /\w.{0,80}/}
  ^ {container: /\w.{0,60}?/} (contient|est servi[e] avec) [[t] (il|elle)] (du|des|de la|de l') {content: /\w.{0,60}/}
parts: (servi[e]|vient) avec quoi|qu'est ce qui (est (inclus|compris)|vient avec)|comprend quoi|que comprend
restaurant: vous|tu|carte
price_of_that: ça (fait|fera|coûte) combien $|combien ça (fait|fera|coûte) $

conjunction: et
comparison: différence
attachment: avec
definite_article: le|la|les
definite_determiner: le|la|les|mon|ma|votre|vos|du|des
generic_group_word: extra|supplément[s]
