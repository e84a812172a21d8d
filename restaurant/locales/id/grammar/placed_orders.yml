# Questions about a placed order, and requests to cancel one or to erase personal data.

order_number: "(#|(pesanan|order|orderan) (nomor|nomer|no[.])) {number: /[0-9]{1,20}/}"
repeated_order_number: <order_number>
duplicate: dua kali|dobel|double|ganda
receipt: struk*|nota[nya]|kuitansi*|kwitansi*|bukti (bayar|pembayaran)
order_history: riwayat|sebelumnya|semua pesanan
wait_time: berapa lama|kapan

cancel_verb: batal*|dibatal*|membatalkan|cancel|dicancel|hapus*|dihapus|lupakan
withdrawal: |
  (jangan|<needs._not> (usah|jadi|perlu|mau)) <cancel_verb>|biarkan|biarin|bercanda|tetap (mau|jadi)
late_withdrawal: tunggu|bentar|jangan|nanti dulu

wants_nothing: <needs._not> jadi (pesan|pesen|order|beli) [apa apa] [deh|ya|kak|dulu|maaf] $
whole_order: pesanan*|order*|semua*|keranjang*
enquiry: ^ (bagaimana|gimana|apa|apakah|bisa|boleh)|cara*
forget_it: lupakan [saja|aja] $

consent_verb: batal[kan|in]|cancel|hapus [data [saya]]|kosongkan|tanyakan
consent_word: ya
order_reference: batal*|cancel|kosongkan|pesanan*

personal_data: data*|informasi|akun*|profil|riwayat|pribadi|alamat|nomor|chat|lupakan (saya|aku)
erasure_request: lupakan (saya|aku)|hapus [semua] (data|akun) [pribadi] (saya|aku)|hapus dataku
