# Turkish food words, in addition to the English ones. The English file describes each list.

synonyms:
  - kola, cola, coca cola, koka kola
  - patates kızartması, patates, kızarmış patates, cips, fries
  - hamburger, burger
  - kaşar, kaşar peyniri
  - maden suyu, soda
  - şalgam, şalgam suyu
  - çiğ köfte, çiğköfte
  - fırın sütlaç, fırında sütlaç
  - kuru fasulye, kurufasulye
  - antep fıstığı, fıstık
  - büyük, büyük boy, large
  - küçük, küçük boy, ufak, small
  - orta, orta boy, medium
  - litre, lt, l
  - adet, parça
  # For a menu in English.
  - tavuk, chicken
  - kuzu, lamb
  - dana, beef
  - balık, fish
  - pilav, rice
  - çorba, soup
  - salata, salad
  - mercimek, lentil
  - dürüm, wrap
  - ekmek, bread
  - peynir, cheese
  - soğan, onion
  - domates, tomato
  - turşu, pickle
  - marul, lettuce
  - sarımsak, garlic
  - mantar, mushroom
  - zeytin, olive
  - sos, sauce
  - su, water
  - çay, tea
  - kahve, coffee
  - süt, milk
  - limonata, lemonade
  - kebap, kebab

similar_foods:
  - kola, pepsi, gazoz
  - dürüm, döner, tantuni
  - baklava, künefe, kadayıf

courses:
  - tatlılar, desserts
  - içecekler, meşrubatlar, drinks
  - başlangıçlar, mezeler, ara sıcaklar, starters
  - ana yemekler, mains

substitutes:
  - peynir, kaşar
  - kaşar, peynir
  - acı, acı biber, pul biber, hot, spicy

meats: >-
  et, tavuk, kuzu, dana, kıyma, kuşbaşı, sucuk, pastırma, sosis, salam, hindi, ciğer, balık, hamsi,
  somon, levrek, karides, midye, kalamar, domuz, kavurma

variants: diyet, light, vejetaryen, glutensiz, laktozsuz, alkolsüz

generic_nouns: sos, şurup, aroma, hamur, porsiyon, boy, kebap

subtypes:
  peynir: kaşar, tulum, lor, çedar, cheddar, hellim, mozzarella

base_options: hamur, lavaş, boy

dishes: >-
  adana, ayran, baklava, beyti, bira, börek, cacık, çay, çorba, dolma, dondurma, döner, dürüm, ezme, gazoz,
  gözleme, güveç, haydari, humus, iskender, kadayıf, kahve, kazandibi, kebap, kokoreç, kola, köfte,
  kumpir, künefe, lahmacun, limonata, makarna, mantı, menemen, meze, midye dolma, omlet, pide, pilav,
  piyaz, poğaça, rakı, revani, salata, salep, sandviç, sarma, simit, su, suşi, sütlaç, şalgam, şarap,
  tantuni, tost, trileçe, urfa

servings: menü

countable_options: şeker, yumurta, dilim, top

fillings: soğan, domates, biber, mantar, ıspanak, peynir, kaşar, sarımsak

ingredients: >-
  acı, badem, baharat, bal, biber, bulgur, buz, ceviz, çikolata, dereotu, domates, fındık, fıstık, hardal,
  havuç, ıspanak, isot, kaşar, kaymak, kekik, ketçap, kimyon, krema, lahana, limon, mantar, marul,
  maydanoz, mayonez, mısır, nane, nar ekşisi, patlıcan, peynir, pul biber, roka, salatalık, salça,
  sarımsak, soğan, sos, sumak, susam, süt, şeker, tahin, tarçın, tereyağı, turşu, tuz, yağ, yeşillik,
  yoğurt, yumurta, zeytin

drinks: içecek, meşrubat, çay, kahve, su, kola, gazoz, şalgam, limonata, salep

for_drinks: buz, şeker, süt, pipet, köpük, demli, açık

for_food: >-
  acı, biber, domates, ekmek, kaşar, ketçap, lavaş, marul, maydanoz, mayonez, peynir, pişmiş, sarımsak,
  soğan, sos, sumak, turşu, tuz, yeşillik, yoğurt

basics: sade, klasik, normal

preparations: >-
  pişmiş, pişsin, kızarmış, çıtır, gevrek, sıcak, soğuk, ılık, ince, kalın, dilimlenmiş, dilimleyin,
  kesilmiş, kesin, bölün, ısıtın, demli, açık, koyu, köpüklü, çatal, bıçak, peçete, pipet, yarım

nutrition: kalori, kalorisi, besin, protein, karbonhidrat, kolesterol, yağ oranı
