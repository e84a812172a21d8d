# Corrections to one part of a name or an address.

old_then_new: "{old: /\\w+/} değil[,] {new: /\\w+/}"
label: kapı|bina|numara*|adres*|isim|ismim|adım|daire
new_flat: "{kind: daire}[ no| numarası][:] {new: <addresses.house_number>}"
old_flat: daire[:] *
