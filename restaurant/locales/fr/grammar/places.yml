level: "[{negation: pas|sans|non} ]<_level_name>"
_level_name: |
  {self_certified: auto[ ](certifi*|déclar*)}
  {certified: certifi*}
  {muslim_friendly: options halal|muslim friendly}
  {pork_free: sans porc}
  {vegetarian: végétarien*|vegan}
exclusive: seulement|uniquement|que
no_alcohol: (sans |pas d')alcool
open_now: ouvert[s] !(demain|le|jusqu*)
distance: <_amount> <_unit>
_amount: '{number: /\d+(?:\.\d+)?/}'
_unit: "{kilometre: km|kilo*}|{metre: m|mètre*}|{minute: min*}"
walking: à pied|marche
driving: voiture
cuisine: "{cuisine: burger|kebab|pizza|sushi|grill|falafel|tacos|couscous|thai}*"
unsupported_filter: salle de prière|parking|wi[ ]fi|terrasse
new_search: halal
sequence: "* (puis|ensuite) *"
not_rating: (\/|sur) (5|cinq)
