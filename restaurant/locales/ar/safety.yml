# Arabic, with its dialects and Arabizi. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
# In Arabizi, the digits and vowels that vary between writers become one spelling.
spelling: {ـ: "", ة: ه, "[ىی]": ي, ک: ك, ذ: د, ء: "", "7": h, "5": kh, "9": s, ch: sh, "ou|o": u, "[ey]": i, '([a-z])\1': '\1'}
prefixes: و, ف, ب, ل, ال, وال, بال, لل, ولل, فال, عال, وب, il, al, l, lil, wil, bil, w
suffixes: ي, ه, ها, ك, نا, هم, و, ات, ين
terms:
  allergy: >-
    حساسي*, حساسه, حساس, حسسيه, تحسس*, (ا|بت|ب|ي|ت|م|ن|بي|با|ي|بن)تحسس*, بتحسس*, (ي|ت|بي|بت)حسسني, عدم تحمل, الرجي*, اليرجي*, الارجي*, ارجيه,
    7as(a|)s(i|ia|iya|ie|iye|iyeh|iah|iyah|iat|iyat|iti|a), 7ss(i|ia|iya), 7asas, *t7as(a|)s*
  intolerance: >-
    (لا|ما|مش|مو|مب|ماني) (استطيع|يستطيع|تستطيع|يمكنني|يمكنه|اقدر|يقدر|تقدر|بقدر|بيقدر|بتقدر|قادر|فيني|فيه|نقدر|نقدرش|ينفع|نجمش) [ان] (اكل|ياكل|تاكل|ناكل|تناول|اتناول|اشرب|يشرب),
    (مقدرش|ماقدرش|مبقدرش|ماقدر|مااقدر|مينفعش|مانقدرش) (اكل|ياكل|ناكل|اشرب), (لا|ما) (اتحمل|بتحمل|يتحمل|تتحمل), ممنوع*, خطر, (ي|ت|بي|بت)(تعبني|ضرني),
    (ma|mish|mesh|mush|msh) (ba2dar|b2dar|a2dar|agdar|aqdar|fini|fiye|2ader|yenfa3) (akol|ekol|akel), ma2darsh akol, mamnou3*
  avoidance: >-
    (لا|ما|مش) (اكل|ناكل|ياكل|تاكل|باكل|بناكل|اتناول|اشرب|بشرب|باكلش|كناكلش|ناكلش), مباكلش, مابكلش, مبكلش, ماباكلش, ماكناكلش, مااكل, ماناكلش,
    (ma|la|mesh|mish) (bakol|bekol|akol|akel|nakol|mnekol|bnakol|nakolch|kanakolch), mabakolsh, mabakolch, manakolch, makanakolch
  not_before: >-
    (ما|مش|ليس|ليست|مو|ماكو) [عندي|عنده|عندنا|لدي|لديه|لدينا|عنديش|في|فيه|فيني|معي] [اي], (معنديش|ماعنديش|ماعندي|معندناش|ماعندنا|مافي|مفيش|مافيش|مافيني) [اي],
    لا (يوجد|توجد|اعاني|يعاني|تعاني|املك) [لدي|عندي|من] [اي], لست, (بدون|بلا) [اي],
    (ma|mesh|mish) [3andi|3ndi|3endi|3andich|fi] [ay], (ma3andish|ma3andich|ma3ndich|ma3andi|ma3ndi|mafi|mafish) [ay]
  without: بدون, بلا, دون, من غير, بلاش, (خالي|خال) من, لا (تحط|تحطوا|تضع), bidoun, bdoun, bala, bla, (men|mn) gher, balash
  halal: حلال, حرام, 7alal, 7lal
  only: >-
    فقط, بس, الا, غير, لازم, يجب, ضروري, حصرا, سوي, شرط, اهم, يهمني, ملتزم*, التزم, انا اكل, (باكل|ناكل), bas, bs, ella, illa, gher, ghir, lazem, lezem, fa2at, faqat
  question: هل, شو, ايش, وش, ايه, شنو, واش, ماهي, عندكم, كم, shu, esh, wach, 3andkom
  request: >-
    اريد, ابغي, ابغا, بدي, بدنا, عايز, عاوز, بغيت, نبي, ودي, اعطني, عطني, اعطيني, عطيني, هات, جيب, ضيف, اضف, اطلب, واحد, وحده, اثنين, اتنين, ثلاث, تلات, اربع,
    تنصح*, اقترح, اعرض, منيو, قائمه, badi, bade, baddi, 3ayez, 3ayza, 3awez, abgha, bghit, wa7ad, wa7ed, tnen, etnen
  filler: >-
    انا, احنا, نحن, هو, هي, عند, لدي, فيني, معي, عندو, من, ضد, تجاه, علي, في, اعاني, يعاني, تعاني, مصاب, مريض, مرض, شديد, قوي, جدا, مره, كتير, كثير, اوي, وايد,
    بزاف, مفرطه, خطير, ايضا, كمان, برضو, كل, جميع, انواع, منتجات, مشتقات, اي, شي, حاجه, تري, علما, ان, لان, عشان, لو, سمحت, رجا, فضلك, انتبه*, ملاحظه, لحم, زيت,
    (ي|ت|بي|بت)(عمل|سبب)*, لي, شكرا, مرحبا, السلام, عليكم, اكل, طعام, يا, ديال,
    ana, 3and(i|o|a|ha|u), 3nd(i|o|a|ha|u), 3end(i|o|a|ha), men, mn, min, mel, 3ala, 3al, 3a, el, al, l, ktir, kteer, awi, gedan, bzaf, kaman, la7m, la7em, shadida, dyal
  person: >-
    ابن, بنت, ولد, طفل, اولاد, زوج, زوجت, مرات, مرت, جوز(ي|ها), صديق, صديقت, صاحب, امي, ابوي, والد, والدت, اخي, اخوي, اخت,
    ebni, ebny, benti, bnti, weldi, walad*, marti, merati, jozi, gozi, sa7bi, okhti, akhouya
  and: و, او, ولا, w, wa, we, ou, aw, wala
  but: لكن, بس, الا, ماعدا, bas, bs, lakin, laken
  emergency: >-
    (صدمه|نوبه|ازمه) (حساسي*|تحسسي*|ربو), (رد|رده) فعل تحسسي*, تفاعل تحسسي*, تاق, انافيلاك*, اسعاف, ارتيكاريا, ارتكاريا, شري جلدي, طفح,
    (فقد|فقدت|فاقد|فقدان|يفقد|تفقد|غاب|غابت|غايب) [عن] وعي, تشنج*, (لا|ما|مش) (يستجيب|تستجيب|يفيق|تفيق|يصحي|تصحي|بيفوق|بتفوق|واعي), (لا|ما|مش|مو) (استطيع|يستطيع|اقدر|يقدر|تقدر|قادر) (بلع|ابلع|يبلع|تبلع), (يتشنج|تتشنج), is3af, es3af, (fa2ad|faqad|ghab) [3an] [el] (wa3i|wa3yo|wa3y)
  collapse: >-
    اغمي, مغمي, اغما, (ي|هي|ح|بي)غمي, غمي, غشي, اغم, (ا|ي|ت|ب|بي|بت|ن)ختنق*, اختناق, (بي|بت|ب|ي|ت|ه)تخنق*, مخنوق, تخنق*, انخنق*, سخف,
    oghma, ughmi, aghma, ghemi, ghama, *khtene2*, *khtani2*, *tkhane2*, makhnou2*
  pen: ادرينالين, ابينفرين, ايبي (بن|بين), ايبيبن, (حقن|ابر|قلم|حقنه|ابره) حساسي*
  body: >-
    وجه, وش(ي|ه|ها|و), ويه, حلق, زور, حنجر*, بلعوم, لسان, شفايف, شفاه, شفت*, شفه, شفاف, فم, تم(ي|ه|ها|و), عين, عيون, رقب*, لون, جسم, جلد, صدر,
    wesh(o|i|a|ha|u), wej(o|i|a|ha|ho|hi), wajh*, 7al(2|q|g|k)*, zor(o|i|ha), lsen*, lesan*, lsan*, shafayef*, shfef*, shfayef*, jesm*, gesm*, sedr*
  symptom: >-
    ورم*, وارم*, (ت|يت|مت|بي|بت|ي|م|تت|ا)ورم*, انتفخ*, انتفاخ, (ي|ت|م|بي|بت)نتفخ*, (ت|م|ي|بي|بت)نفخ*, منفوخ*, نافخ, حكه, (ي|ت|بي|بت)(حك|حكني), هرش, احمرار, (حبوب|بقع) (حمرا|حمر), (ي|ت)ستفرغ*, (ي|ت)تقيا,
    werem*, wermet, warm(a|et|an|in), warem*, *twar(a|)m*, *y(e|)wram*, *ntafa(kh|5)*, *ntefe(kh|5)*, manfou(kh|5)*, *tnafa(kh|5)*, tnfe5*, 7aka, 7akka,
    دايخ, دوخه, خفقان, (ي|ت|بي|بت)(رجف|رتجف|رتعش), (احتاج|محتاج|نحتاج|جيبو*) (دكتور|طبيب)
  constriction: >-
    (ي|ت|بي|بت|م|)(سكر|قفل|ضيق), مسدود, انسد*, (ي|ت)نسد, ازرق*, زرق*, تنميل, *sak(e|a)r*, *y(e|)2fel, 2afel, azra2, day(e|)2,
    (صار|صارت) (احمر|حمرا)
  breath: "*تنفس*, نفس, *tnaf(a|e|)s*, *tanaf(o|a)s*, nafas*, nefs*"
  difficulty: >-
    لا, ما, مش, مو, مب, ماني, صعوب*, صعب, ضيق*, ضايق, مقطوع, انقطع, (ي|بي)نقطع, (م|ما)(قدر|يقدر|بيقدر|تقدر|قادر|عاد)*, عاجز, بالعافيه, كتم*, توقف,
    ma, mesh, mish, msh, mush, mo, mu, so3ob*, s3ob*, di2, dee2, diq, ma(2|9|q|g)d*
  urgent: الحقو*, ساعدو*, نجده, طواري, الان, الحين, هلا, هلق, دلوقتي, دابا, هسه, (ماذا|شو|ايش|وش) (افعل|اعمل|اسوي), el7a2o*, sa3do*, sa3ed*, hala2, delwa2ti, daba
  onset: بعد, فجاه, اكلت, استخدم*, استعمل*, اعطيت*, عطيت*, اعطينا*, عطينا*, اخذ*, بدا*, ba3d, akal, akalet
  habitual: اذا, لما, كلما, عندما, لو (اكل*|كلت), (ي|ت|بي|بت)(سبب|عمل|جيب)*, دائما, احمل, يحمل, سابقا, الماضي*, iza, eza, lama, lamma, law
  figurative: بطن, جوع, جوعان, جعان, ضحك, شبع, شبعان, سعر, اسعار, زحمه, طفش, jou3*, go3, ju3*, ga3an, de7k
  ignore: >-
    مسبب* حساسي*, (معلومات|قائمه|جدول) حساسي*, مواد مسببه, ابيض, بيضا, لبنان*, جوز* طيب, نفس (طلب*|شي|حاجه|عنوان|سعر|وقت|رقم|حجم|اللي|مطعم),
    nafs (el|al), مالي نفس, (ما|مش) (لي|ليا|الي|عندي) نفس, حلقات
