# How customers search for places, and rate them.

level: "<_level_name>[ {negation: olmasın|hariç|istemiyorum}]"
_level_name: |
  {self_certified: kendi beyan*}|{certified: sertifikalı*}|{muslim_friendly: müslüman dostu}
  {pork_free: domuzsuz}|{vegetarian: vejetaryen|vegan}
exclusive: sadece|yalnız[ca]

no_alcohol: alkolsüz|içkisiz|alkol (olmayan|satmayan|olmasın)
open_now: açık

distance: "{number: /\\d+(?:\\.\\d+)?/} ({kilometre: km|kilometre*}|{metre: m|metre*}|{minute: dakika*|dk})"
walking: yürü*
driving: araba*

cuisine: "{cuisine: kebab|pizza|burger|sushi|falafel}*"
unsupported_filter: mescit*|namaz yeri|otopark*|wi[ ]fi|tekerlekli sandalye*
new_search: helal
sequence: "* sonra *"
not_rating: (5|beş) üzerinden|\/ 5
