# The phrases that structure an order. `word_order` in locale.yml moves them before their object.

_you: misin|misiniz|musun|musunuz
_can: miyim|miyiz
_wish: istiyorum|istiyoruz|isterim|istiyom|istiyor
_refusal: |
  olmasın|olmadan|olmayacak|olmayan|hariç|yok|istemiyorum|istemiyoruz|istemem|istemez|istemiyor
  istemedim|istememiştim|koyma|koymayın|koymayınız|koymadan|koymasın[lar]|konmasın|konulmasın
  koyulmasın|katma[yın]|ekleme[yin]|eklenmesin|atma[yın]|gelmesin|gerek yok|sevmiyor[um|uz]|sevmem|sevmez
  (koymaz|eklemez) <_you>|koymayalım|almayayım|almayalım|olmazsa
_make: yap|yapın|yapalım|yapsana|yapar <_you>|yapabilir (<_you>|<_can>)|yapsak|yaparsan[ız]

ordinal: |
  ilk|ilki|ilkini|ilkinden|birinci[si|sini|yi|den]|ikinci[si|sini|yi|den]|üçüncü[sü|sünü|yü]
  dördüncü[sü|sünü|yü]|beşinci[si|sini|yi]|sonuncu[su|sunu|yu]

some: biraz da
the: bu|o
more: daha|aynısından|aynısı[nı]|aynından
other: diğeri[ni|ne]|öbürü[nü|ne]|öteki[ni|si]|diğerleri[ni]|kalanı|kalanlar[ı]|gerisi|geri kalanı
of_them: tanesi[ni|ne|nde]|tanesi de|porsiyonu
each: |
  (ikisi|ikisini|ikisine|ikisinde|ikisinden|üçü|üçünü) de|her ikisi[ni|ne] [de]
  hepsi[ni|ne|nde|nden]|her (biri|birine|birinden)|kişi başı|herkese
it: onu|bunu|şunu|ondan|bundan|şundan|onları|bunları|onlardan|bunlardan|ona|buna
ones: olan[ı|dan]
possessive: benimki[ni|ne|si]
twice: iki katına çıkar
times: x|×|çarpı

and: |
  ve|+|artı|bir de|birde|bide|bir tane de|bir tanede|ayrıca|yanına|yanında|ek olarak|sonra|hem
or: veya|ya da|yada|yahut|yoksa|\/
comma: <en>
stop: <en>
but: ama|fakat|ancak|lakin
with: ile|la|le|with
of: arasından
to: olarak

not: <_refusal>|suz|değil [de]|without
extra: |
  ekstra[dan]|ilave[ten]|bol|bolca|bol bol|duble|double|fazla[dan]|çok|daha (fazla|çok)|biraz (daha|fazla)
light: az|azıcık|biraz|hafif|daha az|çok az|biraz az
plain: sade|düz
only: sadece|yalnız[ca]|sırf|toplam[da]

want: |
  <_wish>|istiyordum|isterdim|istedim|isteyecektim|alayım|alalım|alırım|alırız|alacağım|alacağız
  alıcam|alcam|alim|alıyım|alıyorum|alabilirim|alsam|alacaktım|(alabilir|isteyebilir) <_can>
  (almak|eklemek|söylemek|yemek|içmek|denemek|sipariş (etmek|vermek)) <_wish>|söyleyeyim|söyleyelim
  sipariş (edebilir|verebilir) <_can>|sipariş (edeyim|ediyorum|vereyim|edeceğim|vereceğim)
  rica (ediyorum|ederim|etsem|edeyim|edeceğim|edicem)|rica edebilir <_can>|lazım|deneyeyim|içeyim|yiyeyim|çekti
  ekle[yin|yelim|sene|yiver|nsin]|ver[in|sene]|gönder[in|sene|iver]|yolla[yın|sana]|getir[in|sene]
  koy[un|alım|sana]|yaz[ın]|hazırla[yın]|sar[ın]|at|gelsin|ilave (et|edin|edelim)|artır|arttır
  (ekler|verir|gönderir|yollar|getirir|koyar|yazar|hazırlar|sarar|ilave eder) <_you>
  (ekleyebilir|verebilir|gönderebilir|getirebilir|koyabilir) (<_you>|<_can>)
  eklermisin[iz]|alabilirmiyim|verirmisin[iz]|gönderirmisin[iz]|unuttum|unutmuşum|unutma[yın]
remove: |
  çıkar[ın|alım|sana|t|tın|talım]|çıksın|sil[in|elim|sene|insin]|kaldır[ın|alım]|azalt[ın|alım]
  çıkarıp|silip|kaldırıp|iptal edip|eksilt|düş|düşür|indir|kalsın|boş ver|boşver|<word_order.prohibition>
  iptal [et|edin|edelim|olsun|ediyorum]|(çıkarmak|silmek|kaldırmak|iptal etmek) <_wish>
  (çıkarır|çıkartır|siler|kaldırır|azaltır|iptal eder) <_you>|çıkarırmısın[ız]
  (çıkarabilir|silebilir|kaldırabilir|iptal edebilir) (<_you>|<_can>)
