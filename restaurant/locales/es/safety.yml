# Spanish. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
letters: ¿¡
spelling: {v: b, z: s, "c(?=[ei])": s, "qu|k": c, "^h": ""}
suffixes: s, es
terms:
  allergy: al[l]ergi(a|co|ca), alerji*, intoleran(te|cia)
  intolerance: >-
    no (puedo|puede|podemos|pueden|debo|debe) (comer|tomar|consumir|probar|ingerir), no (tolero|tolera|digiero),
    (sienta|sientan|cae|caen) (mal|fatal), (hace|hacen) (dano|mal), sensible (a|al), prohibid(o|a)
  avoidance: (no|nunca|ni) (como|come|comemos|comen|consumo|consumimos|tomo|bebo)
  not_before: no (soy|es|somos|son|tengo|tiene|tenemos|hay), ninguna, sin, nadie (es|tiene), ni
  without: sin, nada de, no (lleve|tenga|pongan|pongas)
  halal: halal, jalal
  only: solo, solamente, unicamente, exclusivamente, (tiene|tienen) que, debe, deben, comemos, (yo|no) como, como (comida|carne), necesito, estrictamente
  question: cual, tienen, teneis, hay, cuanto
  request: >-
    quiero, quisiera, queria, queremos, gustaria, dame, deme, ponme, pongame, ponnos, traeme, manda*, pedir, pido, ordenar, agrega*, anade*, quita*,
    dos, tres, cuatro, cinco, seis, recomiend*, necesito, llevar, cancelar
  filler: >-
    soy, es, somos, son, tengo, tiene, tenemos, yo, a, al, el, la, lo, de, del, un, una, mi, me, le, muy, grave, severa, fuerte, tambien, todo, ojo,
    cuidado, por, favor, porfa, que, porque, con, sufro, padezco, producto, derivado, proteina, alimentaria, carne de, hola, gracias, nada, comida
  person: hij(o|a), nin(o|a), espos(o|a), marido, mujer, novi(o|a), amig(o|a), madre, padre, mama, papa, herman(o|a), bebe, pareja, alguien
  and: y, e, o, u, ni
  but: pero, aunque, excepto, asi
  emergency: >-
    anafila*, reaccion alergica, (ataque|shock|choque|crisis) (alergic*|de alergia|de asma), urticaria, ronchas, habones, inconsciente, ambulancia,
    convulsion*, (perdio|perdido|perdiendo) (el conocimiento|la conciencia), falta [el|de] aire, no (reacciona|despierta), (pone|poniendo|puso) (azul|morado|morada), (no puedo|no puede|cuesta) tragar
  collapse: desmay*, ahog*, asfixi*, desplom*
  pen: adrenalina, epinefrina, autoinyector
  body: garganta, labio, lengua, cara, boca, ojos, parpado, cuello, piel, cuerpo, pecho, rostro
  symptom: hinch*, inflam*, picor, picazon, comezon, sarpullido, salpullido, erupcion, manchas, granos, vomit*
  constriction: pica, pican, cierra, cerr*, apret*, aprieta, morad(o|a), azul, dormid(o|a), adormec*, opresion
  breath: respir*, aire
  difficulty: no, cuesta, dificult*, mal, apenas, problema, sin
  urgent: ayuda*, ayuden*, socorro, auxilio, emergencia, urgente, ahora, ahorita, que (hago|hacemos)
  onset: acab(o|a|amos) de, despues de, comio, comido, comi, de repente, us(e|o|amos|ado), pus(e|o|imos), puesto, inyect*
  habitual: si, cuando, cada vez, siempre, (me|le) (da|dan|produce|producen|causa|causan|provoca), llevo, lleva, pasado, ultima vez
  figurative: barriga, hambre, risa, llen(o|a), precio, sed, calor, salsa, picante
  ignore: alergeno, nuez moscada, torta ahogada
  common: >-
    buenas, buenos, dias, tardes, noches, para, pedido, cuenta, donde, cuando, como, esta, estan, estoy, este, esto, eso, cuesta, puedo, puede, pueden,
    hamburguesa, patatas, fritas, bebida, refresco, agua, grande, pequen(o|a), median(o|a), otro, otra, uno, unos, unas, mas, menos, mucho, muchas,
    picante, domicilio, direccion, entrega, pagar, tarjeta, efectivo, hora, abierto, abren, cierran, hoy, manana, usted, ustedes, hablan, hablas,
    espanol, vale, bueno, bien, algo, comer, muero, muriendo, se, su, tu, nos, les, en, carta, plato, racion, postre, tarda, llega, ya, aqui
conditions:
  gluten: celiac(o|a), celiaquia
  halal_only: (soy|somos) (musulman|musulmana)
  vegetarian: (soy|somos) vegetarian(o|a)
  vegan: (soy|somos) vegan(o|a)
foods:
  celery: apio
  crustaceans: crustaceo, gamba, camaron, langostino, langosta, cangrejo, cigala
  crustaceans + molluscs: marisco, fruto (de|del) mar
  eggs: huevo
  fish: pescado, pez, atun, salmon, anchoa, merluza, bacalao
  gluten: gluten, trigo, harina, cebada, centeno, avena, tacc
  lupin: altramuz, altramuces, lupino
  milk: leche, lacteo, lactosa, queso, mantequilla, nata, yogur, caseina
  molluscs: molusco, mejillon, calamar, pulpo, almeja, ostra, sepia
  mustard: mostaza
  peanuts: cacahuete, cacahuate, mani, (mantequilla|crema) de (cacahuete|cacahuate|mani)
  peanuts + tree nuts: fruto seco
  sesame: sesamo, ajonjoli
  soya: soja, soya
  sulphites: sulfito
  tree nuts: nuez, nueces, almendra, avellana, pistacho, pistache, anacardo, maranon, fruto de cascara, pinon
  apple: manzana
  aubergine: berenjena
  avocado: aguacate, palta
  banana: platano, banana
  beef: ternera, res, vacuno
  chicken: pollo
  chickpea: garbanzo
  chilli: chile, guindilla
  coconut: "[leche de] coco"
  coriander: cilantro
  corn: maiz
  garlic: ajo
  honey: miel
  lentil: lenteja
  meat: carne
  mushroom: champinon, seta, hongo
  onion: cebolla
  pea: guisante
  peach: melocoton, durazno
  pineapple: pina
  pork: cerdo, puerco, chancho, cochino
  strawberry: fresa, frutilla
  tomato: tomate, jitomate
