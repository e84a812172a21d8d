# How customers search for places, and rate them.

# Each capture but `negation` is a value of HalalStatus.
level: "[{negation: no|not|never|without|skip} ]<_level_name>"
_level_name: |
  {self_certified: self[ ](certified|declared)|own word|muslim owned}
  {certified: certif*}
  {muslim_friendly: muslim friendly|some halal|halal options}
  {pork_free: pork free}
  {vegetarian: vegetarian|veggie|vegan}
exclusive: only

no_alcohol: |
  (no|without|never) (alcohol|booze)
  (not|don't|doesn't) (serve|sell) (alcohol|booze)
  alcohol free
  dry
open_now: open !(on|at /\d+/|tomorrow|until|till)

# Matched against text whose numbers are digits.
distance: <_amount> <_unit>
_amount: |
  {number: /\d+(?:\.\d+)?/}
  {half: half a}
  within a
_unit: "{kilometre: km|kilo*}|{mile: mi|mile*}|{metre: m|met*}|{minute: min*}"
walking: walk*
driving: driv*|car

# The capture is looked up in the directory, so "burgers" and "Nepalese" lose their endings.
cuisine: "{cuisine: <_cuisine>}*"
_cuisine: |
  afghan|african|american|arab|asian|bangladeshi|chinese|egyptian|ethiopian|french|greek|indian
  indonesian|iranian|iraqi|italian|japanese|korean|lebanese|malaysian|mediterranean|mexican
  middle eastern|moroccan|nepal|pakistani|persian|somali|syrian|thai|turkish|uyghur|uzbek
  vietnamese|yemeni
  barbecue|biryani|breakfast|burger|chicken|coffee|curry|dessert|falafel|fish|grill|kebab|noodle
  pizza|ramen|sandwich|seafood|shawarma|steak|sushi

# Facilities that no directory records.
unsupported_filter: |
  prayer (room|space|area)[s]
  wheelchair[s]|parking|wi[ ]fi|outdoor[s]|high[ ]chair[s]

# After a list of places, this starts a new search instead of refining the last.
new_search: halal
# "Certified then pork free" orders the levels, and is no filter.
sequence: "* then *"

# Numbers that are not the rating.
not_rating: |
  (\/|out of) (5|five)
  (first|second|third|fourth|fifth|last|that) one
