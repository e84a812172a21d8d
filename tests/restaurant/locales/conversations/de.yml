country: DE
menu:
  currency: EUR
  items:
    - {id: doner, name: Hähnchendöner, category: Döner, price: "7.50",
       ingredients: [Hähnchen, Fladenbrot, Zwiebeln], allergens: [gluten, sesame], option_groups: [extras]}
    - {id: soup, name: Kürbissuppe, category: Vorspeisen, price: "4.50", ingredients: [Kürbis, Sahne]}
    - {id: tea, name: Minztee, category: Getränke, price: "2.00", ingredients: [Minze, Wasser]}
    - {id: juice, name: Apfelsaft, category: Getränke, price: "3.00", ingredients: [Äpfel]}
    - {id: cocoa, name: Kakao, category: Getränke, price: "3.00", option_groups: [size]}
  option_groups:
    - id: size
      name: Größe
      required: true
      options: [{id: small, name: "Klein 0,2 l"}, {id: large, name: "Groß 0,4 l", price: "1.00"}]
    - id: extras
      name: Extras
      multi: true
      options: [{id: onions, name: Zwiebeln}, {id: cheese, name: Käse, price: "0.50"}]
turns:
  - {message: Guten Abend!, intent: greet}
  - message: ich haette gern zweimal Doener mit Haehnchen ohne Zwiebeln und einen Apfelsaft
    cart: [2 doner, 1 juice]
    options: [ohne Zwiebeln]
  - {message: den Saft bitte gegen einen Tee tauschen, cart: [2 doner, 1 tea]}
  - {message: füg noch drei Kürbissuppen hinzu, cart: [2 doner, 1 tea, 3 soup]}
  - {message: eine Suppe weniger, cart: [2 doner, 1 tea, 2 soup]}
  - {message: "nimm die Suppen wieder raus, dafür einen Saft", cart: [2 doner, 1 tea, 1 juice]}
  - {message: "Was kostet die Kürbissuppe?", intent: ask_dish, reply: "4,50"}
  - {message: "Ist der Minztee halal?", intent: ask_halal, verdict: halal}
  - {message: "Ist im Döner Sesam drin?", intent: ask_allergens, reply: enthält Sesam}
  - {message: "Ist der Döner sesamfrei?", intent: ask_allergens, reply: enthält Sesam}
  - {message: "das wäre alles, ich hole es um halb zehn abends ab"}
  - {message: "Leyla Brandt, 030 23125 417", reply: "21:30"}
  - {message: "ja, aber erst später", is_placed: false}
  - {message: zur Kasse}
  - {message: "ja, passt so", is_placed: true}
  - {message: "wo bleibt mein Essen?", intent: order_status}
