# How customers name a restaurant.

article: the
origin: from [the]
# What stands before a name, and is removed with it.
lead_in: "[from|at|to|of] [the]"
# What remains of "switch to <name>" once the name is removed. It requests nothing more.
switch_request: |
  ^ (actually|please|just|/,/|(can|could) (i|we|you)|let's|(i|we)['d] (want|like) to)~4 <switch_verb> (restaurant[s]|over|back|instead|please|/,/)~4 $
switch_verb: switch|change|move|go|swap|order|take (me|us)
possessive: "/'s/"
# Part of many names, and so never a name by itself.
generic_word: restaurant|kitchen|house|takeaway|food|halal|express
