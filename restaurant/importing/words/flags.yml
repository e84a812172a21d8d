# The words of a yes/no cell, beyond the single words in answers.yml.
negation: no, not, non, none, never, without, nil, sans, sin, senza, kein, ohne
filler: is, are, do, does, has, any, and, or, only, here, longer, currently, today, now, from
unknown: n/a, not stated, not specified, not recorded, not applicable, not sure, no data, no information, no info

# For each subject: the words that affirm it, the words that deny it ("no"), and the words for a
# part of it ("part"), whose negation does not deny the whole.
alcohol: >-
  alcohol, alcoholic, drinks, serve, serves, served, sell, sells, sold, available, offered, allowed,
  permitted, licensed, on premises, alcool, alkohol
alcohol no: dry, unlicensed, unavailable, prohibited, alkoholfrei
alcohol part: beer, beers, wine, wines, spirits, cocktails, full bar, byo, byob, draught, bottled, retail
pork: pork, serve, serves, served, sell, sells, sold, available, on premises
stunned: stunned, stunning
stunned no: unstunned
shared: shared, fryers
shared no: separate
certified: halal, certified, certificate, certification, verified
certified no: uncertified
available: available, in stock, on sale, for sale, served, offered, active
available no: unavailable
unavailable: sold out, out of stock, unavailable
allergen: contain, contains, present
allergen no: absent
