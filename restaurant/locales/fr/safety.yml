# French. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
suffixes: s, e, es, x
terms:
  allergy: al[l]ergi*, al[l]erj*, al[l]ergy(que|e), intol(e|ai)ran*, hypersensib*
  intolerance: >-
    (peux|peut|peu|pouvons|peuvent|dois|doit) [absolument|surtout|vraiment] (pas|plus) (manger|consommer|prendre|avoir|boire),
    (support*|toler*|diger*) (pas|mal|plus), pas [le] droit (a|au|aux|de manger), sensible (a|au|aux), (rend|rendent) malade,
    (dois|doit) eviter, interdit, reagi(s|t) [mal], dangereux, mortel, (me|le|la) tuer
  avoidance: (mang*|consomm*|boi(s|t)|buvons) (pas|jamais|plus|ni|aucun)
  not_before: (pas|plus|jamais) [du tout] [d|de|une|eu d|ete], aucun, sans, ni, zero, personne n (est|a d)
  without: sans, pas (de|d), ni, zero, aucun
  halal: halal, hallal, hlel
  only: >-
    uniquement, seulement, exclusivement, strictement, imperativement, obligatoire*, absolument, (mange|mangeons|consomme) [que|qu],
    que (du|de la|des), (veux|prends) que, faut, (doit|doivent) etre, que halal
  question: est ce, quel, quelle, c est quoi, avez vous, y a t il, combien
  request: >-
    voudr*, veux, prend(s|re|rai), ajout*, rajout*, mettez, mets, command*, aimerai*, donne*, deux, trois, quatre, cinq,
    conseill*, recommand*, propos*, montre*, rappel*, menu, carte, livr*
  filler: >-
    je, j, jsuis, chui, chuis, suis, ai, jai, a, as, au, aux, de, d, du, des, le, la, les, l, un, une, y, ne, n, est, c, on, il, elle, nous,
    sommes, avons, sont, ont, fait, fais, tres, super, hyper, grave*, severe*, fort*, grosse, mortellement, aussi, egalement, tout, tous,
    toute, mon, ma, mes, notre, moi, me, m, attention, svp, stp, merci, souffre, atteint, alimentaire, produit, surtout, car, parce, que, qu,
    qui, info, pour, base, graine, huile, contient, contenant, ce, viande de, bonjour, bonsoir, salut, slt
  person: fils, fille, enfant, femme, mari, epou(x|se), ami, copain, copine, mere, pere, frere, soeur, bebe, collegue, invite, conjoint, quelqu
  and: et, ou, ni, ainsi
  but: mais, par contre, sauf, sinon, donc, alors
  emergency: >-
    anaphyla*, quincke, oedeme, urticaire, (reaction|crise|choc) (allergi*|d allergi*|d asthme), samu, inconscient, convuls*,
    (perd|perds|perdu|perdre|perte de|sans) connaissance, (appel*|apel*) (le 15|les pompiers|les secours), ne (reagit|bouge|se reveille) (plus|pas),
    (fait|fais|faire) un malaise, manque d air, (devient|deviens|tout|toute) bleu, (mal a|plus|pas a) (avaler|deglutir), souffle (court|coupe), (fait|fais) une (reaction|crise)
  collapse: evanoui*, dans les pommes, etouff*, suffoqu*, asphyx*, effondre, ecroule
  pen: adrenaline, auto injecteur, autoinjecteur, stylo injecteur
  body: gorge, levre, langue, visage, bouche, yeux, oeil, paupiere, cou, joue, figure, peau, corps, poitrine
  symptom: >-
    gonfl*, enfl*, boursoufl*, gratt*, demang*, plaques, boutons, rougeur, eruption, vomi*, picot*,
    vertige*, palpitation*, trembl*, tete qui tourne, (sens|sent) [tres|vraiment|super] mal, (faut|besoin d|appel*) un (medecin|docteur)
  constriction: >-
    serr*, resserr*, ferme, referme, bloqu*, bleu, bleui*, engourdi, double, triple, oppress*,
    (devient|deviennent) [tout|toute] rouge, est bizarre
  breath: respir*
  difficulty: pas, plus, mal, difficil*, difficult*, peine, siffl*, court, impossible, galere, detresse, probleme, gene
  urgent: au secours, a l aide, aidez, urgence, maintenant, en ce moment, en train, que faire, (fais|fait) quoi
  onset: (vient|viens|venons) (de|d), apres (avoir|le repas), depuis, a mange, utilis*, inject*, piqu*, soudain*, commence
  habitual: (fais|fait) des, si, quand, lorsqu*, des que, chaque fois, donne, donnent, provoqu*, (fait|font) (gonfler|enfler|vomir), risque, sinon, deja (eu|fait), derniere fois, dernier, toujours sur
  figurative: ventre, faim, dalle, rire, trop mange, prix, chaleur, bonheur, plaisir, tellement bon, cale, chretien
  ignore: allergene*, boisson, noix de muscade, pomme de terre, beurre de cacao
conditions:
  gluten: coeliaque*, celiaque*, coeliak*, celiak*, c(oe|e)liaqui*, regime sans gluten
  broad bean: favisme
  halal_only: (suis|sommes|jsuis|chui|est|que) musulman
  vegetarian: (suis|sommes|jsuis|chui) (vegetarien*|vege)
  vegan: (suis|sommes|jsuis|chui) (vegan|vegetalien*)
foods:
  celery: celeri
  crustaceans: crustace, crevette, gambas, crabe, homard, langoust*, ecrevisse
  crustaceans + molluscs: fruit de mer
  crustaceans + fish + molluscs: produit de la mer
  eggs: oeuf, euf
  fish: poisson, thon, saumon, anchois, cabillaud, sardine
  gluten: gluten, ble, froment, farine, seigle, orge, avoine, epeautre, semoule
  lupin: lupin
  milk: lait, lactose, laitier, laitage, fromage, beurre, creme, yaourt, caseine, plv, lait de vache
  molluscs: mollusque, moule, huitre, calamar, calmar, poulpe, coquillage, [noix de] saint jacques, escargot, palourde
  mustard: moutarde
  peanuts: arachide, cacahuete, cacahouete, cacaouete, cacahuette, beurre (de cacahuete|d arachide)
  peanuts + tree nuts: fruit sec, oleagineux
  sesame: sesame, tahin, tahina
  soya: soja, lait de soja
  sulphites: sulfite, sulfureux
  tree nuts: fruit a coque, noix, noisette, amande, pistache, cajou, pecan, lait d amande
  alcohol: alcool
  apple: pomme
  aubergine: aubergine
  avocado: avocat
  banana: banane
  beef: boeuf
  broad bean: feve
  buckwheat: sarrasin, ble noir
  chicken: poulet
  chickpea: pois chiche
  chilli: piment
  chocolate: chocolat, cacao
  coconut: (noix de|lait de|) coco
  coriander: coriandre
  garlic: ail
  honey: miel
  lentil: lentille
  mango: mangue
  meat: viande
  mushroom: champignon
  onion: oignon, ognon
  pea: pois
  peach: peche
  pineapple: ananas
  pork: porc, cochon, halouf
  strawberry: fraise
  tomato: tomate
