# General knowledge of food, for reading any menu. Plurals need no entry.

# When a menu lacks a customer's word, it is read as the first synonym that the menu has.
synonyms:
  - cola, coke, coca cola
  - fries, chips, french fries
  - mayo, mayonnaise
  - coleslaw, slaw
  - ketchup, catsup, tomato ketchup
  - bbq, barbecue, barbeque
  - veg, veggie, vegetable, vegetarian
  - prawn, shrimp
  - aubergine, eggplant, brinjal
  - courgette, zucchini
  - coriander, cilantro
  - rocket, arugula
  - chilli, chili, chile
  - yoghurt, yogurt
  - chickpea, garbanzo
  - spring onion, scallion, green onion
  - pickle, gherkin
  - sweetcorn, corn
  - doughnut, donut
  - milkshake, milk shake, shake
  - burger, hamburger
  - sandwich, sub, sarnie, sammich, hoagie
  - orange juice, oj
  - guacamole, guac
  - parmesan, parm
  - mozzarella, mozz
  - mushroom, shroom
  - chocolate, choc
  - hot chocolate, hot cocoa, cocoa
  - iced, ice
  - decaf, decaffeinated, decaff, caffeine free, non caffeinated, no caffeine, without caffeine
  - whipped cream, whip, whip cream, whipped topping
  - foam, froth
  - light roast, lightly roasted, blonde roast
  - skimmed, skim, nonfat, non fat, no fat, not fat, fat free, skinny
  - lactose free, no lactose, non lactose
  - bubble tea, boba, boba tea
  - soya, soy
  - drip coffee, filter coffee, brewed coffee, black coffee
  - sparkling, fizzy, carbonated
  - alcohol free, non alcoholic, nonalcoholic
  - diet, sugar free, zero sugar
  - everything, the works, all toppings, all the toppings, all the fixings, fully loaded
  - dr, doctor
  - small, sm, sml
  - medium, med
  - large, lg, lrg
  - extra large, xl, x large
  - regular, reg
  - litre, liter, ltr, l
  - oz, ounce
  - piece, pc, pcs
  - naan, nan, naan bread, nan bread
  - dal, daal, dhal, dahl, dall
  - pilau, pulao, pilaf, pulav, pilao
  - poppadom, papadum, papadom, popadom, poppadum, pappadam, papad
  - chapati, roti
  - bhaji, bhajee, bhajia
  - kebab, kabab, kabob, kebap
  - kofta, kofte, kafta
  - hummus, houmous, humus, hommus
  - pitta, pita
  - saag, sag, palak
  - keema, qeema, kheema
  - omelette, omelet
  - kunafa, knafeh, kanafeh, kunafeh, knafe, konafa, kunefe
  - shawarma, shwarma, shawerma, shoarma
  - baklava, baklawa

# What is offered in place of something that the menu lacks. It is never added unasked.
similar_foods:
  - cola, coke, pepsi
  - sprite, 7up, lemonade
  - fanta, mirinda, tango, orangeade
  - fries, chips, wedges
  - nuggets, tenders, strips, goujons
  - beer, lager, ale
  - lassi, ayran, laban
  - ice cream, gelato, kulfi, sorbet
  - dumplings, gyoza, momos
  - doner, shawarma, gyro
  - chow mein, lo mein, noodles

# Names for the same part of a menu. A category with one in its name goes by the single words too.
courses:
  - desserts, sweets, puddings, afters, dolci, postres, sweet treats
  - drinks, beverages, refreshments, bevande, bibite, bebidas
  - starters, appetisers, appetizers, antipasti, entradas, small plates, mezze, meze
  - mains, main courses, main dishes, entrees, secondi
  - sides, side dishes, side orders, accompaniments, contorni

# As above, but only from the first word to the others.
substitutes:
  - hamburger, ground beef
  - bell pepper, pepper
  - capsicum, pepper
  - big, large
  - bigger, large
  - upsize, large
  - size up, large
  - supersize, large
  - larger, large
  - smaller, small
  - milder, mild
  - hotter, hot
  - spicier, spicy, hot
  - spicy, hot
  - normal, regular
  - standard, regular
  - normal milk, whole milk
  - regular milk, whole milk
  - ordinary milk, whole milk
  - cows milk, whole milk
  - full fat milk, whole milk
  - chai, tea
  - cuppa, tea
  - cap, cappuccino
  - middle, medium
  - mtn dew, mountain dew

