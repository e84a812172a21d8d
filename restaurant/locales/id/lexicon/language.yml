# Function words and the wording of notes. The English file describes each entry.

stop_words: dan, dengan, and, with, of
partitive: of
plural_suffixes: []

ordinals: {pertama: 0, kedua: 1, ketiga: 2, keempat: 3, kelima: 4, terakhir: -1}

multiples: [single, double]

formats:
  negation: tanpa {}
  addition: pakai {}
  conjunction: "{} dan {}"
  disjunction: "{} atau {}"
  piece_count: "{} potong"

# Includes the old spellings that menus keep: "soto djawa", "ketjap".
phonetic_rules:
  oe: u
  dj: j
  tj: c
  ie|y$: i
  (.)\1+: \1

vowels: aeiouh

dismissals: tidak jadi, gajadi, batal, tidak usah, lupakan, lupakan saja, skip

function_words: >-
  anak, istri, suami, teman, temen, ibu, bapak, ayah, adik, kakak, mama, papa, pacar, pesanan,
  pesanannya, orderan, menu, pilihan, macam, jenis, masih, akan, adalah, sini, sana, seperti, kayak,
  lebih, paling, total, totalnya, begitu, kalian, belum, biar, supaya, agar, tetap, makan, minum

small_talk: >-
  lapar, laper, haus, enak, cepat, cepet, buruan, nanti, kantor, rumah, tamu, acara, insyaallah, hehe,
  wkwk, mantap, ditunggu, sekali

personal_words: saya, kami, kita, kamu, anda, karena, soalnya
