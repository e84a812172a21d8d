# Each rule of reading, with texts and the verdicts that they must get.

only whole words count whatever their case or script:
  halal:
    - "graham flour"
    - "dried porcini"
    - "ginger"
    - "butterscotch"
    - "rambutan"
    - "collard greens"
  haram:
    - "Ham"
    - "SMOKED GAMMON"
    - "côte de porc"
    - "Schweinebraten"
    - "돼지갈비"
    - "ｐｏｒｋ"
    - "rice 🥓"

the longest phrase wins:
  halal:
    - "ginger beer"
    - "beef tomatoes"
    - "scotch bonnet"
    - "crab apple"
    - "cocoa liquor"
    - "duck eggs"
  doubtful:
    - "sherry vinegar"
    - "wine gums"
    - "sea cucumber"
    - "hot dogs"
  haram:
    - "scotch egg"
    - "Irish coffee"
    - "white pudding"

a describing word changes only the food that it describes:
  halal:
    - "vegan bacon"
    - "plant-based chicken nuggets"
    - "vegetarian cheddar"
    - "virgin mojito"
    - "tuna steak"
    - "fillet of cod"
    - "sunflower lecithin"
    - "vegetable curry"
  doubtful:
    - "turkey ham"
    - "lamb chorizo"
    - "alcohol-free lager"
    - "rum flavouring"
    - "coconut rendang"
    - "vegan mayo chicken wrap"
    - "mushroom burger"
    - "non-vegetarian rennet, milk"
  haram:
    - "turkey and ham"
    - "chicken avocado bacon"
    - "maple flavoured bacon"
    - "vegetable pork bun"

a label can state a source:
  halal:
    - "gelatine (fish)"
    - "E471 from palm oil"
    - "E322 (soya)"
    - "colour: E162"
    - "sunflower lecithin (E322)"
    - "cheese made with microbial rennet"
  doubtful:
    - "fish, gelatine"
    - "gelatine (fish, beef)"
    - "vegetable oil, E471"
    - "emulsifier"
    - "cheese (milk)"
    - "dressing (egg)"
    - "gelatine with fish"
  haram:
    - "gelatine (pork)"
    - "E471 (from pork fat)"

a negation reaches no further than it must:
  halal:
    - "lentils without lard"
    - "rice, no ham or bacon"
    - "beans, no pork, lard or wine"
    - "tofu, free from pork and alcohol"
  doubtful:
    - "no pork"
    - "pork-free"
    - "lard-free pastry"
    - "oats, may contain pork"
  haram:
    - "no lamb, only ham"
    - "sugar-free bacon"
    - "no onions, bacon"
    - "no salt and extra ham"
    - "rice, not pork-free"
    - "never without bacon"
    - "no MSG / pork / rice"

a sellers claim counts only for lawful meat that it names:
  halal:
    - "halal-certified beef"
    - "certified halal turkey bacon"
    - "lamb (halal certified)"
  doubtful:
    - "halal beef"
    - "halal-style lamb"
    - "vegan-style sausage"
    - "not halal-certified duck"
    - "lamb, halal certified?"
    - "halal-certified lamb and beef"
    - "halal-certified stunned lamb"
    - "halal-certified ham"
  haram:
    - "halal-certified pork"
    - "halal-certified lamb in wine"
    - "non-halal beef"

what is only hinted at is not passed:
  halal:
    - "peppers stuffed with rice"
    - "fermented cabbage"
    - "lime rind"
    - "E475 of vegetable origin"
  doubtful:
    - "stuffed courgettes"
    - "marinated tofu"
    - "fermented pear juice"
    - "streaky with toast"
    - "beans, with or without ham"
    - "crackers (not halal)"
    - "noodles, not suitable for vegetarians"
    - "salt, E 4 7 1"
    - "glycerol (palm?)"

