# Phrases that decide an intent before the classifier. Each rule is named after its intent.

recommend: ^ [ada|minta|kasih] (rekomendasi|saran)* !(film|buku|lagu|restoran|tempat|hotel)
show_cart: isi keranjang* [saya] apa|^ [berapa] total* [jadi] [berapa|brp] [kak|ya] $
order_status: |
  (pesanan|orderan) (saya|aku) [sudah|udah] (sampai mana|di[ ]mana|siap belum)
  <placed_orders.receipt>
ask_dish: (pedas|pedes) <needs._not> /\?/
