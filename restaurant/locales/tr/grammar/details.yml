# Checkout details within a message. The English file describes each rule.

cue: |
  <street_type>|adres*|ad(ım|ı|ına)|is(im|mim)|tel[efon]*|numara*|/\w{0,9}\d{3}/*|zil*|not|notu|kurye*
  <pickup>|<delivery>|nakit*|kart*|online|saat*|/\d{1,2}[:.]\d\d/*|dakika*|dk|buçuk*|yarın*|akşam*
  öğle*|sabah*|<times.weekday>|/\d{1,2}'?[dt][ae]/|kala|geçe|hemen|en kısa|bahşiş
checkout_request: checkout|bu kadar|hepsi bu|sipariş* (tamamla|onaylamak)*|ödemeye geç*

and: ve
copula: "[ da| de][ ][:]"
remainder: <en>

question: /(?:^|[,.;!?] ?)[^,.;!?]{0,80}?/<_question_word>/[^,.;!?]*/
_question_word: |
  var mı|varmı|/\w+yor ?m[iu]\w*/|ne kadar|kaç|kaça|kaçta|nere*|nedir|neden|niye|ne zaman|açık mı*
  ödeyebilir mi*|geçer* mi|ne $

note: |
  [sipariş |kurye[ye] |mutfağa ]not[u|um] : {value: <remainder>}
  {value: <driver_instruction>[<remainder>]}
driver_instruction: |
  zil[i|e] (çalma*|basma*|bozuk|çalışmıyor|çal[ın])|kapı[ya|nın önüne] bırak*|kapı (şifresi|kodu)
  (gelince|geldiğinizde|varınca) [beni] ara*|güvenliğe bırak*
note_end: /[,.;] /(ve|bir de|ayrıca)
note_removal: "[lütfen ]not(u|umu) (sil|kaldır|çıkar)*[ lütfen][.|!]"

phone: "[bana ]<en>[ numara(dan|sından|yı)[ (ulaş|ara)*]]"
phone_label: (tel[efon][um|u]|cep [telefonu[m]]|gsm|numara[m]|irtibat)[ numara(m|sı)| no]<copula>

payment: |
  [ödeme[yi][:] ][kapıda ]<payment_method>[ (ile|olarak)][ (öde*|olsun|olacak)]
payment_method: |
  {online: [kartla ](online|internetten)}|{cash: nakit[le]}|{card: [kredi |banka ]kart[ı][yla|la]}

tip: <tip_size> bahşiş[ (ekle|bırak)*]|bahşiş[:] <tip_size>|bahşiş (yok|olmasın)
tip_size: |
  [{percent: /%/|yüzde}/ ?/]{value: /\d{1,7}(?:,\d\d?)?(?![.,]?\d)/}[/ ?/(₺|tl|lira|€|euro)]

address: <en>
address_end: /(?=[ ,.;]*(?:\0|$|\b<next_clause>\b)|[;!?])/
next_clause: |
  lütfen|adresine|teşekkür*|[benim ]adım|ismim|isim|gönder*|getir*|gelsin|yolla*
delivery_address: |
  (<delivery>|şuraya (gönder|getir)*)[,] [adres*]<copula> &(...60<street_type>)<address>
  /(?<![^\0,])[ ]?/&(...80 adresine)!(...80 (istiyorum|ve)) <address>
labelled_address: "[teslimat |yeni |ev ]adres[im|imiz|i]/\\b/[ şu]<copula> <address>"
bare_address: <en>
# The name of a street precedes its type. It may have two words at the start of a clause.
street_address: |
  {value: (/(?<![^\0,:])(?: ?[^\W\d]+\.? )/|/(?<!\w)/)/\w+\.? /<street_type>/\b[^\0]{0,120}?/}<address_end>
street_type: mah[alle|allesi]|mh|sok[ak|ağı]|sk|cad[de|desi]|cd|bulvar[ı]|blv|sitesi|apt|apartmanı

method: |
  ({pickup: <pickup>}|<delivery>)!( (ücret|süre|adres|saat)*)[ {negated: değil|istemiyorum|olmasın}]
pickup: |
  gel al|gelal|al götür|pick[ ]up|take[ ]away
  [kendim|kendimiz|ben|biz] (gelip|uğrayıp|geçerken) [kendim|ben] [teslim] al*
  (kendim[iz]|restorandan|dükkandan|oradan|sizden|şubeden|elden) [gelip] [teslim] al*
  almaya gel*|teslim al(acağım|ırım|ayım)|kendim gel*
delivery: |
  (eve|evime|adrese|adresime|ofise|iş yerine) [teslim*|servis*|gelsin|getir*|gönder*|yolla*]
  paket servis*|teslimat|teslim edin|kurye (ile|getirsin)|kuryeyle|siz getirin|delivery

labelled_name: |
  <name_label>/(?<=[ :])/{value: <person_names.name>}
  /(?<![^\0,])[ ]?/[sipariş[i] ]{value: <person_names.name>} adına
name_label: "[benim ](adım|ismim|isim|ad soyad|adı|ad)/\\b/<copula>/ ?/"
name_prefix: ^ ben/ /
dangling_conjunction: /^/<and>|<and>/$/

filler: |
  ve|ama|da|de|ile|için|olsun|olacak|olarak|olur|mu|lütfen|teşekkürler|teşekkür|ederim|tamam|peki|ok
  evet|hayır|yok|pardon|aslında|yerine|o|zaman|ben|biz|benim|bana|bize|siz|bu|şu|onu|ya|artık|mümkünse
  istiyorum|isterim|istiyoruz|yap|yapın|yapalım|değiştir|değiştirin|yaz|yazın|alayım|alırım|alacağım
  gelsin|gelirim|geleceğim|gönder|gönderin|getir|getirin|yolla|hazır|hazırlayın|teslim|edin|et|gibi
  gönderir|getirir|misin|misiniz|alabilir|miyim|olabilir|mi|sipariş|siparişi|siparişim|siparişimi
  adına|adres|adresi|adresim|adresine|isim|ismi|telefon|numara|numaram|numarası|saat|saati|yanlış|doğru
  doğrusu|yeni|ödeme|kapıda|eşim|oğlum|kızım|kardeşim|arkadaşım|alacak|merhaba|selam
rejected_value: /\d[\w:.']*/ (değil|yerine)
order_completion: bu kadar|hepsi bu
clause_separator: /[,;.!\n](?=\s+\S)/|ve|ama
other_request: (iptal|yetkili|personel|şikayet|iade|unut|sil|menü|sepet|tamamla)*

address_mention: adres*|sokak|daire*
phone_mention: telefon*|numara*
name_mention: isim|ismi*|ad(ı|ımı)
time_mention: saat*|geç|erken
