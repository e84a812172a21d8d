# The demo's stalls. The city is real; the market, its stalls and the certifier are invented, and
# the phone numbers are from the range that Ofcom keeps for drama. None has a delivery area, so
# that a visitor can order from wherever they are.
rules:
  timezone: Europe/London
  country: GB
  hours: 24/7
  advance_days: 2
  tax_percent: 20
  table_count: 12
stalls:
  - name: Flying Carpet Grill
    menu: flying_carpet.csv
    rules:
      cuisine: Levantine
      address: Stall 1, Make-Believe Market, Manchester
      phone: 0161 496 0101
      location: 53.4839, -2.2365
      preparation_minutes: 15
      delivery_fee: 2.50
      delivery_minimum: 10
    halal:
      standing: certified
      certifier: Imaginary Halal Board
      certificate: DEMO-0001
      expires: 2040-12-31
      slaughter: by hand
      stunned: no
      pork_on_premises: no
      alcohol_on_premises: no
      shared_fryers: no
      source: invented for the demo
    disliked:
      Chicken Liver with Pomegranate: [too bitter, dry and overcooked]
    not_on_menu: [baklava, halloumi fries, lamb mandi]
  - name: Moonbeam Masala
    menu: moonbeam_masala.csv
    rules:
      cuisine: Pakistani
      address: Stall 2, Make-Believe Market, Manchester
      phone: 0161 496 0102
      location: 53.4841, -2.2361
      preparation_minutes: 25
      delivery_fee: 1.99
      delivery_minimum: 12
    halal:
      standing: self-certified
      pork_on_premises: no
      alcohol_on_premises: no
      source: invented for the demo
    disliked:
      Karela Masala: [too bitter]
    not_on_menu: [garlic naan, kulfi, paya]
  - name: Paper Dragon Noodles
    menu: paper_dragon.csv
    rules:
      cuisine: East and South-East Asian
      address: Stall 3, Make-Believe Market, Manchester
      phone: 0161 496 0103
      location: 53.4837, -2.2358
      preparation_minutes: 12
      delivery_fee: 1.50
    halal:
      standing: pork-free
      pork_on_premises: no
      alcohol_on_premises: yes
      shared_fryers: yes
      source: invented for the demo
    disliked:
      Durian Pancake: [the smell, too sweet]
    not_on_menu: [katsu curry, sushi]
  - name: Trattoria Tall Tale
    menu: tall_tale.csv
    rules:
      cuisine: Italian
      address: Stall 4, Make-Believe Market, Manchester
      phone: 0161 496 0104
      location: 53.4835, -2.2363
      delivery_fee: 3
    halal:
      standing: not-halal
      pork_on_premises: yes
      alcohol_on_premises: yes
      source: invented for the demo
    disliked:
      The Whopping Fib: [too salty]
    not_on_menu: [lasagne, garlic bread, gluten free pizza]
# What else the invented customers said, the commonest first.
not_understood:
  - is there parking nearby
  - can you do a birthday cake
  - do you have a loyalty card
  - thing my friend had on tuesday
