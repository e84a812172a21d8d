# Overrides en/grammar/places.yml.

level: "[{negation: nicht|kein*|ohne} ]<_level_name>"
_level_name: |
  {self_certified: selbst[ ]zertifiziert*|eigene* angabe}
  {certified: zertifi*}
  {muslim_friendly: muslimfreundlich*}
  {pork_free: schweinefleischfrei*}
  {vegetarian: vegetarisch*|vegan*}
exclusive: nur
no_alcohol: (ohne|kein[en]) alkohol*|alkoholfrei*
open_now: geöffnet*|offen*
_unit: "{kilometre: km|kilo*}|{metre: m|meter*}|{minute: min*}"
walking: zu fuß|lauf*
driving: auto|fahr*
unsupported_filter: gebetsraum|rollstuhl*|parkpl*|wlan|terrasse
sequence: "* [,] (dann|danach) *"
not_rating: (\/|von) (5|fünf)
