# What only staff can act on, although it resembles an order or a pickup time.

problem: |
  (soğuk|yanlış|eksik|bayat|yanık|çiğ|dökülmüş) (geldi|gelmiş|çıktı|gönder(diniz|mişsiniz))
  (unutmuş|koymamış|göndermemiş)(sunuz|sınız|lar)|demiştim ...40 (geldi|gelmiş)
praise: harika*|lezzetli*|güzeldi|mükemmel*

delay: gecik(eceğim|iyorum|eceğiz)|geç kal(acağım|ıyorum|dım)|trafikte*
arrival: kapıdayım|dışarıdayım|yoldayım|^ [ben] geldim $
other_request: iptal|hazır mı|ne (zaman|kadar)|nerede
