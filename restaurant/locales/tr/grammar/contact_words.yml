# Words that distinguish a name or an address from a sentence.

speech: |
  ben|benim|bana|biz|sen|siz|bu|şu|ne|neden|niye|nasıl|nerede|kaç|hangi|mi|mu|misin|misiniz|miyim|var
  yok|değil|evet|hayır|tamam|olur|olsun|olmasın|lütfen|teşekkürler|teşekkür|sağol|pardon|aslında|ama
  çünkü|belki|istiyorum|istemiyorum|bilmiyorum|ekle|çıkar|sil|iptal|değiştir|onayla|onaylıyorum|bekle
  dur|yardım|menü|sepet|sepetim|sipariş|siparişi|siparişim|aynı|yanlış|merhaba|selam|dakika|saniye
  sonra|yarın|bugün|şimdi|hemen|teslimat|gel al|gelip|alacağım|nakit|kart|kartla|checkout|ok
not_in_name: |
  ve|veya|ile|için|da|de|bir|iki|üç|tane|daha|telefon|telefonum|tel|numara|numaram|numarası|cep|adres
  adresim|isim|ismim|adım|adına|saat|helal|vegan|eve|adrese|paket|ödeme|kapıda|kendim|bitti|devam
given_name: can|deniz|barış|umut|gül|bahar|yağmur|güneş|ışık|nur|ali|ata|ada|ay|su|emin|kara|bal|ece

street_type: <details.street_type>|meydanı|<en>
ambiguous_street_type: no|daire|kat|blok|site|yolu|otel|plaza|hastanesi|kampüsü|yurdu
street_suffix: <en>
direction: kapı*|kat|zil*|giriş*|karşısı*|yanı*|arkası*|üstü*|köşe*
