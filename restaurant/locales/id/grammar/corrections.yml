# Corrections to one part of a name or an address.

new_then_old: "{new: /\\w+/}[,] bukan [nomor] {old: /\\w+/}"
old_then_new: "bukan [nomor] {old: /\\w+/}[,] [tapi] [nomor] {new: /\\w+/}"
label: rumah*|nomor*|alamat*|nama*
