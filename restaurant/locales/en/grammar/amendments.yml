# Edits that are meant for an order that has already been placed.

placed_order: |
  (to|on|onto|in|into|from|off|with) <_determiner> <_earlier> order !(again)
  order [#|number] /\d+/ $
  order #/\d+/
  i just (placed|ordered)
_determiner: my|the|that|our
_earlier: first|last|previous|earlier|existing|original|same|other|placed

change_request: |
  (change|amend|modify|edit|alter) <_determiner> [*] order
  (add|put) ...60 (to|on|onto|in) <_determiner> [*] order
  too late to (add|change)
  i forgot (a|an|the|to (add|order))

addition: |
  add|forgot|forgotten|also|too|as well|another|more|throw in|chuck in|stick|include
  (<_determiner>|this) order !(is*)
  with (it|that)
  ^ [oh /\W*/] (and|plus)

separate_order: |
  (new|second|2nd|separate|another|fresh|next) order !(of)
  separately
  ^ (a|the|start|just|new)~4 (second|new) [one] [please] $

# A whole message that confirms a change.
staff_request: |
  [yes /\W*/] [please] ask [them|the staff|staff|the kitchen] [please] /\W*/
  [the] (first|same) (one|order) [please] /\W*/
