# How customers ask for a suggestion. The English file describes the format.

_number: "0"
_money: ¤

mode usual: langganan|yang biasa saya pesan|favorit saya
mode new: baru|belum pernah
mode different: beda|berbeda|unik|kejutan
mode popular: populer|laris|terlaris|laku|favorit|andalan[nya]|best seller|bestseller
more: lain|lainnya|lagi dong
among: mana yang|di antara
new_request: rekomendasi[nya]|rekomendasikan|saran|sarankan|saranin
similar: mirip|seperti|kayak|sejenis
pairing: (cocok|cocoknya|pas|enaknya) (sama|dengan|untuk|buat)|pendamping|temannya
pairing postfix: (cocok|cocoknya|pas|enaknya) (sama|dengan|pakai) (apa|minum|minuman)
preference: saya suka|saya doyan

not: tidak [terlalu|suka|mau|pakai|bisa]|jangan [terlalu|yang]|tanpa|bukan|selain|kurang
or: atau
and: dan
stop: tapi
ignored: tidak (tahu|tau)|makanan|menu|hidangan

taste sweet: manis
taste salty: asin
taste sour: asam|asem|kecut
taste bitter: pahit
taste salty umami: gurih
spicy: pedas

meal breakfast: sarapan|sahur
meal lunch: makan siang
meal dinner: makan malam|buka puasa|berbuka
meal snack: camilan|cemilan|ngemil|jajanan
course main: makanan (utama|berat)|kenyang|mengenyangkan
course starter: pembuka
course side: lauk
course dessert: penutup|pencuci mulut|dessert
course drink: minuman[nya]|minum[nya]|segar|seger|haus
temperature cold: minuman [yang] dingin
temperature hot: minuman [yang] (hangat|panas)
light: ringan
light healthy: sehat|diet

diet vegetarian: vegetarian|(tanpa|tidak pakai) daging
diet vegan: vegan
diet halal_only: halal

high: tinggi|banyak
low: rendah|sedikit
nutrient protein_g: protein
nutrient fat_g: lemak|berlemak|berminyak
nutrient carbohydrate_g: karbo|karbohidrat
nutrient calories: kalori

cheap: murah|termurah|hemat|terjangkau|tidak [terlalu] mahal
expensive: paling mahal|termahal
cheaper: lebih murah|kemahalan|terlalu mahal
under: (di bawah|dibawah|kurang dari) (<_number>|<_money>)
budget: <_money>|(budget|bujet|anggaran|maksimal|uang) [saya] (<_number>|<_money>)
for: (untuk|buat) <_number> [orang]|<_number> orang
children: anak [anak|kecil]|bocil|balita

food fish: ikan
food seafood: seafood|makanan laut
food meat: daging
