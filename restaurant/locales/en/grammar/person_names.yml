# The name that an order is placed under.

excluded: <contact_words.speech>|<contact_words.not_in_name>
word: /[ai]\.(?= \w)|(?!<excluded>(?![\w'-]))[^\W\d_]+(?:['.\-][^\W\d_]+)*\.?/
# Part of a name only if capitalised.
short_surname: an|can|do|so|to|min|he
first_word: <word>|(an|min)/\b/|<short_surname>&(/ /<word>)
name: |
  <first_word>/(?: (?:<word>|<short_surname>\b)){0,4}/
shortest_name: |
  <first_word>/(?: (?:<word>|<short_surname>\b)){0,4}?/

# An answer to "what is your name?".
answer: |
  (<interjection>/,? /)~3[{introduction: <introduction>}/ /]{name: <shortest_name>}[/,? /<closing>]
interjection: oh|ok|okay|yes|yeah|sure|no|sorry|actually|hi|hey|hello|hiya|just|and
introduction: |
  (it|this|that|[the ]order)('s| is)[ for][ (my|our) <needs.relation>]
  i'm|i am|[you can ]call me
  [put [it] [down] ](for|under|as)|put|use|ask for
  (my|our) <needs.relation>
closing: with [a|an|two|one|double] /[a-z]/['s]|here|speaking|please|pls|thanks|thank you|is fine|will do|(is|will be) (collecting|picking [it] up)|will (collect|pick [it] up)
