# How customers search for places, and rate them.

level: "[{negation: tanpa|bukan|jangan} ]<_level_name>"
_level_name: |
  {self_certified: (pengakuan|klaim) sendiri}|{certified: bersertifikat|sertifikat}
  {muslim_friendly: ramah muslim}|{pork_free: (tanpa|bebas) babi}|{vegetarian: vegetarian|vegan}
exclusive: hanya|cuma|saja|aja

no_alcohol: (tanpa|bebas|<needs._not> (jual|menjual|ada)) alkohol
open_now: buka

distance: "{number: /\\d+(?:\\.\\d+)?/} ({kilometre: km|kilo*}|{metre: m|meter}|{minute: menit})"
walking: jalan kaki
driving: mobil|motor

cuisine: "{cuisine: kebab|pizza|burger|sushi|ramen|seafood|steak|arab|india|korea|thai}*"
unsupported_filter: mus[h]ol[l]a|musala|parkir*|wi[ ]fi|kursi roda
new_search: halal
sequence: "* (lalu|kemudian|baru) *"
not_rating: (dari|\/) (5|lima)
