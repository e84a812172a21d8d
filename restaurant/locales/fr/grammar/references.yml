pronoun: il|ils|elle|elles|ça|ce|cest|cela|dedans|celui|celle|ceux
every_dish: les deux|chacun d'eux

follow_up_prefix: >-
  ^((ok|d'accord|oh|ah|bon|alors|merci|mais)/\W{1,3}/)~3
  [{conjunction: et|ou}]
  [{topic_shift: pour|pareil pour|qu'en est il}]
order_marker: svp|stp|plaît|aussi|également|plutôt|à la place
indefinite_pronoun: quelque chose|un truc

question_prefix: ^((et|mais|donc|alors|ok|oh|ah|pardon|bonjour|bonsoir|salut)/\W{1,3}/)~3
question_opener: |
  <question_prefix> (est ce|qu'est ce|c'est (quoi|combien)|combien|comment|quel*|[il] y a|ya|avez vous|vous avez)
