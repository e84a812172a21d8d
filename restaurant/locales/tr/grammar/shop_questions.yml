# Questions about the restaurant itself.

hours: açık*|açıl*|kapa(n|l)*|çalışma saat*|kaça kadar|mesai*
delivery: teslimat*|servis*|kurye*|getir*|minimum|en az|gel al
payment: öde*|nakit*|kart*|kredi|pos
wait: ne kadar sür*|kaç dakika*|ne zaman (gelir|hazır)|yoğun*
ahead: ileri*|önceden|yarın için|yarına|sonrası için
location: nerede*|nerde*|adres*|konum*|telefon*|numara*|yeriniz

deals: kampanya*|indirim*|promosyon*|kupon*
tables: masa*|rezervasyon*|oturacak
catering: toplu (sipariş|yemek)*|catering|düğün*
wifi: wi[ ]fi|internet
parking: otopark*|park yeri|vale
access: tekerlekli sandalye*|engelli*

booking: masa ayırt*|rezervasyon yap*
details_purpose: |
  (telefon|numara|adres|ism|adım)* ...20 (neden|niye|ne için|şart mı|gerekli mi|vermek istemiyorum)
  (neden|niye) ...20 (telefon|numara|adres|ism)*|^(neden|niye)$
total_with_delivery: (teslimat|kurye|servis)* (dahil|ile|birlikte)
