# Phrases that decide an intent before the classifier. Each rule is named after its intent.

recommend: (ne|neler|hangisini|şey|şeyler) (öner*|tavsiye)|öneriniz|tavsiyeniz
show_cart: sepet(te|imde) (ne|neler)|^ toplam [tutar] (ne kadar|kaç *) [oldu|tuttu|etti] $
order_status: |
  sipariş(im|imiz) (nerede|nerde|ne durumda|ne zaman|hazır mı|yolda mı)
  <placed_orders.receipt> !(*~2 öde*)
ask_dish: (acı|acılı) mı
