# See en/grammar/dish_questions.yml.

copula_opener: <references.question_prefix> (ist|sind) !(da|im|in|auf|beim|bei)
modal_opener: <references.question_prefix> (gibt es|gibt's) (den|die|das) ...60 auch
which_kind: "(welche*|was für [ein*]) {food: *} (ist|sind|kommt)"
content: |
  (ist|sind) (beim|bei|zum|zur) {container: /.{1,60}?/} {content: *} dabei
parts: was (ist|gehört|kommt) ...60 (dabei|dazu)
restaurant: ihr|du|speisekarte|karte
price_of_that: was (kostet|macht) das [dann|jetzt] $
conjunction: und
comparison: unterschied|als
attachment: mit
definite_article: <cues._definite>
definite_determiner: <cues._definite>|mein[e|en]|euer|eure[n]
generic_group_word: extra[s]
