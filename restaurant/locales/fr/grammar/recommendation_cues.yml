_number: "0"
_money: ¤

mode usual: de habitude|habituel|habituelle|mon (préféré|plat préféré)
mode new: nouveau|nouveauté|jamais (goûté|essayé|pris|commandé)
mode different: différent|surprends|surprenez|surprise|original|pour changer|qui change
mode popular: |
  populaire[s]|best seller[s]|meilleures ventes|plus (vendu|vendus|commandé|commandés|demandé|demandés)
  marche le (mieux|plus)|les (gens|clients) (prennent|aiment|commandent)|spécialité[s]
more: autre|autres|autre chose|encore|quoi de autre|aucun de ceux là
among: lequel|laquelle|parmi (ceux|celles|ces)
new_request: |
  recommande[s|z]|conseille[s|z]|suggère[s]|suggérez|propose[s|z]|suggestion[s]|idée[s]
similar: comme|ressemble|similaire|proche (de|du)|dans le (style|genre)|même genre
pairing: |
  (va|vont|irait|iraient) [bien] avec|accompagner|se marie|avec (ça|mon|ma|mes|le|la|les)
preference: je (aime|adore|préfère|kiffe)|je suis fan de

not: pas|sans|rien|non|jamais|trop|moins|sauf|éviter|déteste|marre|[je] [ne] aime pas|pas trop
or: ou|ni
and: et
stop: mais|juste|peut être|alors
ignored: |
  [je] [ne] sais pas|aucune idée|pourquoi pas|non merci|par personne|plat|plats|repas|je aimerais
  <_number> (minutes|min|g)|comme (plat|repas)|<_number> (truc|plat|petit truc)

taste sweet: sucré[e][s]|douceur[s]
taste salty: salé[e][s]
taste sour: acide|acidulé[e]|citronné[e]
taste bitter: amer|amère
taste umami: umami
spicy: épicé[e][s]|piquant[e][s]|pimenté[e]|relevé[e]|pique|arrache|piment
mild: doux|douce

meal breakfast: petit (déjeuner|déj)|brunch|matin|souhour
meal lunch: déjeuner|midi
meal dinner: dîner|soir|souper|iftar|ftour
meal snack: goûter|en cas|snack|grignoter|petite faim
course main: plat principal|copieux|consistant|grosse faim
course starter: entrée[s]|pour commencer
course side: accompagnement[s]
course dessert: dessert[s]|pour finir
course drink: boisson[s]|boire|soif|rafraîchissant
temperature cold: boisson[s] (fraîche|froide)[s]
temperature hot: boisson[s] chaude[s]
caffeine: caféine
light: léger|légère
light healthy: sain|saine|équilibré|healthy|diététique

diet vegetarian: végétarien[ne][s]|végé|veggie|sans viande
diet vegan: vegan|végane|végétalien[ne]
diet halal_only: halal

high: riche|beaucoup de|plein de
low: pauvre|faible|peu de|peu
nutrient protein_g: protéine[s]|protéiné
nutrient fat_g: gras|graisse[s]
nutrient carbohydrate_g: glucides
nutrient sodium_mg: sel
nutrient calories: calorie[s]|calorique|kcal

cheap: pas [trop] (cher|chère)|bon marché|économique|petit (budget|prix)|le moins cher|abordable
expensive: le plus cher
cheaper: moins (cher|chère)|trop (cher|chère)
under: (moins de|en dessous de|sous) (<_number>|<_money>)
budget: |
  <_money>
  (budget|budget de|max|maximum|jusque à|environ|pas plus de) (<_number>|<_money>)
  (<_number>|<_money>) (max|maximum)
for: pour <_number>
children: enfant[s]|gosse[s]|petits

food fish: poisson[s]
food seafood: fruits de mer
food meat: viande[s]
food pastry: pâtisserie[s]|viennoiserie[s]
food heavy: lourd
food alcohol: alcool