a lawful word does not vouch for a whole recipe:
  halal:
    - "palm shortening"
    - "vegan kimchi"
    - "vegan lentil burger"
  doubtful:
    - "vegan cheddar hot dog"
    - "fish sauce drumsticks"
    - "coconut gelatine"
    - "trout mousse"
    - "vegetable chow mein"
    - "vegetable soup"
    - "vegetable momos"
    - "eggs in aspic"
  haram:
    - "porkbelly"
    - "ginger ale, 5% ABV"
    - "cola zero rum"

an e number is never taken for a similar one:
  halal:
    - "E1200"
    - "E500(ii)"
    - "e160 (c)"
    - "120 g sugar"
  doubtful:
    - "E472(e)"
    - "E1209"
    - "E12"

an accent counts where it distinguishes two words:
  halal: ["rose", "rose petals", "pâte de dattes", "thé vert", "Kirsche"]
  doubtful: ["pâté", "pate", "rôti"]
  haram: ["rosé", "Chilled ROSÉ", "rosés", "Kirsch"]

a treatment without a food implies a food that is not named:
  halal:
    - "trout cured with salt and sugar"
    - "olives, brine (water, salt)"
    - "Salmon. Smoked with juniper"
  doubtful:
    - "Cured with: water, salt, sugar, sodium nitrite"
    - "Ingredients: brined in water, salt"
    - "Brine (water, salt, dextrose)"
    - "marinated in lemon and garlic"
    - "stuffed with rice"
    - "Casing: cellulose"
    - "gepökelt mit Salz"
    - "Saumure : eau, sel"

the longest phrase wins in every language:
  halal: ["manteca de cacao", "manteca vegetal", "Fruchtfleisch", "Weintrauben", "Blutorangensaft", "levure de bière"]
  doubtful: ["vinaigre de vin rouge", "Rotweinessig", "vinagre de vino", "jambon de dinde", "jamón de pavo", "Putenschinken"]
  haram: ["manteca", "manteca de cerdo", "jambon de Paris", "Kochschinken", "vin de noix"]

a negation is read on the side where its language puts it:
  halal:
    - "rice. Domuz yağı içermez"
    - "rice. Domuz yağı ve alkol yoktur"
    - "Reis, schweinefleischfrei"
    - "Reis, ohne Schweineschmalz"
    - "riz, sans graisse de porc ni gélatine"
    - "rice, sin manteca de cerdo"
    - "rice, senza strutto"
    - "rice, tanpa lemak babi"
    - "rice، بدون لحم خنزير"
  doubtful: ["Domuz yağı içermez", "alkoholfreies Bier", "bière sans alcool", "不含猪肉", "돼지고기 없음"]
  haram:
    - "Domuz yağı içerir"
    - "şarap, gluten içermez"
    - "domuz eti gluten içermez"
    - "glutenfreies Bier"
    - "Speck, laktosefrei"
    - "Freibier"
    - "nicht schweinefleischfrei"
    - "ohne Zwiebeln, Speck"
    - "ohne Zwiebeln mit Speck"
    - "jambon sans couenne"
    - "sans sel et lardons"
    - "croquetas sin gluten de jamón"
    - "无糖啤酒"

a compound is read by its parts:
  halal: ["Roggenvollkornmehl", "Sojalecithin", "Kokosfett", "Sauerkirschsaft", "geröstete Haselnusskerne"]
  doubtful: ["Rindergelatine", "Gänseschmalz", "Zorbmehl", "Knochenmehl", "Quittenwasser", "Wild, Salz", "Erdnusszorb"]
  haram: ["Zwiebelschmalz", "Eierlikör", "Himbeergeist", "Zorbspeck", "Erdnussspeck", "Hefeweizen"]

french words are read in any gender and number:
  halal: ["noisettes grillées", "poireaux émincés", "graisses végétales", "lécithine de tournesol", "pain, sel"]
  doubtful: ["graisses animales", "gélatine de fraise", "jus de cuisson", "pain"]
  haram: ["graisses porcines", "poires alcoolisées", "farine d'orge, sang"]
