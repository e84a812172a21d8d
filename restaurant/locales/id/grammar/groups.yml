# How customers describe a group of diners. The English file describes each rule.

count: |
  (/(?<![\d.:,\/])\d{1,3}(?![.,:\/]\d)/|dua|tiga|empat|lima|enam|tujuh|delapan|sembilan|sepuluh) !(<unit>)
unit: <recommendations.currency>|ribu|rb|menit|tahun|bintang|kalori
quantity: <count>|satu|seorang
child: anak [anak|kecil]
adult: "[orang] dewasa"
guest: teman|temen|tamu
people: orang|pax
meal: makan [siang|malam]|makanan|menu|bukber|buka puasa

total: |
  (untuk|buat|kami|kita) {count: <count>} <people> !(dewasa)
  ber{count: dua|tiga|empat|lima|enam|tujuh|delapan}
members: |
  {count: <quantity>} {noun: <child>|<adult>|<guest>}
some: |
  {count: <quantity>} &([orang] <diet>)
conjunction: dan|sama|/[+&]/
predicate_end: /[,.;!?\n)]/|tapi|dan

diet: <vegan>|<vegetarian>|<halal>
vegan: <needs.vegan_word>
vegetarian: <needs.vegetarian_word>
halal: <needs.halal>
negation: bukan|<needs._not>

request: rekomen*|saran*|(pesan|pesen|makan|enaknya) apa|<meal> (untuk|buat)
other_request: berapa|cukup|dekat|meja|reservasi|sendok|garpu|kemarin
filler: |
  <meal>|<count>|<unit>|<diet>|<people>|kami|kita|saya|untuk|buat|dan|yang|apa|ada|ini|budget|maksimal
  halo|kak|dong|ya|nih|tolong|per
budget: |
  [<budget_cue>] (rp /\d+(?:\.\d{3})*/|/\d+ ?/(ribu|rb))
budget_cue: budget[nya]|bujet|anggaran|maksimal|di bawah
each: per orang

accept: ^ (ya|iya|ok|oke|boleh|/[,.!]/)~4 (tambah|tambahkan|masukkan|ambil) semua[nya] [ya|aja] $
whole_plan: semua[nya]
forget: ^ lupakan rombongan[nya] $
exclusion: ^ (tanpa|jangan) *~3 $
swap_verb: ganti|diganti|tukar
swap: <swap_verb>|selain|<needs._not> (mau|suka)
