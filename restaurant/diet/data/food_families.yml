# Foods that are another food under a name that does not say so, or in another language. A key lists its synonyms.
beef: [veal, calf, ox, bovine, wagyu, angus, oxtail, beefsteak, brisket, sirloin, ribeye, rib eye, t bone, filet
  mignon, short rib, tallow, pastrami, bresaola, biltong, pastirma, basturma, sucuk, sujuk, boeuf, manzo, sapi,
  rindfleisch, dana, بقر, بقري]
lamb, mutton: [hogget, sheep, ovine, gosht, kuzu, agneau, cordero, merguez]
chicken: [hen, capon, poussin, poultry, schmaltz, murgh, murg, dajaj, tavuk, pollo, poulet, ayam, hähnchen,
  huhn, دجاج]
onion: [shallot, scallion, oignon, zwiebel, zwiebeln, cebolla, soğan, bawang, بصل, 양파]
chilli, chili, chile: [mirch, jalapeño, habanero, chipotle, ancho, guajillo, poblano, scotch bonnet, cayenne,
  harissa, sriracha, sambal, gochujang, gochugaru, piri piri, peri peri, tabasco, piment, pul biber, cabai,
  cabe, شطة]
aubergine, eggplant, brinjal: [baingan, berenjena, patlıcan, terong, باذنجان]
chickpea, garbanzo: [chana, besan, gram flour, hummus, falafel, pois chiche, kichererbsen, nohut, حمص]
coriander, cilantro: [dhania, coriandre, koriander, kişniş, ketumbar, كزبرة]
courgette, zucchini: []
beetroot, beet: []
rocket, arugula: []
capsicum, bell pepper: [sweet pepper, red pepper, green pepper, paprika]
garlic: [aioli, toum, ail, knoblauch, ajo, sarımsak, bawang putih, ثوم, 마늘]
tomato: [passata, ketchup, tomate, tomaten, domates, tomat, طماطم, بندورة]
corn, maize: [sweetcorn, cornflour, cornstarch, polenta, maïs, maíz, mısır, jagung, ذرة]
mushroom: [champignon, porcini, cep, portobello, cremini, shiitake, enoki, morel, chanterelle, funghi, pilz,
  pilze, mantar, jamur, فطر, 버섯]
strawberry: [fraise, erdbeere, erdbeeren, fresa, çilek, stroberi, فراولة, 딸기]
kiwi: [kivi, كيوي, 키위]
banana: [banane, bananen, plátano, muz, pisang, موز]
apple: [pomme, apfel, manzana, elma, تفاح]
peach: [pêche, pfirsich, melocotón, şeftali, خوخ, 복숭아]
pineapple: [ananas, piña, nanas, أناناس]
mango: [mangue, mangga, مانجو]
avocado: [avocat, aguacate, avokado, alpukat, أفوكادو]
coconut: [coco, kokos, kokosmilch, hindistan cevizi, kelapa, santan, جوز الهند]
lentil: [lentille, linse, linsen, lenteja, mercimek, عدس]
broad bean, fava bean: [fève, bakla, فول]
buckwheat: [sarrasin, buchweizen, karabuğday, 메밀]
honey: [miel, honig, madu, عسل]
