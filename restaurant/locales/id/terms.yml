# Keyed by the English name that is stored: allergens, foods, schools, statuses and opening hours.
names:
  celery: seledri
  crustaceans: krustasea
  eggs: telur
  fish: ikan
  gluten: gluten
  lupin: lupin
  milk: susu
  molluscs: moluska
  mustard: moster
  peanuts: kacang tanah
  sesame: wijen
  soya: kedelai
  sulphites: sulfit
  tree nuts: kacang pohon
  pork: daging babi
  alcohol: alkohol
  beef: daging sapi
  lamb: daging domba
  chicken: ayam
  gelatine: gelatin
  Hanafi: Hanafi
  Maliki: Maliki
  Shafi'i: Syafi'i
  Hanbali: Hambali
  Ja'fari: Ja'fari
  placed: menunggu
  accepted: diterima
  ready: siap
  out for delivery: sedang diantar
  completed: selesai
  rejected: ditolak
  cancelled: dibatalkan
  expired: kedaluwarsa
  awaiting payment: menunggu pembayaran
  abandoned: tidak dibayar
  "off": tutup
  PH: hari libur

# As in restaurant/diet/data/explanations.yml.
explanations:
  knowledge: "{why}"
  school: "{why}. Saya mengikuti mazhab {school}"
  evidence: "{why}. Saya mengacu pada catatan restoran"
  strictness: "{why}. Anda meminta saya lebih ketat"
  leniency: "{why}. Anda meminta saya lebih longgar"
  more_names: "dan {count} lainnya"

