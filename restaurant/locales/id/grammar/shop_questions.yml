# Questions about the restaurant itself.

hours: buka*|tutup*|operasional
delivery: |
  antar*|diantar*|anter*|dianter*|kirim*|dikirim|deliver*|ongkir*|ongkos*|minim*|ambil sendiri
payment: bayar*|pembayaran*|tunai|cash|kartu|qris|cod|transfer|debit|gopay|ovo
wait: berapa lama|lama|ramai|antri*
ahead: (untuk|buat) (besok|nanti)|pre[ ]order|dijadwal*
location: di[ ]mana|alamat*|lokasi*|telepon*|nomor*

deals: promo*|diskon*|voucher*|kupon*
tables: meja|reservasi|booking|makan di tempat
catering: katering|catering|prasmanan
wifi: wi[ ]fi*
parking: parkir*
access: kursi roda|difabel

booking: (pesan|booking|reservasi) (meja|tempat)
details_purpose: |
  (kenapa|(buat|untuk) apa) ...30 (nomor|nama|alamat|hp)*|^(kenapa|buat apa)$
  (nomor|nama|alamat)* ...20 (buat|untuk) apa|harus (kasih|isi|pakai) (nomor|nama|alamat)*
total_with_delivery: (sama|dengan|termasuk|plus) ongkir*
