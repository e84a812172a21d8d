# What owners and diners call the allergens. Plurals, case and accents need no entries.
# A name that could mean two allergens means both.
celery: [celery, celeriac, céleri, sellerie, apio,
  kereviz, seledri, كرفس]
crustaceans: [crustacean, crustacea, crustacés, krebstiere, prawn, shrimp, crab, lobster, crayfish, 새우,
  kabuklular, karides, krustasea, udang, kepiting, قشريات]
eggs: [egg, oeuf, eier, huevo, 🥚, 계란, 달걀, بيض,
  yumurta, telur, telor]
fish: [fish, finfish, poisson, fisch, pescado, 생선, سمك,
  balık, ikan]
gluten: [gluten, wheat, barley, rye, oats, spelt, cereals, cereals containing gluten, cereals with gluten,
  gluten containing cereals, weizen, glutenhaltiges getreide, 글루텐,
  buğday, gandum, terigu, غلوتين, جلوتين, قمح]
lupin: [lupin, lupine, lupinen, lupini,
  acı bakla, altramuces, ترمس]
milk: [milk, dairy, lactose, dairy products, milk products, cow's milk, cow milk, milk protein,
  cow's milk protein, casein, cmpa, cmpi, lait, milch, leche, 🥛, 우유, حليب,
  süt, laktoz, susu, laktosa, laktose, ألبان, لاكتوز]
molluscs: [mollusc, mollusk, mollusque, weichtiere, mussel, oyster, squid, clam, scallop,
  yumuşakçalar, moluska, kerang, رخويات]
mustard: [mustard, mustard seed, moutarde, senf, mostaza,
  hardal, خردل]
peanuts: [peanut, pea nut, groundnut, ground nut, monkey nut, arachis, arachide, erdnuss, erdnüsse,
  cacahuete, 땅콩, 🥜, فول سوداني,
  yer fıstığı, kacang tanah]
sesame: [sesame, sesame seed, sesam, sesamsamen, simsim, sésamo, 참깨, سمسم,
  susam, wijen]
soya: [soya, soy, soja, sojabohnen, soybean, soyabean, soy bean, soya bean, 대두,
  kedelai, صويا]
sulphites: [sulphite, sulfite, metabisulphite, metabisulfite, sulphur dioxide, sulfur dioxide, so2, schwefeldioxid, sulphur, sulfur,
  sülfit, كبريتيت]
tree_nuts: [tree nut, treenut, other nuts, almond, hazelnut, walnut, cashew, cashew nut, pecan, pecan nut,
  brazil nut, pistachio, pistachio nut, macadamia, macadamia nut, schalenfrüchte, fruits à coque,
  sert kabuklu meyveler, kacang pohon, frutos de cáscara, fındık, ceviz, badem, antep fıstığı,
  kacang mete, kacang mede]
peanuts tree_nuts: [nut, nüsse, 견과류, مكسرات,
  kuruyemiş, fıstık, kacang, frutos secos]
crustaceans molluscs: [shellfish, shell fish]
crustaceans fish molluscs: [seafood, sea food]
"": [none, nil, no allergens, allergen free]