# The `why` of each kind in restaurant/diet/data/kinds.yml.
halal_reasons:
  plant: "berasal dari tumbuhan, mineral, atau fermentasi"
  plain_dish: "biasanya dibuat tanpa daging atau alkohol"
  prepared: "menurut namanya dibuat dari bahan halal"
  soft_drink: "minuman ringan, apa pun kesan namanya"
  additive: "dibuat dari tumbuhan, mineral, atau secara sintetis"
  dairy: "susu hewan halal, yang tidak memerlukan penyembelihan"
  egg: "telur unggas yang halal"
  honey: "dihasilkan lebah dan halal"
  fish: "dari ikan, yang tidak perlu disembelih"
  locust: "satu-satunya serangga yang disepakati halal"
  vegetarian_cheese: "dibuat tanpa renet hewani"
  plant_rennet: "tidak berasal dari hewan"
  claimed: "disebut bersertifikat halal, yang merupakan klaim penjual dan belum diperiksa"
  claimed_product: "disebut bersertifikat halal, yang merupakan klaim penjual dan belum diperiksa"
  explained: "disebutkan pada label"
  pork: "berasal dari babi"
  cured_pork: "daging babi, kecuali disebut daging lain"
  pork_dish: "dibuat dengan daging babi"
  blood: "darah atau dibuat dengan darah"
  forbidden_animal: "dari hewan yang dilarang standar halal, seperti pemangsa, hama, atau amfibi"
  not_slaughtered: "disebut tidak disembelih secara halal"
  alcohol: "minuman yang memabukkan"
  cocktail: "minuman beralkohol"
  drink_name: "nama minuman beralkohol"
  alcohol_dish: "dibuat dengan anggur, bir, atau minuman keras"
  intoxicant: "zat yang memabukkan"
  meat: "dari hewan halal, tetapi hanya halal jika disembelih sesuai syariat"
  meat_dish: "biasanya dibuat dengan daging, yang hanya halal jika disembelih sesuai syariat"
  processed_meat: "bukan babi, tetapi hanya halal jika penyembelihan dan selongsongnya halal"
  unnamed_meat: "hewan dan cara penyembelihannya tidak disebutkan"
  unnamed_cut: "hewan dan cara penyembelihannya tidak disebutkan"
  usually_pork: "sering dibuat dengan babi, dan dagingnya tidak disebutkan"
  called_halal: "disebut halal, tetapi tanpa menyebut sertifikat"
  contested_slaughter: "lembaga sertifikasi berbeda pendapat soal pemingsanan, sembelihan mesin, dan sembelihan non-Muslim"
  gelatine: "dibuat dari kulit dan tulang, sering dari babi, dan sumbernya tidak disebutkan"
  animal_fat: "bisa berasal dari hewan, dan sumbernya tidak disebutkan"
  stock: "sering dibuat dari daging atau tulang, dan sumbernya tidak disebutkan"
  meat_flavour: "mungkin dibuat dari daging sesuai rasanya, mungkin juga tidak"
  prawn: "mazhab berbeda pendapat: halal menurut Maliki, Syafi'i, Hambali, dan Ja'fari, sedangkan ulama Hanafi terbelah"
  shellfish: "mazhab berbeda pendapat: halal menurut Maliki, Syafi'i, dan Hambali, tetapi tidak menurut Hanafi dan Ja'fari"
  scaleless_fish: "mazhab berbeda pendapat: mazhab Sunni umumnya membolehkan, sedangkan Ja'fari hanya memakan ikan bersisik"
  disputed_animal: "mazhab berbeda pendapat tentang boleh tidaknya hewan ini dimakan"
  carmine: "pewarna merah dari serangga koksinil; lembaga sertifikasi berbeda pendapat, dan ulama Hanafi umumnya menolaknya"
  insect: "serangga; kebanyakan mazhab menolaknya, sedangkan Maliki membolehkan sebagian"
  secretion: "dikeluarkan oleh hewan dan sering dilarutkan dalam alkohol; lembaga sertifikasi berbeda pendapat"
  cheese: "mungkin dibuat dengan renet hewani, yang diperselisihkan mazhab dan lembaga sertifikasi"
  rennet: "memakai renet dari lambung anak sapi; mazhab berbeda pendapat jika hewannya tidak disembelih sesuai syariat"
  unnamed_rennet: "bisa hewani atau mikrobial, dan mazhab berbeda pendapat soal renet hewani"
  wine_vinegar: "mazhab berbeda pendapat: Hanafi menerima khamar yang menjadi cuka, tetapi Syafi'i dan Hambali tidak jika disengaja"
  spirit_vinegar: "dibuat dari alkohol sulingan; diterima luas, meski sebagian menyamakannya dengan cuka anggur"
  extract: "biasanya mengandung sedikit alkohol, dan lembaga sertifikasi berbeda pendapat soal batasnya"
  dealcoholised: "meniru minuman beralkohol dan bisa menyisakan sedikit alkohol; lembaga sertifikasi berbeda pendapat"
  drink_flavour: "mungkin dibuat dengan minuman sesuai rasanya; lembaga sertifikasi berbeda pendapat"
  either_source: "bisa dibuat dari tumbuhan atau hewan, dan sumbernya tidak disebutkan"
  animal_additive: "dibuat dari hewan yang jenis dan penyembelihannya tidak disebutkan"
  flavouring: "bisa mengandung ekstrak hewani atau alkohol, dan sumbernya tidak disebutkan"
  unnamed_additive: "label tidak menyebutkan yang mana"
  often_gelatine: "sering dibuat dengan gelatin"
  often_alcohol: "sering, meski tidak selalu, dibuat dengan alkohol"
  often_lard: "sering dibuat dengan lemak babi, daging babi, atau kaldu daging"
  often_shellfish: "sering dibuat dengan terasi, saus tiram, atau daging"
  often_carmine: "sering diwarnai dengan karmin, yang dibuat dari serangga"
  fermented: "proses itu bisa menghasilkan alkohol, dan kadarnya tidak disebutkan"
  cheese_dish: "biasanya mengandung keju, yang renetnya diperselisihkan mazhab dan lembaga sertifikasi"
  varies: "resepnya beragam, dan bahannya tidak disebutkan"
  form: "bahan pembuatnya tidak disebutkan"
  something_added: "dengan apa, tidak disebutkan"
  something_treated: "makanan yang diolah tidak disebutkan, dan sering berupa daging"
  mixed_category: "bagian menu ini memuat babi atau alkohol, dan tidak ada catatan yang mengecualikan item ini"
  disclaimed: "teksnya sendiri menyatakan demikian, jadi isinya bisa lebih dari yang disebut"
  trace: "haram, dan label menyebut mungkin terkandung"
  unknown: "bahan yang tidak saya kenal, jadi saya tidak bisa menjaminnya"
  unlisted: "tidak ada daftar bahan yang tercatat"
  nothing: "tidak ada bahan yang disebutkan"
  shared_fryer: "penggorengan dipakai bersama makanan yang tidak diketahui kehalalannya"
