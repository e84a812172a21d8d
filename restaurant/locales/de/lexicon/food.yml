# Appended to en/lexicon/food.yml. A compound that locale.yml splits counts as its parts.

synonyms:
  - hähnchen, hühnchen, huhn, hühner, hendl, chicken, geflügel, tavuk
  - pommes, pommes frites, fritten, fries
  - cola, coca cola, coke
  - döner, kebab, kebap, döner kebab
  - dürüm, yufka, wrap
  - lahmacun, türkische pizza
  - wasser, mineralwasser, sprudel, water
  - käse, cheese
  - schafskäse, feta, weichkäse, hirtenkäse
  - knoblauch, knobi, knofi
  - soße, dip, dressing
  - tzatziki, zaziki, tsatsiki, cacik
  - mayo, mayonnaise, majo
  - ketchup, ketschup
  - peperoni, pfefferoni
  - champignons, pilze
  - rotkohl, rotkraut, blaukraut
  - rind, beef
  - vegetarisch, veggie, gemüse
  - tee, çay, chai, tea
  - limonade, limo
  - orangensaft, o saft
  - schokolade, schoko
  - orange, apfelsine
  - kartoffel, erdapfel
  - joghurt, jogurt
  - thunfisch, tonno
  - klein, small
  - groß, large
  - mittel, medium, mittlere, mittelgroß
  - light, diet
  - scharf, pikant, spicy
  - lamm, lamb
  - fisch, fish
  - reis, rice
  - brot, bread
  - suppe, soup
  - salat, salad
  - saft, juice
  - kaffee, coffee
  - linsen, lentil
  - zwiebel, onion
  - tomate, tomato

similar_foods:
  - cola, pepsi, spezi, mezzo mix
  - fanta, limonade, sprite
  - pommes, wedges, kroketten

courses:
  - desserts, nachtisch, nachspeisen, süßspeisen
  - getränke, drinks, trinken
  - vorspeisen, starters, meze
  - hauptgerichte, hauptspeisen, hauptgänge
  - beilagen, sides

substitutes:
  - riesig, groß
  - gewürzgurke, gurke

meats: >-
  hähnchen, hühnchen, huhn, pute, truthahn, ente, rind, kalb, lamm, hammel, schwein, speck, schinken,
  wurst, sucuk, fleisch, hack, fisch, lachs, thunfisch, garnele, krabbe, tintenfisch, muschel, leber

variants: light, vegetarisch, gemüse, halloumi, seitan, glutenfrei, zuckerfrei, laktosefrei, alkoholfrei

generic_nouns: soße, geschmack, sirup, teig, boden, brot, fleisch, getränk, sorte, variante, art, gericht

subtypes:
  käse: gouda, edamer, emmentaler, feta, mozzarella, parmesan, cheddar, gorgonzola

base_options: teig, boden, rand, brot, brötchen, größe

dishes: >-
  döner, dürüm, lahmacun, pide, börek, köfte, gözleme, künefe, sütlaç, ayran, suppe, salat, pommes,
  schnitzel, currywurst, bratwurst, frikadelle, gulasch, spätzle, knödel, maultasche, auflauf, eintopf,
  nudeln, reis, brot, brötchen, brezel, kuchen, torte, waffel, pfannkuchen, strudel, kroketten, spieß,
  flammkuchen, lasagne, saft, schorle, wasser, tee, kaffee, kakao, limonade, spezi, bier, wein, sekt,
  radler, schnaps, nachtisch

servings: menü, teller, platte, box

countable_options: ei, zucker, kugel, scheibe, schuss, süßstoff

fillings: knoblauch, pilze, champignons, zwiebel, paprika, spinat, tomate, gemüse

ingredients: >-
  ananas, apfel, aubergine, banane, basilikum, bohne, brokkoli, champignons, dill, ei, eis, eiswürfel,
  erbse, erdbeere, erdnuss, essig, gurke, gewürzgurke, haselnuss, himbeere, honig, ingwer, joghurt,
  kapern, karotte, kartoffel, käse, kichererbse, kirsche, knoblauch, kohl, kokos, koriander, kraut,
  kräuter, kürbis, linse, mais, mandel, milch, minze, möhre, nuss, öl, orange, paprika, peperoni,
  petersilie, pfeffer, pfirsich, pilze, pistazie, rotkohl, rotkraut, weißkohl, weißkraut, rucola, sahne,
  salz, schafskäse, schokolade, sellerie, senf, sesam, soja, soße, spinat, sumach, tomate, traube,
  tzatziki, vanille, walnuss, zimt, zitrone, zucchini, zucker, zwiebel, hafer, karamell, remoulade

drinks: getränk, saft, schorle, wasser, tee, kaffee, kakao, limonade, spezi, bier, wein, mokka

for_drinks: eis, eiswürfel, milch, zucker, süßstoff, strohhalm, kohlensäure, schaum

for_food: >-
  brot, käse, soße, zwiebel, tomate, gurke, salat, knoblauch, kraut, rotkohl, scharf, salz, pfeffer,
  senf, öl, knusprig, gegrillt, besteck, peperoni, pilze

basics: klassisch, einfach

preparations: >-
  scharf, knusprig, kross, durchgebraten, gegrillt, gebraten, gebacken, frittiert, getoastet, warm,
  heiß, kalt, eiskalt, gekühlt, lauwarm, geschnitten, schneiden, halbiert, halbieren, geviertelt,
  verpackt, verpacken, eingepackt, besteck, gabel, serviette, strohhalm, süß, salzig, weich, dünn,
  dick, stark, saftig, würzig, kohlensäure

nutrition: >-
  kalorien, nährwert, nährwerte, kohlenhydrate, cholesterin, natrium, ballaststoffe, viel eiweiß,
  viel protein, viel fett, viel zucker, viel salz
