country: TR
menu:
  currency: TRY
  items:
    - {id: lahmacun, name: Lahmacun, category: Fırından, price: "90.00",
       ingredients: [un, kıyma, soğan], allergens: [gluten], option_groups: [heat]}
    - {id: wrap, name: Tavuk Dürüm, category: Dürümler, price: "150.00",
       ingredients: [lavaş, tavuk, soğan], allergens: [gluten], option_groups: [extras]}
    - {id: soup, name: Mercimek Çorbası, category: Çorbalar, price: "80.00",
       ingredients: [mercimek, havuç]}
    - {id: ayran, name: Ayran, category: İçecekler, price: "30.00", ingredients: [yoğurt, su, tuz]}
    - {id: tea, name: Çay, category: İçecekler, price: "15.00", ingredients: [çay]}
  option_groups:
    - {id: heat, name: Acı, options: [{id: hot, name: Acılı}, {id: mild, name: Acısız}]}
    - id: extras
      name: Ekstralar
      multi: true
      options: [{id: onion, name: Soğan}, {id: cheese, name: Kaşar, price: "20.00"}]
turns:
  - {message: İyi akşamlar, intent: greet}
  - message: soğansız bir tavuk dürüm ile iki tane ayran alabilir miyim
    cart: [1 wrap, 2 ayran]
    options: [Soğan olmasın]
  - {message: AYRANLARI ÇAYLA DEĞİŞTİR, cart: [1 wrap, 2 tea]}
  - {message: corbadan da iki tane ekler misin, cart: [1 wrap, 2 tea, 2 soup]}
  - {message: çaylardan birini çıkar, cart: [1 wrap, 1 tea, 2 soup]}
  - {message: çorbayı üçe çıkar, cart: [1 wrap, 1 tea, 3 soup]}
  - {message: "bir de lahmacun, acı olmasın", options: [Soğan olmasın, Acısız]}
  - {message: lahmacunu çıkarma, cart: [1 wrap, 1 tea, 3 soup, 1 lahmacun]}
  - {message: "lahmacun acı mı", intent: ask_dish, cart: [1 wrap, 1 tea, 3 soup, 1 lahmacun]}
  - {message: "lahmacun kaç lira?", intent: ask_dish, reply: "90,00"}
  - {message: tavuk dürüm helal mi, intent: ask_halal, verdict: doubtful}
  - {message: peki çorba helal mi, intent: ask_halal, verdict: halal}
  - {message: "dürümde gluten var mı?", intent: ask_allergens, reply: içerir}
  - {message: "hepsi bu kadar, saat 21:30'da gelip alacağım"}
  - {message: "Zeynep Aydın, 0532 123 45 67", reply: "21:30"}
  - {message: evet onaylıyorum, is_placed: true}
  - {message: "yemeğim ne zaman hazır olur?", intent: order_status}
