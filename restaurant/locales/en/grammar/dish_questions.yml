# The forms of a question about a dish. The words for its aspect are in dish_aspects.yml.

copula_opener: <references.question_prefix> (is|are|r) !(there)
modal_opener: |
  <references.question_prefix> (can|could) (the|it|they|that|a|an)
  <references.question_prefix> do[es] /.{1,60}/ come
# "What cheese is on it?"
which_kind: "(what|which) [* of] {food: *} (is|are|do|does)"
# "Is the sausage beef or pork?"
which_meat: "(is|are) (the|your) {food: *} [* or] {meat: *}$"
content: |
  is {content: /.{1,40}?/} included [(with|in) {container: /.{1,80}/}]
  do (i|you|we) get {content: /.{1,40}?/} with {container: /.{1,80}/}
  has {container: /.{1,80}?/} got {content: /.{1,80}/}
# "What comes with it?"
parts: (what|whats) [all|else|is] (comes|come|included|do (i|you|we) get) (with|in)
# "Do you have rice" is not about what a dish contains.
restaurant: you[/'\w+/]|u|y'all|menu
price_of_that: how much (is|does|will|would) (that|this) [be|cost|come to] [then|now] $

conjunction: and
comparison: difference|than
# Attaches an option to the dish in focus: "how much with bacon?"
attachment: with
definite_article: the
definite_determiner: the|my|your
# Part of many names of option groups, but never the name of one.
generic_group_word: extra
