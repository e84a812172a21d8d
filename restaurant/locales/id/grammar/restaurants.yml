# How customers name a restaurant.

origin: dari
lead_in: "[dari|di|ke]"
switch_request: |
  ^ (saya|aku|mau|tolong)~3 (pindah|ganti|pesan|pesen) (restoran|aja|saja|ya|dong|/,/)~4 $
generic_word: restoran|resto|warung|kedai|rumah|makan|dapur|<en>