conditions:
  gluten: سيلياك, سلياك, سيلياكي, (داء|مرض) (بطني|زلاقي), (silyak|siliak|seliak)
  broad bean: تفول, (انيميا|فقر دم) فول
  halal_only: (انا|احنا|نحن|اني|لاني|اننا) (مسلم|مسلمون), (ana|e7na|ne7na) (muslim*|moslem*)
  vegetarian: (انا|احنا|نحن|اني) (نباتي|نباتيون), ana nabati*
foods:
  celery: كرفس, كرافس, karafs
  crustaceans: قشري, جمبري, جنبري, روبيان, ربيان, قريدس, قمرون, كروفيت, سلطعون, كابوريا, قبقب, استاكوزا, كركند, gambari, jambari, rubyan, robian, 2raydes, 2redes
  crustaceans + fish + molluscs: (ماكولات|اكلات|اكل|ثمار|فواكه|منتجات|اطعمه) (بحري|بحر), بحريات, سي فود
  eggs: بيض, دحي, bed, beid, bayd, baid, bayed, bedh
  fish: سمك, اسماك, حوت, تونه, سلمون, samak, samk, 7out
  gluten: (ج|غ|ق|ك)لوتين, (ج|غ)لوتن, قمح, حنطه, شعير, شوفان, دقيق, طحين, (2|q|g|)am(e|)7
  lupin: ترمس, termes
  milk: حليب, لبن, البان, لاكتوز, لكتوز, جبن, اجبان, زبده, قشطه, زبادي, 7alib, 7aleeb, 7lib, laban, alban, jebne, jebna, gebna, laktoz
  molluscs: رخوي, محار, حبار, كاليماري, اخطبوط, بلح بحر, صدفي, سبيط
  mustard: خردل, مستردة, ماسترد, مسطرده, khardal, mostarda
  peanuts: "[فول|زبده] سوداني, زبده فول سوداني, (فستق|فسدق) (عبيد|سوداني), كاوكاو, كاكاويه, [foul|fool|ful] [el] (soudani|sudani), kawkaw, fosto2 3abid"
  peanuts + tree nuts: مكسر, فستق, فسدق, فزدق, m(o|u|)kas(a|)rat, fost(o|u)(2|q|k), fozdo2
  sesame: سمسم, طحينه, طحينيه, جلجلان, زنجلان, semsem, somsom, t(a|e|)7in(a|e|eh)
  soya: "[فول|حليب] (صويا|صوجا)"
  sulphites: كبريتيت, سلفيت, سلفايت, كبريتات
  tree nuts: لوز, جوز, بندق, كاجو, كازو, عين جمل, صنوبر, بيكان, فستق حلبي, loz, lawz, joz, jawz, bondo(2|q|k), kaju, kajo
  alcohol: كحول, خمر, ko7ol
  aubergine: باذنجان, بتنجان, betenjan, batenjan
  banana: موز, moz
  beef: "[لحم] بقر"
  meat: لحم, لحوم
  broad bean: فول, foul
  chicken: دجاج, لحم دجاج, فراخ, djej, dajaj, fera5
  chickpea: حمص
  chilli: فلفل, شطه
  chocolate: شوكولا*, كاكاو
  coconut: جوز هند, نارجيل
  corn: ذره
  garlic: ثوم, توم, toum, thoum
  honey: عسل, 3asal
  kiwi: كيوي
  lentil: عدس, 3adas
  mango: مانجو, مانجا, منجا
  mushroom: فطر, مشروم
  onion: بصل, basal
  peach: خوخ
  pineapple: اناناس
  pork: خنزير, لحم (خنزير|خنازير|حلوف), خنازير, حلوف, (kh|5)(a|e|)nz(i|ee)r, 7al(ou|u)f
  strawberry: فراوله, فريز, farawla
  tomato: طماطم, بندوره, طماط, tamatem, banadoura