# One of these is never read as another, nor dropped from the name of a dish.
meats: >-
  bacon, beef, brisket, chicken, chorizo, clam, cod, crab, duck, fish, goat, haddock, ham, lamb,
  lobster, meat, mussel, mutton, octopus, oyster, pastrami, pepperoni, pork, prawn, quail, rabbit,
  salami, salmon, sausage, scallop, seafood, shrimp, squid, steak, tuna, turkey, veal, venison

# These make a dish a different dish: a diet cola is not a cola with a note.
variants: >-
  diet, zero, vegan, veg, veggie, vegetable, vegetarian, paneer, tofu, gluten free, sugar free,
  dairy free, alcohol free

# Words that may follow a name without changing it: "ranch dressing", "tuna sub".
generic_nouns: >-
  sauce, dressing, syrup, flavour, flavor, flavoured, flavored, flavouring, flavoring, style, crust,
  base, bread, dip, powder, leaf, leaves, drink, beverage, soda, pop, curry, dish, shot, size, drizzle,
  coffee, milk, filling, spread, level, roast, roasted, blend, chunk, bit, crumble, meat, option, version

# "Swiss cheese" is one thing, even on a menu that lists both Swiss and cheese.
subtypes:
  cheese: >-
    american, asiago, blue, brie, cheddar, colby, emmental, feta, gorgonzola, gouda, gruyere,
    halloumi, jack, mozzarella, parmesan, pecorino, pepperjack, provolone, ricotta, stilton, swiss
  pepper: chilli, chili, habanero, jalapeno, poblano, serrano
  bean: roast
  lettuce: iceberg, romaine
  bread: ciabatta, focaccia, naan, pitta, roti, sourdough
  rice: basmati, pilau
  tea: chai, matcha, rooibos
  coffee: americano, brew, cappuccino, cortado, espresso, latte, macchiato, mocha
  soda: coke, cola, fanta, pepsi, sprite

# Options that say how a dish is built. "No onions and thin crust" refuses only the onions.
base_options: crust, base, dough, style, dish, size, roast, bread, bun, iced, decaf

# Things that people order, so that one that a menu lacks can be named.
dishes: >-
  ale, americano, bagel, baguette, baklava, balti, beer, bhaji, bhuna, biryani, biscuit, bread, brownie,
  bun, burger, burrito, cake, calamari, calzone, cappuccino, casserole, chapati, cheeseburger,
  cheesecake, chips, chowder, churro, cider, cocktail, coffee, coke, cola, coleslaw, cookie, cortado,
  crepe, crisps, croissant, cupcake, curry, dal, dessert, doner, donut, dosa, doughnut, dumpling,
  enchilada, espresso, fajita, falafel, fanta, frappe, fries, gelato, gnocchi, gyoza, gyro, hamburger,
  hot dog, hotdog, hummus, ice cream, jalfrezi, juice, kebab, kofta, korma, kulfi, lager, lasagna,
  lasagne, lassi, latte, lemonade, macchiato, madras, masala, meatball, milkshake, mocha, mojito,
  muffin, naan, nachos, noodles, nugget, omelette, paella, pakora, pancake, panini, paratha, pasta,
  pastry, pepsi, pho, pie, pizza, poppadom, porridge, pretzel, pudding, quesadilla, quiche, raita,
  ramen, ravioli, ribs, rice, risotto, roll, roti, salad, samosa, sandwich, satay, scone, shake,
  shawarma, smoothie, soda, sorbet, soup, spaghetti, sprite, stew, sundae, sushi, taco, tagine, tart,
  tea, tempura, tikka, tiramisu, toast, toastie, vindaloo, vodka, waffle, water, wedges, whiskey,
  whisky, wine, wings, wrap, 7up, chop suey, chow mein, goujon, katsu, laksa, lo mein, mirinda, momo,
  rendang, strips, sweet and sour chicken, sweet and sour pork, sweet and sour prawn

# As dishes, but too general to pick out a dish that has one in its name.
servings: bucket, combo, deal, feast, grill, meal, platter, thali

