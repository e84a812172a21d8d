# See en/grammar/references.yml.

pronoun: es|er|ihn|das|da|darin|davon|dazu|dies[e|er|es]
every_dish: beide[s]|alle (davon|drei)
follow_up_prefix: >-
  ^((ok|okay|oh|ah|aha|gut|danke|aber)/\W{1,3}/)~3
  [{conjunction: und|oder}]
  [{topic_shift: (was ist|wie ist es|wie sieht es aus|wie sieht's aus) mit}]
order_marker: bitte|auch|dazu|noch|stattdessen|einmal|zweimal
indefinite_pronoun: etwas|irgendwas|was
question_prefix: ^((und|aber|also|ok|okay|oh|sorry|hallo|hi|hey|sag mal|kurze frage)/\W{1,3}/)~3
question_opener: |
  <question_prefix> (ist|sind|hat|habt|haben|gibt['s]|kommt|kostet|enthält|wird|kann|reicht|wie|wieviel|was|welche*|woraus)
