# Urdu, with the romanised words that it shares with Hindi. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
letters: ٹڈڑںےۓہھ
food_position: before
# Romanised vowels and aspiration vary between writers, and so does "nahi".
spelling:
  "[یىےۓ]": ي
  ک: ك
  "[ہھۃة]": ه
  ں: ن
  ^(nahi+n?|nhi+n?|nahee+n?|nai|nae|nahe|nh|nehi)$: nahi
  ee: i
  oo: u
  (?<=[bcdgjkpt])h+: ""
  w: v
  q: k
  (ay|ey|ai|ei)$: e
  "(?<=[a-z])y$": e
  ([a-z])\1: \1
suffixes: on, o, n, ون, ين
terms:
  allergy: الرجي*, الرجك, ايلرجي, الارجي, حساسيت, انٹالر*, (a|e)l(e|a|)r(g|j)(i|y|ee|ic|ik), elergy, elarji
  intolerance: >-
    نہیں (کھا|پی|لے) (سکتا|سکتی|سکتے), (کھا|پی) نہیں (سکتا|سکتی|سکتے), (ہضم|برداشت|سوٹ|موافق|راس) نہیں, منع, پرہیز,
    nahi (kha|pi|le) (sakt*|skt*), (kha|pi) nahi (sakt*|skt*), (hazam|hajam|bardasht|suit|digest) nahi, mana (hai|he|h), parhe(z|j)
  avoidance: نہیں (کھاتا|کھاتی|کھاتے|پیتا|پیتی|پیتے), nahi (khata|khati|khate|pita|piti|pite), (khata|khati|khate) nahi
  not_after: "[تو|بھی|بالکل|وغیرہ] نہیں [ہے], [to|bhi|bilkul|vagera] nahi [hai]"
  without: بغیر, بنا, (مت|نہ) ڈال*, نہ ہو, bina, ba(gh|g)(air|er), (mat|na|nahi) (dal*|daal*), nahi (chahiye|hona), na ho
  halal: حلال, حرام, ذبیحہ, halaal, zabiha
  only: صرف, ہی, لازمی, ضرور*, ہونا, بس, کھات*, علاوہ, sirf, srf, sirph, hi, bas, lazmi, (z|j)ar(u|oo)r*, hona, khat(a|i|e), ilawa
  question: کیا, کون*, کتن*, kya, kia, kaun*, kon, konsa, konsi, kitn*
  request: >-
    چاہیے, چاہئے, چاہیئے, دیں, دینا, بھیج*, آرڈر, ایک, دو, تین, چار, پلیٹ, chahi(ye|e|a|ya), chaiye, chahye, chaye, dena, dedo, dein, dijiye, bhej*, mangwa*, lao, ek, aik,
    teen, char, panch, kardo, krdo, karna, dikha*, batao, bata(ein|iye|en), hata*
  filler: >-
    مجھے, مجھ, میں, ہم, ہمیں, میرا, میری, میرے, ہمارے, کو, سے, کی, کا, کے, ہے, ہیں, ہوں, اس, اسے, بہت, شدید, سخت, بھی, ہو, ہوتی, جاتی, چیز, والی, مریض, مرض, گوشت, کوئی, تیل,
    mujhe, muje, mjhe, mujhy, mujh, mujhko, mereko, main, mein, me, mai, hum, ham, hame, hamein, mera, meri, mere, ko, se, sy, say, ki, ka, ke, hai, hain, he, hy, h, hun, hu,
    hoon, use, usko, uski, uska, uske, usse, unko, bahut, bohat, bohot, bht, shadeed, sakht, bhi, ho, hoti, hota, jati, jata, chiz*, wali, wale, gosht, koi, tel, bhai, yaar, ji, khana
  person: >-
    بیٹا, بیٹے, بیٹی, بچہ, بچے, بچی, بچوں, بیوی, شوہر, دوست, امی, ابو, والد*, بہن, beta, bete, beti, bach(a|e|i|on), biwi, shohar, dost, ammi, abbu, behan, behen, wife, husband
  and: اور, یا, aur, or, ya, aor
  but: لیکن, مگر, lekin, lakin, magar, par, isliye
  emergency: >-
    ہوش (نہیں|میں نہیں|کھو*), ایمبولینس, دم گھٹ*, چھپاکی, پتی اچھل*, الرج* (کا|) (ری ایکشن|ردعمل|اٹیک|دورہ), اینافل*,
    hosh (nahi|me nahi|mein nahi), (dam|dum) ghut*, chapaki, pitti (uchal*|nikal*), allerg(y|ic) [ka] (attack|reaction|daura)
  collapse: غش, بے ہوش*, بیہوش*, بےہوش*, beho(sh|s)*, be hosh*
  pen: ایپی پین, ایڈرینالین
  body: >-
    گلا, گلے, حلق, ہونٹ, زبان, چہرہ, چہرے, منہ, آنکھ, جسم, جلد, سینہ, سینے, gala, gale, halak, hont, honth, hoth, (z|j)(u|a)ban, chehr*, chera, muh, munh, moo, mun, a(a|)nkh*, jism, badan, sine
  symptom: >-
    سوج, سوجا, سوجے, سوجن, پھول*, خارش, کھجلی, دانے, دھبے, الٹی*, ری ایکشن, suj(a|e|an|), suji hui, soj(an|a|h|), phul(a|e|i|), kharish, khujli, khujali, dane, dhabbe, chakat*, ulti*
  constriction: بند, گھٹ*, تنگ, نیل*, جکڑ*, band, bnd, ghut*, tang, nil(a|e|i), jakad*, jakar*
  breath: سانس*, saans*, sans, saas, swas
  difficulty: نہیں, دشواری, مشکل, تکلیف, دقت, رک*, بند, پھول*, اکھڑ*, گھٹ*, مسئلہ, تنگی, nahi, ni, dikkat, mushkil, takl(i|ee)f, dushwari, ruk*, band, phul, ukh(a|)(r|d)*, atak*, masla, pareshani, ghut*
  urgent: مدد, بچاؤ, ابھی, ایمرجنسی, کیا (کروں|کریں), madad, bachao, abhi, kya (karu*|kare*)
  onset: (کھانے کے|کھا کر) [بعد], اچانک, کھایا, لگا*, khane ke bad, kha (kar|ke), khate hi, achanak, khaya, khayi, laga*
  habitual: اگر, جب, کھانے سے, جاتا, جاتی, جاتے, ہوتی, ورنہ, پچھل*, agar, jab, khane se, jat(a|i|e), hoti, warna, pichl*, rakht*
  figurative: بھوک, بھوکا, ہنس*, قیمت, bhook*, bhuk*, hans*, kimat
  ignore: dil, tak, pata, phool gobi, پھول گوبھی
  common: >-
    آپ, یہ, وہ, کر, کریں, رہا, رہی, رہے, گیا, گئی, گئے, نے, پر, کب, کہاں, شکریہ, مہربانی, ساتھ, لیے, تھا, گا, گی, aap, ap, apka, apke, aapke, yeh, ye, woh, wo, kar, karo, karein, kr,
    raha, rahi, rahe, rha, rhi, gaya, gayi, gaye, gya, kab, kahan, kaise, kyun, sath, saath, liye, tha, thi, hoga, hogi, milega, milegi, ayega, acha, theek, thik, haan, jaldi, zyada, thoda,
    thora, kam, kuch, sab, pas, paas, lagi, jaan, nikal, mar, meherbani, abhi, aaj, wala
