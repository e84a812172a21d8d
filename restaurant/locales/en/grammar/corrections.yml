# Corrections to one part of a name or an address.

new_then_old: |
  {new: /\w+/}[,] [and] (not|instead of) [number|flat] {old: /\w+/}
old_then_new: |
  not [number|flat] {old: /\w+/}[,] [it's|but] [number] {new: /\w+/}
# Shows that the correction is not of a quantity.
label: house|door|street|number|address|name|spelt|spelled|<addresses.flat>

number_label: "[ number| no[.]]"
new_flat: |
  {kind: <addresses.flat>}<number_label><details.copula> {new: <addresses.house_number>|/[a-h]/}
new_house_number: |
  ((house|door)<number_label>|number)<details.copula> {new: /\d{1,4}[a-z]?\b(?! ?\d)/}
new_postcode: |
  (post[ ]code|zip[ code])<details.copula> {new: <addresses.postcode>}
  {new: <addresses.british_postcode>}

# The parts of the stored address.
old_flat: <addresses.flat> *
old_number: |
  <old_flat>|{house: <addresses.house_number>}
old_postcode: /(?<=.)/<addresses.postcode>
respelling: |
  [(no|sorry|actually)/,? /][it's|that's|it is] (spelled|spelt) {new: /[^\W\d_]{2,}/}
  [(no|sorry|actually)/,? /][it's|that's|it is] {new: /[^\W\d_]{2,}/} with (a|an|one|two|no) /\w/[s]
