country: ID
menu:
  currency: IDR
  items:
    - {id: rice, name: Nasi Goreng, category: Makanan, price: "25000",
       ingredients: [nasi, telur, kecap], allergens: [eggs, soya], option_groups: [heat, extras]}
    - {id: satay, name: Sate Ayam, category: Makanan, price: "30000",
       ingredients: [ayam, kacang tanah], allergens: [peanuts]}
    - {id: tea, name: Es Teh Manis, category: Minuman, price: "6000", ingredients: [teh, gula]}
    - {id: juice, name: Jus Mangga, category: Minuman, price: "15000", ingredients: [mangga]}
  option_groups:
    - {id: heat, name: Kepedasan, options: [{id: hot, name: Pedas}, {id: mild, name: Tidak Pedas}]}
    - id: extras
      name: Tambahan
      multi: true
      options: [{id: pickles, name: Acar}, {id: crackers, name: Kerupuk, price: "2000"}]
turns:
  - {message: Selamat malam kak, intent: greet}
  - message: sy mau nasgor 2 porsi gak pake acar sama es teh 3 ya
    cart: [2 rice, 3 tea]
    options: [tanpa Acar]
  - {message: es tehnya diganti jus mangga aja, cart: [2 rice, 3 juice]}
  - {message: jusnya jadi 2 deh, cart: [2 rice, 2 juice]}
  - {message: nasi gorengnya jangan pedes, options: [Tidak Pedas, tanpa Acar]}
  - {message: tambah seporsi sate dong, cart: [2 rice, 2 juice, 1 satay]}
  - {message: satenya ga jadi, cart: [2 rice, 2 juice]}
  - {message: jusnya jangan dihapus, cart: [2 rice, 2 juice]}
  - {message: nasi gorengnya pedes gak, intent: ask_dish, options: [Tidak Pedas, tanpa Acar]}
  - {message: es teh manis halal kan, intent: ask_halal, verdict: halal}
  - {message: "sate ayam harganya brp?", intent: ask_dish, reply: "30.000"}
  - {message: sate ayam halal gak, intent: ask_halal, verdict: doubtful}
  - {message: "satenya ada kacangnya nggak?", intent: ask_allergens, reply: mengandung}
  - {message: "udah itu aja, ambil sendiri jam setengah 10 malam"}
  - {message: "atas nama Rina Wulandari, 0812 3456 7890", reply: "21:30"}
  - {message: iya udah bener, is_placed: true}
  - {message: "pesananku udah siap belum?", intent: order_status}
