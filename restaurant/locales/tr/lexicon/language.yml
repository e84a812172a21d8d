# Function words and the wording of notes. The English file describes each entry.

stop_words: ve, ile, and, with, of
partitive: of
plural_suffixes: [lar, ler, lari, leri]

ordinals:
  {ilk: 0, ilki: 0, ilkini: 0, ilkinden: 0, birinci: 0, birincisi: 0, birincisini: 0, birinciyi: 0,
   birinciden: 0, ikinci: 1, ikincisi: 1, ikincisini: 1, ikinciyi: 1, ikinciden: 1, üçüncü: 2,
   üçüncüsü: 2, üçüncüsünü: 2, üçüncüyü: 2, dördüncü: 3, dördüncüsü: 3, dördüncüsünü: 3,
   dördüncüyü: 3, beşinci: 4, beşincisi: 4, beşincisini: 4, beşinciyi: 4, sonuncu: -1,
   sonuncusu: -1, sonuncusunu: -1, sonuncuyu: -1}

multiples: [tek, duble]

formats:
  negation: "{} olmasın"
  addition: "{} ekleyin"
  conjunction: "{} ve {}"
  disjunction: "{} veya {}"
  piece_count: "{} adet"

phonetic_rules:
  sh: s
  ch: c
  w: v
  x: ks
  (.)\1+: \1

vowels: aeiou

dismissals: boş ver, boşver, kalsın, vazgeçtim, gerek yok, iptal, istemiyorum, hiçbiri

function_words: >-
  var, şey, kadar, gibi, zaten, yine, tekrar, başka, aynı, sipariş, siparişim, fiyat, çeşit, seçenek,
  olarak, olan, iyi, eşim, eşime, oğlum, oğluma, kızım, kızıma, çocuk, çocuğa, çocuklara, annem,
  anneme, babam, babama, arkadaşım, arkadaşıma, kardeşime, siz, sizde, sizin, sizden, onun, bunun

small_talk: >-
  akşam, akşama, öğlen, sabah, açım, açız, acıktım, acıktık, inşallah, valla, vallahi, hayırlı, işler,
  günler, misafir, misafirler, harika, süper, lezzetli, afiyet, çabuk, hızlı, galiba, sanırım

personal_words: ben, benim, biz, bizim, sen, siz, çünkü
