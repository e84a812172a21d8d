# The phrases that structure an order, in the standard spelling that `replacements` gives.

_use: pakai|dipakai|dipakein|pakein|kasih|dikasih|ditambah|tambah|ditaruh|taruh|ada

ordinal: pertama|kedua|ketiga|keempat|kelima|terakhir

article: sebuah
the: nya|nya tadi|tadi|yang tadi|nya yang tadi|yang
more: lagi|yang sama
other: satunya [lagi]|sisanya|yang lain[nya]|lainnya
of_them: di antaranya|diantaranya
each: |
  masing masing|dua duanya|keduanya|tiga tiganya|semua[nya]|per orang|setiap orang|tiap orang
it: itu|ini|yang (itu|ini)
possessive: punya saya|punyaku
twice: gandakan|dobelin
times: x|×|kali|dikali[kan]

and: dan|sama|serta|+|plus|terus|lalu|kemudian|sekalian|sama juga|dan juga
or: atau|ataupun|maupun|\/
comma: <en>
stop: <en>
but: tapi|tetapi|namun|melainkan
with: pakai|pakein|dengan|di|kasih|dikasih|isi|topping|toping|rasa|with
of: dari
to: ke|menjadi|untuk|buat

not: |
  tanpa|no|non|bukan|kecuali|skip|tidak|jangan|(tidak|jangan) <_use>|tidak (usah|perlu|mau) [<_use>]
  (gausah|gapake|gapakai|gamau) [<_use>]|tidak (suka|doyan)|without
extra: ekstra|dobel|double|banyak|banyakin|dibanyakin|perbanyak|lebih banyak|yang banyak|lebihin
light: sedikit|kurang|less|dikitin|sedikitin|agak|lebih sedikit
plain: polos|polosan
only: hanya|cuma|cuman|cukup

want: |
  mau|ingin|pesan|order|beli|minta|butuh|ambil|coba|cobain|pilih|pesankan|pesenin|pesanin|nitip
  (mau|ingin|bisa|boleh) (pesan|order|beli|minta|coba|tambah|nambah|ambil)
  tambah[in|kan]|nambah[in]|ditambah[in|kan]|masukkan|masukin|buatkan|buatin|bikinin|bikinkan
  siapkan|siapin|bungkusin|bungkuskan|kirimin|kirimkan|kasih saya|berikan|jangan lupa|lupa
remove: |
  hapus[kan|in]|dihapus|apus|batal[kan|in]|dibatalkan|dibatalin|cancel|dicancel|di cancel|kensel
  buang|dibuang|coret|dicoret|keluarkan|keluarin|hilangkan|hilangin|ilangin|dihilangkan
  kurangi[n]|dikurangi[n]|kurangkan|tidak jadi [pesan|pakai|beli]|gajadi|gjd|di (hapus|batalin|batalkan)
change: |
  ganti[in|kan]|diganti[kan]|di ganti|ubah|diubah|rubah|tukar|tuker|ditukar|dituker
  jadikan|jadiin|dijadikan|dijadiin|bikin|dibikin|dibuat
correct: |
  eh|maaf|sori|sorry|ralat|salah|tunggu|bentar|sebentar|oops|waduh|sebenarnya|berubah pikiran
instead: sebagai gantinya|gantinya|maksudnya|maksud saya
instead_of: sebagai ganti|pengganti|daripada|bukannya
undo: urungkan|undo|(kembalikan|balikin) (seperti|kayak) (semula|tadi)|balikin lagi
clear: |
  (kosongkan|kosongin|bersihkan|reset|hapus) [isi] (keranjang|keranjangnya)
  (hapus|buang) (semua|semuanya)|(mulai|ulang|ulangi) [lagi] dari (awal|nol)
again: |
  (pesan|order) ulang|[sama] (seperti|kayak|kaya) (biasa|biasanya|kemarin|sebelumnya)
  ulangi pesanan [terakhir]
note: catatan|catatannya|note|notes

ask: |
  apa|apakah|apaan|berapa[an]|harga|harganya|ada|adakah|mana|bagaimana|gimana|kapan|kenapa|siapa|kah
  tersedia|jual|lihat|liat|tampilkan|rekomendasi[nya]|saran|tanya|nanya|isinya|mengandung
  (tidak|belum|kurang) (tahu|tau)|bingung
  (mau|ingin|boleh|bisa) (tanya|nanya|tahu|tau|lihat|liat)
  (batal[kan|in]|membatalkan|cancel) (pesanan|pesanannya|orderan|order)
checkout: checkout|check out|cekout|(mau|lanjut) bayar
other_domain: |
  daftar belanja|resep|alarm|kalender|ingatkan|terjemahkan|cara (membuat|bikin|masak)|reservasi|pulsa

on_the_side: dipisah[kan|in]|pisah[in|kan]|terpisah|di pisah
unit: shot|scoop|sendok|iris|lembar
container: |
  porsi|prs|gelas|bungkus|bks|piring|mangkok|mangkuk|botol|kaleng|cangkir|cup|kotak|box|buah|biji
  potong|pcs|pc|ekor|loyang|tusuk|butir|pack
measure: ml|liter|gram|gr|kg|ons|cm
other_unit: orang|menit|rupiah|tahun
size: |
  kecil|sedang|besar|jumbo|biasa|normal|reguler|lengkap|komplit|small|medium|large|regular|mini
  (lebih|paling) (kecil|besar|murah|mahal)|termurah|termahal|terbesar|terkecil

filler: |
  ya|yah|yaa|iya|dong|donk|deh|dech|sih|nih|kok|lah|loh|kan|saja|dulu|juga|jadi|sudah|nah|oh|oiya|yuk
  tolong|mohon|please|pls|plis|boleh|bisa|terima kasih|makasih|terimakasih|trims|thanks|tks|thx
  kak|kakak|ka|mas|mbak|mba|bang|pak|bu|min|gan|bro|sis|om|bos|saya|kami|kita|halo|hai|permisi|misi
  [selamat] (pagi|siang|sore|malam)|assalamualaikum|ok|oke|okay|sip|baik|hmm|yaudah|ya sudah
  kalau [begitu|bisa|boleh]|sekarang|hari ini|kayaknya|sepertinya|banget|amat|terlalu|ukuran[nya]
  (untuk|buat) (saya|kami|makan (siang|malam)|sarapan)
  jumlahnya|porsinya|(ke|di|dari) (keranjang|keranjangnya|pesanan|pesanannya)|dibungkus
  (itu|segitu) saja|level|lvl
