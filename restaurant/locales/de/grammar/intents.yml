# Phrases that decide an intent before the classifier. Each rule is named after its intent.

recommend: |
  (was|welche*) ...40 (empfiehlst|empfehlt|empfehlen)|empfiehl (mir|uns)|empfehlen sie (mir|uns)
show_cart: |
  was (ist|liegt|habe ich|hab ich) ...20 (im|in meinem) warenkorb
  ^ (was|wie viel|wieviel) (macht|kostet) (das|alles|das alles) (zusammen|insgesamt) $
checkout: ^ [(nein|nee|nö|ok|okay|so|gut)[,]] [danke[,]] <details.order_completion> [dann|schon|auch] [[,] danke] $
ask_dish: |
  was (ist|kommt) [denn|alles|so] [alles] (in|im|auf) !(...40 (warenkorb|bestellung|karte|speisekarte|angebot|nähe|vegan|vegetarisch))
order: ^ [und|bitte] <cart.same_again>
