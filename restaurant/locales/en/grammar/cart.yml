# Phrases that decide whether a message edits the cart, and how it relates to the previous turn.

cart: cart*|basket*
past_orders: (my|our) [*] orders

# Single spans.
preference_verb: like|hate|dislike|stand|fan|care|keen
auxiliary: is|are|would|will
price_question: how much
article: the|a|an
demonstrative: those|these|this
portion_noun: (portion|serving|bag|packet|helping|slice|lot)[s]
placeholder_noun: one
bare_no: "no"
negative_prefix: non
consequence: so
repetition: again|same
same_again: same again $
plural: "*s $"

polite_request: |
  ^ (*/[^\w\s]*/)~2 (can|could) (you|u|i|we)
  ^ (please|pls)

# Where the rest of "yes, and a cola" starts.
conjunction: and|plus|also|with|but|\&|+
trailing_addition: /[,.!](?=[^,.!]*\b<additive>\b)/
additive: too|as well
# Before a question, these do not accept an offer.
acknowledgement: ^ (ok|okay|k|right|alright|good|great|fine) $

# Describes an earlier meal, unless the message also refers to the earlier order itself.
anecdote: ^!(...200(usual|reorder|repeat|what (i|we)|(last|previous) order))...200(was|were|wasn't|weren't|forgot)
# Marks an order that follows a remark on an earlier meal.
contrast_with_past: this time [round|around]|today|tonight|then $

# Asks for the choices without naming their kind: "what are the options?"
choices_question: |
  (<references.question_prefix>|^ (hmm|um|erm)[,]) (what|what's|which) <_choices> [for (me|us|it|that)|then|here|again] $
  ^ (like what|such as|options|choices) $
_choices: |
  [are|is] [the|my|our|your] (option|choice)[s] [are there|do (i|we|you) have|have (i|we|you) got]
  [one[s]|kind[s]|type[s]] (do (you|u) (have|do)|[have] (you|u) got|(is|are) (there|available))
  can (i|we) (choose|pick) [from|between]
  [one] [is] [the] (cheapest|cheaper)

with_pronoun: "with {pronoun: that|it} [please|pls|then|thanks] $"
condition: if (so|yes|no|not|it|they)
possibility_question: |
  <modification_request>
  (can|could|do) (you|u) (do|make) the
  (can|could|does) (it|that|they|the * *~7) (be|come)
  (would|will) (that|it) be (ok|okay|safe|fine|alright)
modification_request: (can|could) ((i|we) (get|have)|(you|u) (do|make)) (it|that|them|both|those)

omission: |
  <_addressee> (forgot|forgotten|missed [out|off]|left (out|off)) [to (add|put)]
  <_addressee> (didn't|did not|haven't) (add|added|put)
_addressee: "[i think|hey|but] (you|u)['ve] [have]"
