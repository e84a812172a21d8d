country: GB
menu:
  currency: GBP
  items:
    - {id: wrap, name: شاورما دجاج, category: ساندويتشات, price: "7.50",
       ingredients: [دجاج, خبز, مخلل], allergens: [gluten, sesame], option_groups: [extras]}
    - {id: soup, name: شوربة العدس, category: مقبلات, price: "4.25", ingredients: [عدس, جزر]}
    - {id: tea, name: شاي بالنعناع, category: مشروبات, price: "2.00", ingredients: [شاي, نعناع]}
    - {id: juice, name: عصير رمان, category: مشروبات, price: "3.00", ingredients: [رمان]}
  option_groups:
    - id: extras
      name: الإضافات
      multi: true
      options: [{id: pickles, name: مخلل}, {id: cheese, name: جبنة, price: "0.50"}]
turns:
  - {message: مساء الخير, intent: greet}
  - message: عايز شاورمتين فراخ من غير مخلل وعصير رمان لو سمحت
    cart: [2 wrap, 1 juice]
    options: [بدون مخلل]
  - {message: بدّل العصير بالشاي, cart: [2 wrap, 1 tea]}
  - {message: وكمان ٣ شوربه عدس, cart: [2 wrap, 1 tea, 3 soup]}
  - {message: خليهم اتنين, cart: [2 wrap, 1 tea, 2 soup]}
  - {message: شيل شوربة العدس, cart: [2 wrap, 1 tea]}
  - {message: عصير مانجو, cart: [2 wrap, 1 tea], reply: لا أجد}
  - {message: بكم الشوربة؟, intent: ask_dish, reply: "4.25"}
  - {message: هل الشاي حلال؟, intent: ask_halal, verdict: halal}
  - {message: الشاورما فيها سمسم؟, intent: ask_allergens, reply: يحتوي على}
  - {message: بس كده، استلام الساعة ٩ ونص مساءً}
  - {message: اسمي ليلى منصور ورقمي ٠٢٠٧٩٤٦٠٣١٨, reply: "21:30"}
  - {message: أيوه بس بعدين, is_placed: false}
  - {message: إتمام الطلب}
  - {message: نعم، أكّد الطلب, is_placed: true}
  - {message: وين صار طلبي؟, intent: order_status}
