# Words that refer to earlier messages. Ordinals are cues of the order grammar.

pronoun: it|its|that|this|they|them|those|these
# Overrides the dish in focus. A bare "all" does not: "what are all the ingredients?"
every_dish: |
  both
  (all|each) of (them|those|these)
  (they|them) all

# What precedes the new subject when a question is repeated: "ok, and what about the soup?"
follow_up_prefix: >-
  ^((ok|okay|oh|ah|so|hmm|right|thanks|but)/\W{1,3}/)~3
  [{conjunction: and|or}]
  [{topic_shift: (what|wat|how)[ ](about|abt|bout)|same for}]
# Makes "and the soup" an order.
order_marker: please|pls|plz|too|as well|also|instead
indefinite_pronoun: something|anything

question_prefix: ^((and|so|but|also|ok|okay|oh|wait|sorry|hi|hey)/\W{1,3}/)~3
question_opener: <question_prefix> (is|are|does|do|will|would|can|could|has|how|what|which)[/'\w+/]
