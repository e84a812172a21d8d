# A yes, a no or a request to wait, with nothing else in the message.

yes_word: |
  ya|iya|iyaa|yaa|y|iy|yoi|yup|yap|yes|ok|oke|okay|okey|okeh|sip|siap|baik|benar|betul|boleh|mau|setuju
  lanjut|lanjutkan|konfirmasi|confirm|sesuai|gas|gaskeun|silakan|silahkan|tentu|mantap|cocok|pas|proses
  diproses|👍|✅|👌
yes_phrase: (kirim|pesan|pesankan) (saja|aja|sekarang|pesanannya)|/(?<=ya |a, |ke |e, )/(kirim|pesan)
switch_verb: pindah|kosongkan [keranjang[nya]]
switch_phrase: <switch_verb>|<yes_phrase>
no_word: tidak|jangan|belum|bukan|salah|ogah|gausah|nanti|no|❌
pause: |
  (tunggu|bentar|sebentar|ntar) [dulu]|(saya|aku) (cek|tanya|pikir|lihat|liat) [*] dulu

filler: |
  sudah|semua|semuanya|saja|dong|deh|kok|lah|sih|nih|kak|ka|mas|mbak|mba|bang|pak|bu|min|tolong|saya
  terima|kasih|makasih|trims|thanks|banyak|sekali|banget|itu|pesanan|pesanannya|datanya|bismillah
  insyaallah|🙏|😊|🙂
no_filler: <filler>|usah|perlu|mau|dulu|ya|benar
pause_filler: <filler>|ya|maaf|oke|ok|eh

question: apa|apakah|berapa|kapan|kan $
polite_refusal: (sudah|udah) cukup
closing: terima kasih|makasih|trims|(itu|segitu) (aja|saja)
explicit_yes: ya|iya|boleh|mau|lanjut|konfirmasi|tolong

reservation: |
  tapi|tp|tetapi|kecuali|cuma|asal*|kalau|kalo|sebelum*|nanti|tunggu dulu|bentar|sebentar|mungkin
  kayaknya|sepertinya|ragu|juga|lagi|tambah*|lupa|batal*|ganti*|ubah|hapus|jangan|belum|blm|salah
  bukan|<needs._not>
negation: <needs._not>|jangan|bukan|tanpa|cukup
addition: dan|sama|tambah*|lagi|ekstra
farewell: sampai (jumpa|nanti)|ditunggu [ya]|saya tunggu
clause_separator: <en>
food_noun: makanan|minuman
