# A yes, a no or a request to wait, with nothing else in the message.

yes_word: |
  evet|evt|e|he|hı|tamam|tamamdır|tmm|tm|ok|okey|okay|olur|peki|tabii|tabi|elbette|aynen|doğru[dur]
  onay|onayla|onaylıyorum|onaylıyoruz|onayladım|onaylayın|onaylandı|uygun[dur]|uyar|kabul|süper|harika
  mükemmel|güzel|kesinlikle|olsun|yes|👍|✅|👌
yes_phrase: |
  devam [et|edin|edelim]|gönder[in|ebilirsin|ebilirsiniz] [gitsin]|yolla[yın]|neden olmasın|sorun yok
  siparişi (ver|verin|geç|geçin|oluştur)
switch_verb: geç[elim]|boşalt|[sepeti] boşalt
switch_phrase: <switch_verb>|<yes_phrase>
no_word: |
  hayır|hyr|yok|yo|olmaz|istemiyorum|istemem|kalsın|yanlış|değil|dur|onaylamıyorum|gönderme|no|❌
pause: |
  (bir|bi|1|iki) (saniye|sn|dakika|dk)|bekle[yin]|dur (bakayım|bi)|bakıyorum|(sorayım|bakayım|düşüneyim)

filler: |
  lütfen|teşekkürler|teşekkür|ederim|tşk|sağ|ol|olun|sağol|sağolun|çok|her|şey|herşey|hepsi|bu|öyle|ki
  siparişi|siparişimi|sipariş|bilgiler|bana|görünüyor|abi|usta|kardeşim|kanka|eminim|hocam|efendim|inşallah|bismillah|hadi
  o|zaman|🙏|😊|🙂
no_filler: <filler>|henüz|şimdi|şimdilik|gerek|doğru
pause_filler: <filler>|pardon|tamam|hmm|eşime

question: /m[iu](d[iu]r|s[iu]n([iu]z)?|y[iu][mz])?/
polite_refusal: böyle iyi
closing: teşekkür*|sağ ol*|sağol*|tşk|bu kadar
explicit_yes: evet|evt|lütfen|tabi[i]|olur|onay*

reservation: |
  ama|fakat|ancak|yalnız|sadece|hariç|yerine|aslında|eğer|önce|sonra|bekle|dur|belki|galiba|sanırım
  herhalde|emin değil*|bir de|ayrıca|daha|unuttum|iptal|değiş*|/\w+m[iu]yor\w*/|değil|hayır
negation: hayır|yok|değil|kalsın|istemem|istemiyorum|böyle iyi
addition: ve|bir de|ekle*|daha|ekstra
farewell: görüşürüz|görüşmek üzere|bekliyorum|bekliyoruz|kolay gelsin
clause_separator: <en>
food_noun: yemek
