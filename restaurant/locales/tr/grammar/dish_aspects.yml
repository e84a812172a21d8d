# What a question asks about a dish. The longest phrase wins.

price: |
  ne kadar|nekadar|kaç (para|lira|tl|euro)|kaça|fiyat[ı|ını|ları|lar]|ücret[i|li|siz]|tutar|pahalı
  bedava
portion: |
  kaç (kişilik|gram|tane|adet|parça|dilim|cm)|ne kadar büyük|porsiyonu|doyurur|doyurucu|büyüklüğü
heat: acı mı|acılı mı|acı mıdır|baharatlı|acılığı|ne kadar acı
stock: |
  var mı|varmı|var mıdır|yok mu|kaldı mı|bulunur|bulunuyor|mevcut|satıyor|yapıyor musunuz|bitti mi
ingredients: |
  içinde (ne|neler)|içindekiler|içeriği[nde]|malzeme[si|leri|ler]|neyden|nelerden|neyle
difference: fark[ı]
unrecorded: kafein[li]

which: hangi|hangisi|hangileri|neler|nelerdir
opinion: güzel|iyi|lezzetli|popüler|taze
