# How customers ask for a suggestion. The English file describes the format.
# `free` and the `postfix` cues follow their trait.

_number: "0"
_money: ¤
_not: olmayan|olmasın|sevmem|sevmiyorum|istemiyorum|yemem|yiyemem|değil

mode usual: her zamanki|favorim|favorilerim
mode new: yeni|denemediğim
mode different: farklı|değişik|sürpriz|şaşırt
mode popular: popüler|meşhur|en çok (satan|satılan|satılıyor|tercih edilen|sevilen)|çok satan
more: başka|diğer|daha başka
among: hangisi[ni]|bunlardan
new_request: öner|önerirsin[iz]|önerir|öneri|öneriniz|tavsiye
similar postfix: gibi|benzer|benzeyen|tarzı
pairing postfix: yanına|yanında|ile ne|ile iyi
preference: severim|seviyorum|bayılırım

free: <_not>|hariç|dışında
or: veya|ya da
and: ve
stop: ama|fakat
ignored: bilmiyorum|bilemedim|fark etmez|yemek|bir şey[ler]

taste sweet: tatlı bir şey[ler]|şekerli
taste salty: tuzlu
taste sour: ekşi|mayhoş
taste umami: umami
spicy: acı|acılı|baharatlı
mild: acısız|az acılı|(acı|acılı|baharatlı) <_not>|baharatsız

meal breakfast: kahvaltı[lık|ya|da]|sahur[a|da]
meal lunch: öğle[n]|öğle (yemeği|yemeğine)
meal dinner: akşam[a]|akşam (yemeği|yemeğine)|iftar[a|da|lık]
meal snack: atıştırmalık
course main: ana yemek|doyurucu
course starter: başlangıç|meze
course side: garnitür
course dessert: tatlı [olarak]|tatlılardan
course drink: içecek|içsem|içeyim|serinletici
temperature cold: soğuk [bir] içecek
temperature hot: sıcak [bir] içecek
light: hafif
light healthy: sağlıklı|diyet

diet vegetarian: vejetaryen|vejeteryan|etsiz|et <_not>
diet vegan: vegan
diet halal_only: helal

high: yüksek|bol
low: düşük|az
nutrient protein_g: protein[li]
nutrient fat_g: yağlı|yağsız
nutrient carbohydrate_g: karbonhidrat[lı]
nutrient calories: kalori[li]

cheap: ucuz|en ucuz[u]|uygun fiyatlı|hesaplı|ekonomik|pahalı <_not>
expensive: en pahalı[sı]
cheaper: daha (ucuz|uygun|hesaplı)|çok pahalı
under: (<_number>|<_money>) (altı|altında)
budget: <_money>|(bütçem|en fazla|en çok) (<_number>|<_money>)
for: <_number> (kişi|kişilik|kişiyiz)
children: çocuk[lar]|çocuğa|çocuğum|çocuklara

food fish: balık[lı]
food seafood: deniz (ürünü|ürünleri)
food meat: et|etli
