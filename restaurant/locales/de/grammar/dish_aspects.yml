# See en/grammar/dish_aspects.yml.

price: kostet|kosten|preis[e]|aufpreis|teuer|teurer|billiger|günstiger|wie viel|wieviel
surcharge: extra|gratis|kostenlos|umsonst|inklusive
portion: |
  wie (viele|groß|klein)|wieviele|welche größe[n]
  reicht|reichen|satt|zum teilen|größer|kleiner
heat: scharf|schärfer|mild|milder|pikant|schärfe
stock: |
  (habt|führt|verkauft|macht) ihr|(haben|führen|verkaufen) sie|hast du|gibt es|gibts
  verfügbar|ausverkauft|vorrätig|auf der karte
ingredients: |
  was (ist|kommt) [alles|denn] (in|im|auf|drin|drauf)
  zutaten|woraus|besteht
difference: unterschied|unterscheidet|unterscheiden
unrecorded: koffein
which: welche[r|n|s]|was|etwas|irgendwas
opinion: gut|lecker|okay|beliebt|empfehlenswert
