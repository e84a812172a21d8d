# How customers give the code of a promotion.

explicit_cue: (indirim|promosyon|kampanya|kupon) kod(u|um|unu)|kupon[um|u]
cue: <explicit_cue>|kod[u|um|unu]
other_code: (posta|kapı|alan|ülke) kod*

cue_before: <cue> [var] [/[:,=]/] [/["“'‘]/]
explicit_cue_before: <explicit_cue> [var] [/[:,=]/] [/["“'‘]/]
lead_in: "[ve|bir de] [<cue_before>]"
remark: ^[<cue>] (kullan*|uygula*|geçerli|çalış*)
other_request: tamamla*|gel al|teslim*|adım|telefon*|adres*|nakit|menü*|sepet*|/\d+/
filler: ^((merhaba|tamam|evet|lütfen|ve|var|kullan*|uygula*|istiyorum|<cue>) [/\W+/])~6$

removal_of_all: ^<cue> (kaldır|sil|iptal et|kullanma)*$
offers: kampanya*|indirim*|fırsat*|promosyon*
