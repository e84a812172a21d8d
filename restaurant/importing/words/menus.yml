# Names of portions. As a heading, each marks a column of prices.
sizes: >-
  small, medium, large, regular, extra large, x large, s, m, l, xl, xxl, sm, sml, med, md, lg, lrg, reg,
  mini, big, jumbo, family, party, personal, standard, half, full, whole, quarter, qtr, single, double,
  triple, slice, cup, bowl, pint, half pint, quart, pt, qt, glass, bottle, can, jug, pitcher, carafe, pot,
  shot, tall, grande, venti, hot, iced, cold, starter, main, meal, meal deal, with chips, with fries, with rice, combo, solo, lunch, dinner, kids,
  klein, mittel, groß, groot, petit, petite, moyen, moyenne, grand, verre, bouteille, pequeño, pequeña,
  mediano, mediana, chico, chica, familiar, tapa, media, ración, media ración, copa, botella, piccola,
  piccolo, pequena, pequeno, küçük, orta, büyük, kecil, besar, mała, duża, liten, stor, lille, صغير, وسط,
  كبير, 小, 中, 大, 小杯, 中杯, 大杯, 小份, 大份, 小碗, 大碗, 並, 大盛, 소, 중, 대, 보통, 곱빼기, panas, sejuk, dingin, ธรรมดา, พิเศษ
# Words that may stand beside a size without changing it.
portions: size, portion, plate, tray, order, ø
# What a dish is made with, or how. "Beef or Lamb Pie" is two pies; "Tea or Iced Coffee" is no tea coffee.
kinds: >-
  chicken, beef, lamb, mutton, goat, pork, duck, turkey, fish, prawn, prawns, king prawn, shrimp, seafood,
  egg, tofu, paneer, cheese, veg, vegetable, vegetables, veggie, vegetarian, vegan, non veg, mushroom, meat,
  plain, butter, garlic, fried, steamed, grilled, baked, roast, tandoori, dry, gravy, sweet, salted
# Beside a price, these say nothing new.
idle: each, ea, only, per portion, per serving, per plate, nett, net, incl vat, inc vat, incl tax, inc gst
# Beside a number, these mean that it is not simply the price.
vague: >-
  from, for, to, up, was, now, off, save, about, approx, around, market, mp, min, max, starting, starts,
  onwards, extra, add, plus, ask, ab, desde, partir, mulai
free: free, complimentary, gratis, gratuit, kostenlos
# A cell that holds one of these is as good as empty.
blank: n/a, na, null, nan, tbc, tbd, unknown, not declared, undeclared, not known
# A heading with one of these words is a nutrient or its unit, never a price.
nutrients: >-
  cal, cals, calorie, calories, kcal, kj, energy, g, gram, grams, mg, mcg, iu, dv, fat, fats, satfat, transfat,
  saturates, chol, cholesterol, sodium, salt, carb, carbs, carbohydrate, carbohydrates, sugar, sugars, fibre,
  fiber, protein, proteins, vitamin, vit, calcium, iron, potassium, caffeine, kalorien, energie, fett, eiweiß,
  zucker, salz, kohlenhydrate, lipides, glucides, protéines, sucres, sel, calorías, grasas, proteínas, azúcares,
  sodio, colesterol, kalori, yağ, karbonhidrat, lemak, калории, белки, жиры, углеводы, سعرات, دهون, بروتين
# A line that holds one of these words and no price is a heading, if nothing else tells.
sections: >-
  starters, appetizers, appetisers, mains, courses, entrees, sides, dishes, desserts, drinks, beverages,
  salads, soups, specials, specialities, specialties, breads, extras, sandwiches, burgers, pizzas, wraps,
  curries, grills, sweets, snacks, breakfast, menu, sundries, vorspeisen, hauptgerichte, getränke,
  entrantes, postres, bebidas, plats, boissons, antipasti, dolci, bevande
# A row with such a name sums the others up.
totals: total, totals, subtotal, sub total, grand total, sum, average, summe, gesamt
# Headings may carry a language: name_en, "Name (Arabic)".
english: en, eng, english, inglés, anglais, englisch
languages: >-
  ar, arabic, bg, bn, cn, cs, da, de, el, es, fa, fi, fr, gr, he, hi, hu, it, ja, jp, ka, kk, ko, kr, ms, nl,
  pl, pt, ro, ru, sv, ta, th, tr, uk, ur, uz, vi, zh, bengali, chinese, dutch, french, german, greek, hebrew,
  hindi, indonesian, italian, japanese, korean, malay, persian, polish, portuguese, russian, spanish, tamil,
  thai, turkish, urdu, vietnamese, local, native, original
# A price with such a word in its heading is not what a customer pays for an order.
not selling: >-
  old, previous, was, compare, sale, discount, discounted, offer, promo, special, member, happy, type,
  unit of, range, level, margin, min, max, modifier, extra, addon
# Among several columns of prices, these kinds are used in this order. Any other comes second.
paid price: >-
  takeaway, take away, takeout, take out, pickup, pick up, collection, to go, emporter, llevar, new, revised,
  selling, venta, venda, vente, vendita, jual, satış, bán, incl, including, inc, with tax, gross, brutto, ttc,
  con iva, 税込
platform price: >-
  deliveroo, just eat, uber, ubereats, doordash, grubhub, talabat, careem, swiggy, zomato, foodpanda, grab,
  grabfood, gofood, shopeefood, wolt, glovo, ifood, rappi, lieferando, yemeksepeti
untaxed price: ex, excl, excluding, before tax, without tax, net, netto, ht, sin iva, 税抜, 税別
buying price: >-
  cost, costs, purchase, buy, buying, wholesale, supplier, costo, coste, custo, coût, compra, achat, acquisto,
  kosten, ek, einkauf, zakupu, modal, beli, pokok, maliyet, alış, vốn, nhập, закупки, التكلفة, الشراء
# A heading may say what its numbers count.
minor units: cents, cent, pence, paise, fils, minor
thousands: thousand, thousands, 000, 000s, x1000, x 1000, x 1 000, k, ribu, ribuan, rb, nghìn, ngàn, miles, 천원
# A menu with no dish over a thousand of these has left out the thousands.
small currencies: idr, vnd, cop, irr, iqd, lbp, lak, pyg, uzs, krw, clp
# In a dish's name or notes.
sold out: sold out, out of stock, unavailable, not available, currently unavailable, ausverkauft, agotado
# A table whose names have such a heading lists options, and not dishes.
modifiers: modifier, modifiers, modifier name, option, option name
# Of a group of options.
required: required, must, mandatory, compulsory
optional: optional, not required
halves: halves, half and half, half half
dishes: dishes, dish
several: any, several, multi, multiple, many
extras: extras, extra, add ons, addons, toppings
# What customers call the lower and the higher of two prices that the menu does not name.
lower: cheaper, small, smaller, half
higher: dearer, large, larger, bigger, full
# In a legend, these are not allergens.
additives: >-
  additive, preservative, preservatives, colouring, coloring, colour, color, antioxidant, antioxidants,
  sweetener, sweeteners, flavour enhancer, flavor enhancer, phosphate, caffeine, quinine, farbstoff,
  konservierungsstoff, konservierungsstoffe, antioxidationsmittel, geschmacksverstärker, süßungsmittel,
  phosphat, koffein, koffeinhaltig, chininhaltig, geschwärzt, gewachst, nitritpökelsalz
# The category of a row that is a promotion.
promotions: promotion, promotions, offer, offers, discount, discounts