# A number before one of these counts the option, not the dish: "a tea and one sugar".
countable_options: cream, egg, patty, pump, scoop, shot, slice, sugar, sweetener

# After "with", these and the meats go into a dish, even if the menu has a dish of that name.
fillings: chilli, garlic, mushroom, onion, paneer, pepper, spinach, tomato, vegetable

ingredients: >-
  almond, anchovy, apple, artichoke, aubergine, avocado, banana, basil, bean, beetroot, berry,
  blueberry, broccoli, butter, cabbage, caramel, cardamom, carrot, cashew, cauliflower, celery, cheese,
  cherry, chickpea, chilli, chive, chocolate, chutney, cilantro, cinnamon, coconut, coriander, corn,
  cream, crouton, cucumber, cumin, dairy, dill, dressing, egg, foam, garlic, ghee, ginger, gluten, gravy,
  guacamole, hazelnut, herb, honey, ice, jalapeno, jam, kale, ketchup, leek, lemon, lentil, lettuce,
  lime, mango, mayo, mayonnaise, milk, mint, msg, mushroom, mustard, nut, nutmeg, oat, oil, olive, onion,
  orange, oregano, paprika, parsley, pea, peach, peanut, pepper, pesto, pickle, pineapple, pistachio,
  potato, radish, raisin, raspberry, relish, salsa, salt, sauce, seed, sesame, soy, soya, spice, spinach,
  sprinkles, strawberry, sugar, sweetcorn, sweetener, syrup, tahini, tomato, truffle, vanilla, vinegar,
  walnut, wasabi, wheat, whole milk, yoghurt, yogurt

# A dish is a drink if its name or its category's ends in one of these.
drinks: >-
  ale, americano, ayran, beer, beverage, cappuccino, chai, cider, cocktail, coffee, coke, cola, cortado,
  drink, espresso, fanta, frappe, juice, lager, lassi, latte, lemonade, macchiato, milkshake, mocha,
  mocktail, pepsi, shake, smoothie, soda, sprite, tea, water, wine,
  refreshment, bevande, bibite, bebida

# A modifier that names no dish goes to a drink if it has one of these ...
for_drinks: decaf, foam, froth, ice, iced, milk, shot, straw, sugar, sweetener, weak

# ... and to anything but a drink if it has one of these, or a meat.
for_food: >-
  boneless, bread, bun, cheese, chilli, chutney, cilantro, cooked, coriander, crispy, cut, cutlery, done,
  dressing, fork, fried, garlic, ghee, gravy, grilled, jalapeno, ketchup, lettuce, mayo, mayonnaise, mild,
  mushroom, mustard, oil, oily, olive, onion, pepper, pickle, salad, salt, salty, sauce, saucy, spice,
  spicy, toasted, tomato, vinegar

# Of several dishes, "the plain one" or "the normal one" has one of these in its name.
basics: basic, boiled, butter, classic, margherita, original, plain, regular, standard, steamed, still

# A phrase with one of these is a preparation note for the kitchen.
preparations: >-
  bake, baked, blended, boneless, burnt, chilled, chopped, cold, cook, cooked, crisp, crispy, crunchy,
  cut, cutlery, diced, done, dry, fork, fried, grilled, half, halved, heat, heated, hot, iced, knife,
  label, lid, lukewarm, melted, mild, mixed, napkin, pack, packed, quarters, rare, ripe, runny, salty,
  saucy, separate, separately, shaken, sliced, soft, spicy, spicier, steamed, stirred, straw, strong, sweet,
  temperature, tender, thick, thin, toasted, unsweetened, warm, warmed, weak, wrapped, write, decaf,
  quadruple, caffeinated, sweetened, chopstick, serviette, utensil

# A question with one of these is about a dish's nutrition.
nutrition: >-
  calorie, calorific, kcal, cals, kilojoule, nutrition, nutritional, nutrient, macros, carbs,
  carbohydrate, cholesterol, sodium, fibre, fiber, fattening, saturated, much protein, of protein,
  in protein, the protein, protein in, protein content, much fat, of fat, in fat, fat in, fat content,
  much sugar, sugar content, much salt, salt content
