# Words that refer to earlier messages.

pronoun: bu|o|onun|bunun|onda|bunda|onu|bunu|onlar|bunlar|içinde
every_dish: ikisi* de|her ikisi*|hepsi*

follow_up_prefix: >-
  ^((tamam|ok|hmm|anladım)/\W{1,3}/)~3 [{topic_shift: peki [ya]|ya}]
order_marker: lütfen|olsun|yerine
indefinite_pronoun: bir şey*|birşey*

question_prefix: ^((peki|ama|tamam|merhaba|selam|pardon|acaba)/\W{1,3}/)~3
# The particle ends a question. A polite request has one too, but in the first or second person.
question_opener: |
  ^ /[^,.;!?]{0,80}?/ (/(?<!olur )(?<!bilir )m[iu](d[iu]r)?/|ne kadar|kaç|hangi*|neler)
