# Checkout details within a message. The English file describes each rule.

cue: |
  <street_type>|alamat*|nama*|/a[.\/]n/|/\w{0,9}\d{3}/*|catatan*|bel|pagar|<pickup>|<delivery>|tunai|cash
  cod|kartu|online|jam|pukul|pkl|/\d{1,2}[:.]\d\d/|menit|sejam|besok|lusa|<times.weekday>|secepatnya
  tip[s]
checkout_request: check[ ]out|cekout|(itu|segitu) (aja|saja)|mau bayar

and: dan
copula: "[ (saya|aku|sy)][ (adalah|yaitu|di|ke|ganti|jadi)][ ][:]"
remainder: <en>
negation_before_detail: bukan|jangan

question: /(?:^|[,.;!?] ?)[^,.;!?]{0,80}?/<_question_word>/[^,.;!?]*/
_question_word: |
  berapa|brp|apa|apakah|kapan|kenapa|(di|ke|sampai)[ ]mana|gimana|bagaimana|(sudah|udah) * belum
  (bisa|ada|terima) ...40 <needs._question_tag>|(bisa|ada) !(...30 /\d/)/[^,.;!?]{1,30}(?=\?)/

note: |
  catatan[nya][ (untuk|buat) *] : {value: <remainder>}
  {value: <driver_instruction>[<remainder>]}
driver_instruction: |
  [jangan |tolong ](pencet|tekan|bunyikan) bel*|(titip|taruh|taro)* (di|ke) (satpam|pos|depan|pagar|lobi|resepsionis)
  (telepon|telpon|kabari|wa) (kalau|kalo) (sudah|udah|sampai)
note_end: /[,.;] /(dan|sama|tambah)
note_removal: "[tolong ]hapus catatan[nya][ (ya|dong|aja)][.|!]"

phone: <en>
phone_label: |
  [bisa ](dihubungi|hubungi saya) di
  [(no[.]|nomor|nomer) ](hp|wa|whatsapp|telp[.]|tlp|telepon|telpon|kontak)[nya|ku]<copula>
  (nomor|nomer|no[.])[nya|ku]<copula>

payment: "[(bayar|pembayaran)[nya][:] ][(pakai|pake|dengan|via|secara) ]<payment_method>"
payment_method: |
  {online: online}|{cash: tunai|cash|cod}|{card: kartu[ (kredit|debit)]|debit}

tip: "[(tambah|kasih) ]tip[s][:] <tip_size>|tanpa tip[s]"
tip_size: |
  [rp ]{value: /\d{1,7}(?![.,]?\d)/}[/ ?/{percent: /%/|persen}]!( (ribu|rb|k))

address: <en>
address_end: /(?=[ ,.;]*(?:\0|$|\b<next_clause>\b)|[;!?])/
next_clause: ya|dong|kak|atas nama|/a[.\/]n/|nama[nya]|makasih|terima kasih|aja|saja
delivery_address: <delivery>[ (aja|saja|ya)][/ \0/] ke [alamat][:] <address>
labelled_address: |
  (alamat[nya|ku][ pengiriman]<copula>|(saya|aku) tinggal di|rumah saya di) <address>
bare_address: <en>
street_address: |
  [(ke|di) ]/(?<!\w)/{value: <street_type>/\.? (?!kaki)[^\0]{3,120}?/}<address_end>
street_type: jalan|jl|jln|gang|gg|komplek|kompleks|perum|perumahan|apartemen

method: |
  [{negated: bukan|jangan|<needs._not> [usah|jadi|perlu]} ]({pickup: <pickup>}|<delivery>)
pickup: |
  (ambil|diambil|jemput|dijemput) (sendiri|langsung|di (tempat|resto*|toko|warung|sana|outlet))
  diambil|dijemput|(saya|aku|sy|nanti) (ambil|jemput) &($|/\0/|aja|saja|ya|ke sana)|ambil &(/\0/|(aja|saja) $)
  pick[ ]up|take[ ]away|[di]bawa pulang|(saya|aku) (mampir|ke sana|datang)|/^/[di]bungkus &([aja|saja] $)
delivery: "[di[ ]](antar|anter)[kan|in]|di[ ]kirim[kan]|kirim &(ke|aja ke|saja ke)|deliver[y]|pesan antar"

labelled_name: |
  <name_label>/(?<=[ :])/{value: <person_names.name>}
name_label: ([atas ]nama[nya|ku| penerima| pemesan]<copula>|/a[.\/]n\.?/)/ ?/
name_prefix: ^ (saya|aku)/ /
dangling_conjunction: /^/<and>|<and>/$/

filler: |
  dan|tapi|sama|ya|iya|yah|dong|deh|sih|nih|kok|saja|juga|dulu|kak|ka|mas|mbak|bang|pak|bu|min|tolong
  makasih|terima|kasih|ok|oke|baik|eh|oh|maaf|tidak|salah|ralat|saya|kami|mau|ingin|minta|bisa|boleh
  nanti|untuk|buat|ke|di|pakai|dengan|yang|jadi|ganti|diganti|ubah|kalau|begitu|sekitar|siap|sampai
  datang|ambil|kirim|rumah|kantor|sini|sana|sendiri|pesanan|pesanannya|makanannya|bayar|bayarnya|nama
  alamat|alamatnya|nomor|nomornya|jam|jamnya|waktunya|benar|baru|halo|suami|istri|anak|teman|tempat
rejected_value: bukan [jam|nomor] /\d[\w:.]*/
order_completion: (itu|segitu) (aja|saja)
clause_separator: /[,;.!\n](?=\s+\S)/|dan|tapi
other_request: (batal|staf|admin|komplain|refund|hapus|menu|keranjang|checkout)*

address_mention: alamat*|kode pos
phone_mention: nomor*|nomer*|telepon*|hp
name_mention: nama*
time_mention: jam*|waktu*
