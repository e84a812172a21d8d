# Words that distinguish a name or an address from a sentence.

speech: |
  saya|aku|sy|kami|kamu|ini|itu|apa|kenapa|gimana|bagaimana|berapa|kapan|siapa|mana|ada|bisa|boleh|mau
  tidak|gak|ga|nggak|bukan|jangan|belum|sudah|udah|ya|iya|oke|ok|tolong|makasih|terima kasih|maaf|eh
  tapi|karena|kalau|mungkin|aja|saja|dong|deh|tambah|hapus|ganti|batal|batalkan|pesan|pesanan|checkout
  tunggu|bentar|sebentar|menu|keranjang|salah|halo|menit|nanti|besok|sekarang|diantar|antar|ambil
  diambil|bayar|tunai|cash|kartu|konfirmasi|lanjut
not_in_name: |
  dan|atau|sama|yang|di|ke|dari|untuk|buat|dengan|pakai|pake|satu|dua|tiga|lagi|nama|atas|nomor|nomer
  nomornya|no|hp|wa|telp|tlp|telepon|alamat|alamatnya|jam|halal|kak|selesai|cukup|jalan|jl|bungkus
given_name: sari|putri|putra|dewi|indah|bunga|bintang|cahaya|fajar|bayu|mas|pak|bu|ibu|bapak|mbak

street_type: <details.street_type>|rt|rw|kelurahan|kecamatan|<en>
ambiguous_street_type: no|nomor|blok|lantai|gedung|kos|kost|desa|kampung|cluster|tower|hotel|kantor
street_suffix: <en>
direction: pagar|pintu|lantai|depan|belakang|sebelah|samping|seberang|dekat|patokan*|pojok
