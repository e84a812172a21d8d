price: |
  combien|cb|cmb|prix|tarif[s]|coûte|coûtent|coût|cher|chère|payant[e]
surcharge: gratuit[e]|en supplément|inclus|incluse|compris|comprise
portion: |
  combien de (pièces|morceaux|personnes|parts|grammes|boules)|(quelle|quelles) taille[s]
  portion[s]|copieux|copieuse|suffisant|à partager|pour combien
heat: épicé[e][s]|piquant[e][s]|pique|piquent|pimenté[e]|relevé[e]|fort|forte|arrache
stock: |
  (vous|tu) (avez|as|faites|fais|vendez|servez|proposez)|(avez|faites|vendez|servez) vous|te as
  [vous|te] reste|disponible[s]|dispo|en stock|épuisé[e]|à la carte
ingredients: |
  [il] y a quoi|ya quoi|que est ce que [il] y a|que y a t il|quoi (dans|dedans)|que contient
  contient quoi|ingrédient[s]|composition|composé[e]|(fait|faite) (avec|de) quoi|à base de quoi
  (ce est|cest|c) quoi [le|la|les|un|une]|que est ce que ce est
difference: différence[s]
unrecorded: caféine
which: quel|quelle|quels|quelles|lequel|laquelle|quelque chose
opinion: bon|bonne|bons|populaire|recommandé[e]|vaut
