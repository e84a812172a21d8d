# See en/grammar/cart.yml.

cart: warenkorb*|korb|einkaufswagen
past_orders: (meine|unsere) [*] bestellungen
preference_verb: mag
auxiliary: ist|sind|wäre
price_question: wie (viel|teuer)|wieviel|was
article: <cues._definite>|<cues._indefinite>
demonstrative: dies[<cues._ending>]
bare_no: nein
consequence: dann|also
repetition: nochmal|wieder|gleiche|dasselbe
_again: nochmal|noch einmal|noch mal
_same: das (gleiche|selbe)|dasselbe
same_again: (<_same> <_again>|<_again> <_same>) $
plural: /\w+(?:s|n|e)/ $
polite_request: |
  ^ (kannst du|könnt ihr|können sie|könnten sie|bitte)
conjunction: und|plus|mit|aber|dazu|\&|+
trailing_addition: /[,.!](?=[^,.!]*\b<additive>\b)/
additive: auch|dazu|noch
acknowledgement: ^ (ok|okay|gut|aha|alles klar|super) $
with_pronoun: "{pronoun: damit} [bitte] $"
condition: (wenn|falls) (ja|nein|nicht|es|er|sie)
possibility_question: |
  <modification_request>
  (geht|gibt es|gibt's) (das|der|die|den) [*] auch
modification_request: |
  (kann ich|könnt ihr|können sie|kannst du|geht) (das|es|den|die|der) [auch|bitte] (ohne|mit)
omission: (du hast|sie haben|ihr habt) &(...60 vergessen)
