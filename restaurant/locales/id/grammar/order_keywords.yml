# Words whose effect on an order depends on their neighbours. The English file describes each rule.

definite_article: nya
same: sama
several: beberapa
everything: semua[nya]
of_each: masing masing
people: orang

locative: di
locative_or_dative: di|ke
target_marker: di|untuk|buat|ke
target_preposition: menjadi
topic_preposition: untuk|buat
comitative: pakai|dengan

negative_determiner: tanpa|no
contrastive_negation: bukan
negative_prefix: non
denial: tidak|non|bukan
dislike: tidak (suka|doyan|mau)
exception: kecuali|selain
weak_restriction: <restriction>
restriction: hanya|cuma|cuman
empty_option: tanpa|tidak|polos|<en>
negated_name: "(tidak|tanpa|non|no|gak|nggak) [pakai|pake] {name: /\\w.*/}"
light_name: "(sedikit|kurang) {name: /\\w.*/}|{name: /\\w.*/} sedikit"
extra_name: "(ekstra|extra|dobel|double) {name: /\\w.*/}"

add_verb: (tambah|nambah|ditambah)* $
additive_verb: (tambah|nambah|ditambah)*|lupa
swap_verb: (ganti|diganti|tukar|tuker|ditukar)*

restatement: maksudnya|maksud saya
trailing_addition: juga
politeness: tolong|dong|ya|please
remark_opening: soalnya|karena
degree_adverb: terlalu|agak|yang
dismissal_opening: tidak|yaudah

number_label: rp|£|\$|€|meja|kamar|lantai|umur|jam|pukul
number_unit: anak|dewasa|euro|dolar
list_index: nomor|nomer|pilihan|#
zero_variant: zero
piece_unit: tusuk|potong|biji|<en>
piece_count: |
  {count: /\d{1,3}/} (tusuk|potong|biji|buah|piece[s]|pc[s])
  isi {count: /\d{1,3}/}
  \({count: /\d{1,3}/}\)

plain: polos|polosan
extra: ekstra
topping: topping|toping
spice_level: kepedasan
size_suffix: ukuran[nya]
size_group: ukuran|porsi|<en>
half_and_half: setengah setengah|<en>

cheapest: (lebih|paling) murah|termurah
dearest: (lebih|paling) mahal|termahal
smallest: "[lebih|paling] kecil|terkecil"
largest: "[lebih|paling] besar|terbesar"
comparative: (lebih|paling) (murah|mahal|kecil|besar)|ter(murah|mahal|kecil|besar)
middle_size: sedang
default_size: biasa|normal|reguler|regular|lengkap|komplit
default_variant: biasa|normal|original

other_time: mungkin ...200 (nanti|besok)|nanti (saja|mungkin)|lain kali|kapan kapan|biasanya saya
present_time: sekarang|hari ini|kali ini
past_time: kemarin|minggu lalu|waktu itu
past_eating_verb: makan|minum|coba|nyoba
past_ordering_verb: pesan|beli
