# Questions about a placed order, and requests to cancel one or to erase personal data.

order_number: |
  (#|sipariş (no|numarası|numaram)[:]) {number: /[0-9]{1,20}/}
  {number: /[0-9]{1,20}/} (numaralı|nolu|no'lu)
repeated_order_number: <order_number>
duplicate: iki (kez|kere|defa)|çift|mükerrer
receipt: fiş[i|imi]|makbuz*|fatura*
order_history: siparişlerim*|geçmiş*|önceki|eski
wait_time: ne (zaman|kadar sür*)|kaç dakika*

cancel_verb: iptal|sil|silin|unut|vazgeç*
withdrawal: |
  iptal (etme|etmeyin|olmasın|edilmesin|etmek istemiyorum|istemiyorum)|silme|silmeyin|unutma
  kalsın|şaka*|hala istiyorum
late_withdrawal: dur|bekle|hayır|boş ver|henüz değil

wants_nothing: hiçbir şey istemiyorum|sipariş vermek(ten vazgeçtim| istemiyorum)
whole_order: sipariş*|hepsi*|her şey*|tüm*|tamamı*|sepet*
enquiry: nasıl|(edebilir|olur|mümkün) (mi*|mu)
forget_it: boş[ ]ver

consent_verb: iptal [et|edin|olsun|ediyorum]|sil|silin|boşalt|beni unut|sor[un]
consent_word: evet
order_reference: iptal|boşalt|sipariş*

personal_data: veri*|bilgi*|hesab*|kayd*|kayıt*|kvkk|kişisel|adres*|numara*|geçmiş*|beni|hakkımda*
erasure_request: beni unut[un]|(verilerimi|bilgilerimi|hesabımı) sil[in]
