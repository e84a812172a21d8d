# Indonesian. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
# Doubling is written "2", and the many spellings of "tidak" become one.
spelling:
  (?<=[a-z])2(an)?$: ""
  ^(tdk|tak|e?n?g+ak?|n?g+k|ndak|kagak|x|gx)$: tidak
  ^(bs|bsa|boleh|blh|bole|dapat|dpt)$: bisa
  ^(mkn|mkan|maem|konsumsi|mengonsumsi|mengkonsumsi|memakan)$: makan
suffixes: nya, ku, an, lah
terms:
  allergy: alergi, alergik, alerji, elergi, alegi, intoleran, intoleransi
  intolerance: (tidak bisa|gabisa|gakbisa|gaboleh|gabs) (makan|minum|kena|ambil), tidak (kuat|tahan|cocok), pantang, sensitif, dilarang makan
  avoidance: tidak (makan|minum), gamakan, menghindari
  not_before: tidak [ada|punya|memiliki|mempunyai|pernah|lagi] [riwayat], (gada|gaada|gapunya) [riwayat], bukan, tanpa, bebas
  not_after: tidak ada
  without: tanpa, jangan [pakai|pake|ada|kasih], jgn [pakai|pake|ada], tidak (pakai|pake|mau|mengandung), bebas, non
  halal: halal
  only: hanya, cuma, cuman, cm, saja, aja, harus, hrs, wajib, mesti, kudu, pastikan, doang, butuh
  question: apa, apakah, kah, mana, berapa, adakah
  request: pesan, pesen, psn, mau, mo, minta, tambah*, beli, ingin, pengen, porsi, satu, dua, tiga, empat, lima, rekomendasi*, lihat, menu, bungkus
  filler: >-
    biji, saya, sy, aku, ak, gue, gw, gua, kami, kita, dia, punya, ada, memiliki, sama, sm, ama, terhadap, pada, dengan, dgn, berat, parah, banget, bgt, sangat,
    juga, jg, ya, yah, kak, ka, mas, mbak, min, bang, tolong, mohon, soalnya, karena, krn, itu, ini, nih, kok, sih, dong, loh, semua, segala, jenis, produk,
    olahan, makan, makanan, yang, yg, mengandung, riwayat, penderita, daging, halo, catatan, minyak
  person: kawan, emak, bini, anak, istri, suami, teman, temen, ibu, ayah, bapak, mama, papa, adik, adek, kakak, pacar, bayi, tamu
  and: dan, atau, serta, dn
  but: tapi, tetapi, tp, namun, kecuali, jadi
  emergency: >-
    anafila*, (reaksi|syok|serangan) alergi, alergi [saya|aku|dia] (kambuh|kumat), biduran, kaligata, tidak sadar*, hilang kesadaran, ambulans, ambulan, kejang, tidak (bangun|merespon*|siuman), *cungap*, tersengal, ngos, (susah|sulit|tidak bisa) (menelan|nelan|nelen), mengi, bengek,
    megap, asma (kambuh|kumat)
  collapse: pingsan, tercekik, kecekik, semaput
  pen: adrenalin, epinefrin
  body: kerongkongan, bibir, lidah, tenggorok*, muka, wajah, mata, mulut, leher, kulit, badan, tubuh, dada, sekujur, seluruh
  symptom: >-
    *bengkak*, gatal, gatel, bentol, ruam, bintik, kemerahan, muntah, jontor, bengep, sembab,
    berdebar, gemetar*, tergeletak, (butuh|panggil|perlu) dokter
  constriction: >-
    sesak, sesek, *nyempit, sempit, *nutup, *tutup, tercekat, *biru, kebas,
    memerah, merah semua, aneh
  breath: "*napas*, *nafas*"
  difficulty: tidak, gabisa, sukar, payah, susah, sulit, sesak, sesek, nyesek, berat, bunyi, kesulitan, berhenti, engap
  urgent: darurat, sekarang, skrg, gawat, harus (gimana|bagaimana)
  onset: (habis|abis|setelah|sehabis|sesudah) makan, tiba, barusan, baru, *suntik*, (sudah|udah) (pakai|pake), mulai
  habitual: kalau, kalo, klo, kl, jika, bila, setiap, tiap, suka, bikin, nanti, ntar, pernah, dulu, selalu, biasanya, bawa
  figurative: perut, lapar, laper, kelaparan, kekenyangan, kenyang, ketawa, harga, enak, saking
  ignore: alergen, tahu tidak, tidak tahu, kasih tahu, mau tahu
  common: pasti, bagi, letak, sotong, langsung, alergik, dah, tau, kena, tengah, betul, sebab, macam, kedai, ni, ye, sikit, hendak, lapan, awak
conditions:
  gluten: seliak, celiac
  halal_only: (saya|aku|gue|gw|kami|sy) [seorang|orang|beragama] (muslim|muslimah|islam)
  vegetarian: (saya|aku|gue|gw|kami|sy) [seorang] vegetarian
  vegan: (saya|aku|gue|gw|kami|sy) [seorang] vegan
foods:
  celery: seledri
  crustaceans: udang, udg, kepiting, rajungan, ebi, terasi, krustasea
  crustaceans + fish + molluscs: (makanan|hasil|hidangan|hewan) laut, sifud
  eggs: telur, telor, tlr
  fish: ikan, teri, tongkol
  gluten: gluten, gandum, terigu
  milk: susu [sapi], laktosa, keju, mentega
  molluscs: kerang, cumi, sotong, gurita, tiram, moluska
  mustard: moster, mostar, mustar
  peanuts: kacang tanah, (bumbu|saus|sambal|selai) kacang
  peanuts + tree nuts: kacang, kcg
  sesame: wijen
  soya: "[kacang|susu] (kedelai|kedele|kedelei), tempe, tahu"
  sulphites: sulfit
  tree nuts: "[kacang] (mete|mede|almond|almon|kenari|hazelnut|pistachio), kacang pohon, kemiri"
  alcohol: alkohol, arak
  aubergine: terong, terung
  avocado: alpukat
  banana: pisang
  beef: "[daging] (sapi|lembu)"
  meat: daging
  chicken: "[daging] ayam"
  chilli: cabai, cabe
  chocolate: cokelat, coklat
  coconut: kelapa, santan
  corn: jagung
  durian: durian, duren
  garlic: bawang putih
  honey: madu
  lamb: "[daging] kambing"
  mango: mangga
  mushroom: jamur
  onion: bawang
  pineapple: nanas
  pork: "[daging] babi"
  strawberry: stroberi
  tomato: tomat
