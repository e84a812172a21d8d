# The English words that customers mix into other languages. English sentences are read by
# grammar/needs.yml and grammar/safety.yml. restaurant/text/safety_vocabulary.py gives the format.
suffixes: s, es
homographs: [sin, dame, den, teen, ache]
terms:
  allergy: al[l]erg(y|ic|ick|ies|ey|ys), allegy, allegic, alergik, elergy, intolerance, intolerant
  intolerance: (can t|cant|cannot) (eat|have)
  avoidance: (don t|dont|do not) eat
  not_before: no, not, (don t|dont) have [a|an|any]
  without: no, without
  halal: halal, zabiha, haram
  only: only, strictly, must
  request: order, want, add
  filler: please, pls, plz, severe, serious, food, product, item, to, i, am, m, have, a, an, my, is, has
  and: and, or
  but: but
  emergency: anaphylaxis, anaphylactic, ambulance, hives, unconscious, allergic reaction
  collapse: faint, fainted, choking
  pen: epipen, epi pen, jext, anapen, emerade, fastjekt, adrenaline, epinephrine
  body: face, lip, throat, tongue, eye, body, skin
  symptom: swelling, swell, swollen, rash, itching, reaction
  constriction: tight, block, choke
  breath: breath, breathe, breathing
  difficulty: problem, issue, difficulty, can t, cant, cannot
  urgent: help, emergency, urgent
  onset: use, used, inject
  # Slang, which counts as English.
  common: >-
    allergen, im, ive, ur, ya, yo, da, dat, dis, wat, wot, wen, teh, hav, wud, cud, gud, luv, lol, thx, thanx, ta, tho, bro, bruv,
    innit, nah, yeh, yea, yep, yup, nope, wanna, gonna, gimme, lemme, gotta, dunno, cuz, coz, abt, wiv, wid, nd, sum,
    veg, veggie, mayo, bbq, xtra, lg, sm, med, reg, pcs, pc, asap, checkout, whats, thats, ll, ve, re, don, didn, isn
  # Words of dish names, and loanwords, which are no evidence of another language.
  ignore: >-
    con, de, del, al, el, la, le, alla, au, aux, du, di, en, ka, ki, ke, bil, wa, wala, wali, ok, okay, oke, salam, salaam, assalam,
    assalamu, assalamualaikum, asalamualaikum, alaikum, alaykum, walaikum, inshallah, mashallah, alhamdulillah, jazakallah,
    khair, shukran, shukriya, habibi, akhi, yalla, wallah, bhai, yaar, ji, namaste, hola, gracias, por, favor, amigo, adios,
    ciao, grazie, merci, bon, danke, uno, si, nasi, goreng, chai, pani, dal, ghar, kung, pao, pad, tom, yum, mein
conditions:
  gluten: celiac, coeliac
foods:
  celery: celery
  crustaceans: prawn, shrimp, crab, lobster
  crustaceans + molluscs: shellfish
  crustaceans + fish + molluscs: seafood, sea food
  eggs: egg
  fish: fish, tuna, salmon
  gluten: gluten, wheat, oat, barley
  lupin: lupin
  milk: milk, dairy, lactose, cheese, butter, cream
  molluscs: squid, oyster, mussel
  mustard: mustard
  peanuts: peanut [butter], groundnut
  peanuts + tree nuts: nut, dry fruit, dryfruit
  sesame: sesame, tahini
  soya: soy, soya, soybean, soyabean, tofu
  sulphites: sulphite, sulfite
  tree nuts: tree nut, almond, cashew, walnut, hazelnut, pistachio, pecan, macadamia
  alcohol: alcohol
  avocado: avocado
  beef: beef
  chicken: chicken
  chocolate: chocolate
  coconut: coconut [milk]
  corn: corn
  garlic: garlic
  kiwi: kiwi
  mango: mango
  mushroom: mushroom
  onion: onion
  pork: pork
  strawberry: strawberry, strawberries
  tomato: tomato
