# How customers give the code of a promotion.

explicit_cue: kode (promo|diskon|voucher|kupon)[nya]|voucher[nya]|kupon[nya]
cue: <explicit_cue>|kode[nya]
other_code: kode (pos|pintu|area|negara|qr)

cue_before: <cue> [saya] [/[:,=]/] [/["“'‘]/]
explicit_cue_before: <explicit_cue> [saya] [/[:,=]/] [/["“'‘]/]
verb: pakai|pake|gunakan|masukkan
lead_in: "[dan|sama] [saya|aku] [mau|bisa] [punya|ada|<verb>] [<cue_before>]"
remark: ^[<cue>] [masih] (berlaku|bisa)
other_request: check[ ]out|ambil|antar*|diantar|nama|nomor|alamat|tunai|menu|keranjang|/\d+/
filler: ^((halo|ok|oke|ya|dong|kak|tolong|dan|<lead_in> <cue>) [/\W+/])~6$

removal: hapus|batalkan|tanpa|(jangan|<needs._not> jadi) (pakai|pake)
removal_before: <removal> [<cue>]
removal_of_all: ^[tolong] <removal> <cue> [ya|dong]$
offers: promo*|diskon*
