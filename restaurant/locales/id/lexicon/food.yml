# Indonesian food words, in addition to the English ones. The English file describes each list.

synonyms:
  - nasi goreng, nasgor
  - mi goreng, migor, bakmi goreng
  - bakso, baso
  - sate, satai, satay
  - tahu, tofu
  - cokelat, coklat, chocolate
  - kerupuk, krupuk
  - kwetiau, kwetiaw, kuetiau
  - capcay, capcai, cap cay
  - gado gado, gado, gadogado
  - alpukat, alpokat, avokad
  - jus, juice
  - air mineral, air putih, aqua
  - kentang goreng, fries
  - timun, mentimun, ketimun, cucumber
  - kol, kubis
  - tauge, toge, taoge
  - petai, pete
  - telur ceplok, telur mata sapi
  - tidak pedas, tanpa cabai, tidak pakai cabai
  - sangat pedas, pedas banget, ekstra pedas, pedas sekali, super pedas
  - sedang, pedas sedang, medium
  - tanpa gula, tidak pakai gula, jangan pakai gula, tawar, tidak manis
  - sedikit gula, kurang manis, less sugar, gula sedikit
  - besar, jumbo, large
  - kecil, small
  - biasa, reguler, regular, normal
  - panas, hangat, hot
  # For a menu in English.
  - ayam, chicken
  - sapi, beef
  - kambing, lamb, mutton
  - ikan, fish
  - udang, prawn
  - nasi, rice
  - sup, sop, soup
  - telur, egg
  - keju, cheese
  - bawang, onion
  - tomat, tomato
  - acar, pickle
  - selada, lettuce
  - jamur, mushroom
  - saus, sauce
  - teh, tea
  - kopi, coffee
  - susu, milk
  - air, water
  - mangga, mango

similar_foods:
  - soto, sop, rawon
  - mi, bihun, kwetiau
  - cendol, dawet

courses:
  - minuman, minum, drinks
  - penutup, pencuci mulut, desserts
  - camilan, cemilan, jajanan, snack
  - makanan utama, mains

substitutes:
  - bawang, bawang goreng
  - dingin, es
  - pedas, spicy, hot
  - cabai, sambal

meats: >-
  ayam, sapi, kambing, domba, bebek, daging, iga, buntut, ikan, lele, udang, cumi, kepiting, kerang, babi,
  sosis, ati

generic_nouns: saus, sirup, bumbu, rasa

dishes: >-
  bakso, bakwan, batagor, bihun, bir, bubur, capcay, cendol, es campur, es krim, gado gado, gorengan,
  gudeg, gulai, jus, ketoprak, kopi, kwetiau, lontong, lumpia, martabak, mi, nasi, nasi goreng,
  nasi uduk, opor, pecel, pempek, perkedel, rawon, risol, roti, rujak, sate, seblak, siomay, sop, soto,
  teh, tongseng

servings: paket

countable_options: telur, gula

fillings: bawang, cabai, jamur, sayur, tomat

ingredients: >-
  acar, bawang, bawang goreng, bawang putih, bawang bombay, bumbu, cabai, cokelat, daun bawang, emping, es,
  garam, gula, jahe, jamur, jeruk nipis, kacang, kecap, keju, kemangi, kerupuk, kol, kuah, lalapan, madu,
  mayones, merica, micin, minyak, petai, sambal, santan, saus, sawi, sayur, sayuran, selada, seledri,
  susu, tauge, telur, terasi, timun, tomat, vetsin, wijen, wortel

drinks: minuman, teh, kopi, jus, air

for_drinks: es, gula, sedotan, susu

for_food: >-
  acar, bawang, cabai, garam, kecap, kerupuk, kuah, micin, pedas, sambal, saus, sayur, telur, timun, tomat

basics: biasa, original, polos, putih

preparations: >-
  pedas, manis, asin, panas, hangat, dingin, matang, mateng, garing, kering, renyah, empuk, kental, encer,
  digoreng, dibakar, direbus, dipotong, diaduk, dicampur, setengah, garpu, sedotan, sumpit, tisu

nutrition: kalori, kalorinya, gizi, nutrisi, karbohidrat, kolesterol, berapa protein, berapa lemak