change: |
  değiştir[in|elim|sene]|değişsin|çevir[in|elim]|güncelle|(değiştirir|çevirir) <_you>
  değiştirebilir (<_you>|<_can>)|değiştirmek <_wish>
correct: |
  pardon|aslında|yok yok|hayır|dur|ay|vazgeçtim|vazgeçtik|fikrimi değiştirdim|özür dilerim
  kusura (bakma|bakmayın)|yanlış (oldu|yazdım|söyledim|anladın)|yanlışlık oldu|düzeltme|daha doğrusu
instead: (onun|bunun) yerine
instead_of: yerine
undo: geri (al|alın|alır <_you>)|son (işlemi|değişikliği) geri al|eski haline (getir|döndür)
clear: |
  (sepeti|sepetimi) [tamamen] (boşalt[ın]|temizle[yin]|sıfırla[yın]|sil[in])
  (hepsini|her şeyi|herşeyi|tümünü) (sil[in]|çıkar[ın]|kaldır[ın])|(baştan|sıfırdan) başla[yalım]
again: |
  (geçen seferki|geçenki|dünkü|önceki|son) (gibi|siparişin aynısı[nı]|siparişimin aynısı[nı])
  geçen seferkinin aynısı[nı]|her zamankinden|[son|önceki] (siparişi|siparişimi) tekrarla
note: not|notum|mutfağa not

ask: |
  mi|mu|midir|mudur|<_you>|<_can>|var mı|varmı|yok mu|ne|neler|nedir|nelerdir|neleriniz|hangi
  hangisi[ni]|hangileri|nasıl|neden|niye|nerede|nerde|kim|kaç|kaça|kaçta|ne (kadar|zaman)|nekadar
  (sipariş|siparişin|siparişimin) durumu[nu]|ne durumda
  fiyatı[nı]|göster|gösterir <_you>|öner|önerir <_you>|önerirsin[iz]|tavsiye
  (öğrenmek|bilmek|sormak|görmek) <_wish>|(öğrenebilir|görebilir|bakabilir) <_can>
  (siparişi|siparişimi|sipariş) iptal [et|edin|etmek <_wish>|eder <_you>]
checkout: |
  checkout|(siparişi|siparişimi) tamamla[yalım|yın]|ödemeye geç[elim]
  (hepsi|şimdilik) bu kadar|bu kadar
other_domain: |
  alışveriş (listesi|listeme|listesine)|listeme|tarifi[ni]|alarm|takvim[e|ime]|hatırlat|rezervasyon
  nasıl yapılır

on_the_side: ayrı [olarak|gelsin]|ayrı (kapta|kutuda)|kenarda
unit: dilim|top|kaşık|shot|ölçek
container: |
  tane|adet|tanecik|tn|porsiyon|pors|bardak|şişe|kutu|kase|tabak|fincan|paket|parça
measure: ml|cl|lt|litre|litrelik|gr|gram|kg|kilo|cm
other_unit: kişi|kişilik|kişiyiz|dakika|dk|lira|tl|liralık
size: |
  küçük|orta|büyük|normal|ufak|küçüğü[nü|nden]|büyüğü[nü|nden]|standart|mega|jumbo|mini
  (daha|en) (küçük|büyük|ucuz|pahalı)|en (küçüğü|büyüğü|ucuzu|pahalısı)

filler: |
  yi|i|u|ye|ya|e|a|dan|den|ten|tan|nin|in|nda|ki|da|de|olsun|oldu|olacak[tı]|olabilir mi|<_make>
  içine|içinde|içindeki|üstüne|üstünde|üzerine|üzerinde|arasına|boy|boyu|sayısı[nı]|adedi[ni]
  lütfen|lutfen|ltf|please|zahmet olmazsa|sana zahmet|size zahmet|bir zahmet|mümkünse|mümkün mü
  olur mu|olursa|sevinirim|iyi olur|yeter|yeterli|[çok] teşekkür (ederim|ederiz)|[çok] teşekkürler
  tşk|sağ ol[un]|sağol[un]|eyvallah|merhaba[lar]|mrb|selam[lar]|slm|selamün aleyküm|selamünaleyküm
  günaydın|iyi (günler|akşamlar|çalışmalar)|kolay gelsin|hayırlı işler
  evet|tamam|tamamdır|tmm|ok|peki|olur|şey|yani|hmm|ee|ha|hadi|haydi|acaba|şimdi|şimdilik|artık|hemen
  o (zaman|halde)|öyleyse|bari|madem|neyse|bir şey daha|son olarak|önce|hiç|sakın|kesinlikle|bence
  ben|biz|bana|bize|benim için|bizim için|kendime|canım|bugün|bu (akşam|sefer)|için
  abi|abla|usta[m]|hocam|kardeş[im]|kanka|reis|şef[im]|efendim
  sepete|sepetime|sepetten|sepetimden|sepetteki|siparişe|siparişime|siparişten|siparişimden|listeden
  demiştim|dedim|istemiştim|demek istedim|eklediğim|güzel|taze|şöyle|tek|oradan|ordan|affedersiniz
