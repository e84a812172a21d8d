country: FR
menu:
  currency: EUR
  items:
    - {id: tajine, name: Tajine d'agneau, category: Plats, price: "14.50",
       ingredients: [agneau, pruneaux, amandes], allergens: [tree_nuts]}
    - {id: sandwich, name: Sandwich merguez, category: Plats, price: "7.00",
       ingredients: [pain, merguez, oignons], allergens: [gluten], option_groups: [garnitures]}
    - {id: harira, name: Harira, category: Entrées, price: "5.00", ingredients: [tomates, lentilles]}
    - {id: tea, name: Thé à la menthe, category: Boissons, price: "2.50", ingredients: [thé, menthe]}
    - {id: juice, name: Jus d'orange, category: Boissons, price: "3.50", ingredients: [orange]}
  option_groups:
    - id: garnitures
      name: Garnitures
      multi: true
      options: [{id: onions, name: Oignons}, {id: cheese, name: Fromage, price: "0.50"}]
turns:
  - {message: Bonsoir !, intent: greet}
  - message: j'voudrais deux sandwichs merguez sans oignons et un jus d'orange svp
    cart: [2 sandwich, 1 juice]
    options: [sans Oignons]
  - {message: remplace le jus par un thé, cart: [2 sandwich, 1 tea]}
  - {message: "c'est combien le tajine ?", intent: ask_dish, reply: "14,50"}
  - {message: "le thé à la menthe est halal ?", intent: ask_halal, verdict: halal}
  - {message: "il y a du gluten dans le sandwich ?", intent: ask_allergens, reply: gluten}
  - {message: "ce sera tout, à emporter pour 21h30"}
  - {message: "Inès Haddad, 06 12 34 56 78", reply: "21:30"}
  - {message: "oui c'est bon", is_placed: true}
  - {message: "elle en est où ma commande ?", intent: order_status}