conditions:
  gluten: سیلیک, سیلیاک, سیلیئک
  halal_only: (مسلمان|مسلم) (ہوں|ہیں), (musalman|muslim) (hun|hu|hoon|hain|hai)
  vegetarian: سبزی خور, vegetarian (hun|hu|hoon|hain)
foods:
  celery: اجمود, سیلری, ajmod*
  crustaceans: جھینگ*, جھنگ(ا|ے), کیکڑ*, پران, jhing*, kek(d|r)*
  crustaceans + fish + molluscs: سی فوڈ, سمندری (غذا|خوراک|کھانے), samundari (khana|khane)
  eggs: انڈا, انڈہ, انڈے, انڈوں, anda, ande, andon, anday
  fish: مچھلی*, machli*, machi, machali
  gluten: گندم, گیہوں, گلوٹن, گلوٹین, آٹا, آٹے, میدہ, میدے, gandum, gandam, gehu*, atta, aate, maida, maide
  milk: دودھ, ڈیری, دہی, پنیر, مکھن, لیکٹوز, گھی, doodh, dodh, dahi, paneer, makhan
  mustard: سرسوں, رائی, sarso*, rai
  peanuts: مونگ پھلی*, مونگپھلی*, پی نٹ, m(oo|o|u)(ng|n|m)(ph|f)(a|)l(i|y)*, m(oo|o|u)ng (ph|f)(a|)l(i|y)*
  peanuts + tree nuts: میوہ, میوے, میووں, میوہ جات, گری*, نٹس, ڈرائی فروٹ*, mew(a|e), meva
  sesame: تل, til
  soya: سویا*
  tree nuts: بادام, کاجو, اخروٹ, پستہ, پستے, چلغوز*, badam, kaju, akhrot, pista, piste
  alcohol: شراب, الکحل, sharab
  aubergine: بینگن, baingan, bengan
  banana: کیلا, کیلے, kela, kele
  beef: (گائے|بڑے) [کا] گوشت, بیف, (gaye|gai|bade) ka gosht
  chicken: مرغی, چکن, murghi
  chickpea: چنا, چنے, بیسن, chana, chane, besan
  chilli: مرچ, mirch, mirchi
  coconut: ناریل, nariyal
  garlic: لہسن, lehsan, lahsun, lehsun
  honey: شہد, shehad, shahad
  mushroom: مشروم, کھمبی
  onion: پیاز, pya(z|j), piyaz
  pork: سور, سؤر, خنزیر, suar, suwar, soor, khinzir, khanzir
  strawberry: اسٹرابیری, سٹرابیری
  tomato: ٹماٹر, tamatar
