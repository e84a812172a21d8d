# Overrides en/grammar/corrections.yml.

new_then_old: |
  {new: /\w+/}[,] [und] (nicht|statt) [nummer] {old: /\w+/}
old_then_new: |
  nicht [nummer] {old: /\w+/}[,] sondern [nummer] {new: /\w+/}
label: haus|hausnummer|straße|nummer|adresse|name|<addresses.flat>
new_house_number: |
  hausnummer<details.copula> {new: /\d{1,4}[a-z]?\b(?! ?\d)/}
new_postcode: |
  (plz|postleitzahl)<details.copula> {new: <addresses.postcode>}
