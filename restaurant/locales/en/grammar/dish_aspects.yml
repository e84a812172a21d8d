# What a question asks about a dish. The longest phrase wins, so "how much caffeine" is no price.

price: |
  (how|hw) much
  price[s|d]|cost[s]|charge[d]|pay|rate|going for|surcharge|upcharge
  expensive|cheaper|dearer|pricier
# Asks for a price only at the end of a question: "is mayo free?"
surcharge: extra|free|more|free of charge|for free|included
portion: |
  how (many|big|large|small|filling)
  how much (do|will) (i|you|we) get
  (what|which) size
  portion[s]|feed[s]|serves|enough|to share|bigger|biggest|smaller
heat: spicy|spicey|spicier|hot|hotter|mild|milder|heat|fiery
stock: |
  (do|d) (you|u|yall|you guys|you people) (still have|have|hav|do|sell|serve|offer|carry|make)
  [have] (you|u) got
  have you any|you have|got any
  available|in stock|out of stock|sold out|run out|left|on the menu|an option
ingredients: |
  (whats|what is|wats) (in|on|inside)
  what (comes|goes) (in|into|on)
  what do (you|i) (put|get) in
  ingredient[s]|made (of|from)
difference: difference|different
# Menus have no field for these.
unrecorded: |
  caffeine|caffeinated
  how much (caffeine|alcohol|meat|chicken|coffee)

which: which|what|whats|any|anything|something
opinion: good|nice|tasty|ok|okay|alright|worth|popular|recommended
