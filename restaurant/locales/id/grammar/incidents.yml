# What only staff can act on, although it resembles an order or a pickup time.

problem: |
  (datang|dateng|sampai|nyampe)[nya] [sudah|udah] (dingin|tumpah|basi|salah)|salah kirim|tumpah|basi
  masih mentah|tadi (minta|pesan) ...60 malah
praise: enak|mantap|lezat

delay: (saya|aku) [agak|bakal|akan] (telat|terlambat)|kena macet|kejebak macet
arrival: |
  /(?<!pesanan )(?<!orderan )(?<!makanan )/(saya|aku) ((sudah|udah) (sampai|di depan|di luar)|otw)
other_request: batal*|siap|berapa lama|di[ ]mana
