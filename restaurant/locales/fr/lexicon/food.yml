# Added to the English lists, which describe each entry.

synonyms:
  - coca, coca cola, cola, coke
  - frites, fries, chips, french fries
  - mayo, mayonnaise
  - barbecue, bbq
  - algérienne, algé
  - samouraï, samu
  - végétarien, végétarienne, végé, veggie, vegetarian, légumes, vegetable
  - sandwich, sandwichs, dwich, casse croûte
  - kebab, kebap, grec, döner
  - chawarma, shawarma, shwarma
  - houmous, hummus, hoummous, humus
  - taboulé, tabbouleh, tabouleh
  - kefta, kofta, kafta, köfte
  - tajine, tagine
  - samoussa, samosa
  - baklava, baklawa
  - brick, brik
  - expresso, espresso
  - déca, décaféiné, decaf
  - gazeuse, pétillante, sparkling
  - plate, minérale, still
  - ice tea, thé glacé, iced tea
  - pomme de terre, patate, potato
  - chantilly, crème fouettée, whipped cream
  - yaourt, yogourt, yoghurt, yogurt
  - cacahuète, arachide, peanut
  - poulet, chicken
  - bœuf, beef
  - agneau, lamb
  - poisson, fish
  - thon, tuna
  - crevette, prawn, shrimp
  - fromage, cheese
  - oignon, ognon, onion
  - tomate, tomato
  - cornichon, pickle, gherkin
  - champignon, mushroom
  - poivron, pepper
  - ail, garlic
  - œuf, egg
  - riz, rice
  - pain, bread
  - soupe, soup
  - lentille, lentil
  - eau, water
  - jus, juice
  - thé, tea
  - café, coffee
  - lait, milk
  - avoine, oat
  - menthe, mint
  - citron, lemon
  - citronnade, limonade, lemonade
  - mangue, mango
  - fraise, strawberry
  - pomme, apple
  - sucre, sugar
  - piment, chilli, chili
  - gâteau, cake
  - glace, crème glacée, ice cream

similar_foods:
  - coca, cola, pepsi
  - fanta, orangina, oasis
  - frites, potatoes

courses:
  - desserts, douceurs, pâtisseries, sweets
  - boissons, drinks, beverages
  - entrées, mezzés, starters
  - plats, mains
  - accompagnements, sides

substitutes:
  - grand, large, maxi, l
  - gros, grand, large, maxi
  - grosse, grand, large, maxi
  - large, grand
  - maxi, grand, large
  - petit, small, s
  - moyen, medium, normal, regular, m
  - moyenne, moyen, medium, normal, regular, m
  - normal, moyen, regular, standard
  - piquant, épicé, fort, spicy, hot
  - épicé, piquant, fort, spicy, hot
  - pimenté, piquant, épicé, spicy, hot
  - doux, douce, mild
  - douce, doux, mild
  - blanc, blanche
  - laitue, salade, lettuce
  - salade, laitue, lettuce
  - glaçon, ice

meats: >-
  agneau, bœuf, cabillaud, calamar, canard, crevette, dinde, jambon, lardon, merguez, mouton, poisson,
  porc, poulet, saucisse, saumon, thon, veau, viande
variants: light, zéro, végétarien, végétarienne, végé, végane, sans gluten, sans sucre, sans alcool
generic_nouns: sauce, sirop, parfum, saveur, pâte, pain, base, boisson, soda, cuisson, viande
subtypes:
  fromage: cheddar, chèvre, comté, emmental, feta, gruyère, mozzarella, parmesan, raclette, boursin
base_options: pâte, base, pain, galette, taille, cuisson, déca

dishes: >-
  bière, brick, brochette, café, chawarma, chorba, coca, couscous, crêpe, croque, eau, expresso, frites,
  gâteau, gaufre, glace, gratin, harira, houmous, jus, limonade, citronnade, nem, orangina, pastilla,
  pâtes, riz, salade, samoussa, soupe, taboulé, tacos, tajine, tarte, thé, vin
servings: assiette, formule, menu, plateau
countable_options: boule, œuf, sucre, tranche, steak
fillings: ail, champignon, épinard, légume, oignon, piment, poivron, tomate

ingredients: >-
  ail, amande, ananas, anchois, avocat, banane, basilic, beurre, cacahuète, cannelle, carotte,
  céleri, champignon, chantilly, chocolat, chou, citron, concombre, coriandre, cornichon, courgette,
  crème, crudités, épice, épinard, fraise, fromage, gingembre, glaçon, harissa, haricot, huile, lait,
  laitue, légume, lentille, mangue, menthe, miel, moutarde, navet, noisette, noix, œuf, oignon, persil,
  piment, pistache, pois chiche, poivre, poivron, pomme, raisin, sel, sésame, soja, sucre, tomate,
  vanille, vinaigre, vinaigrette, yaourt

drinks: bière, boisson, café, coca, eau, expresso, jus, limonade, citronnade, orangina, thé, vin
for_drinks: déca, glaçon, lait, mousse, paille, sucre
for_food: >-
  ail, champignon, coriandre, cornichon, cuit, épicé, fromage, grillé, harissa, huile, moutarde, oignon,
  pain, persil, piment, piquant, poivre, poivron, salade, sel, tomate, vinaigrette
basics: classique, nature, normal, simple
preparations: >-
  chaud, coupé, couverts, croustillant, cuit, doré, doux, emballé, épicé, fondu, fourchette, frais,
  froid, grillé, paille, piquant, réchauffé, relevé, saignant, salé, séparé, serviette, tiède, toasté
nutrition: calorie, calorique, nutritionnel, nutritionnelle, glucide, lipide, protéine
