# Bengali, in its script and romanised. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
letters: ঀ-৿
food_position: before
# Letters that sound the same become one.
spelling: {ঁ: "", ী: ি, ূ: ু, "[ষস]": শ, ণ: ন, "c+h+|sh": s, ph: f, "(?<=[bdgjkt])h": "", z: j, ee: i, oo: u, v: b, '([a-z])\1': '\1'}
suffixes: ে, তে, য়, য়ে, র, ের, এর, ও, েও, তেও, ই, টা, কে, e, te, y, ye, r, er, o, eo, i, ta, ke
terms:
  allergy: (অ্যা|এ|এ্যা|আ|য়্যা)লা(র্জ|রজ)*, এলের্জি*, ইনটলার*, অসহিষ্ণু*, (a|e)l(a|e)r(j|g)(i|y)
  intolerance: >-
    খেতে (পারি|পারে|পারেন|পারব|পারবে) না, খেতে (পারিনা|পারেনা), (সহ্য|হজম) (হয় না|হয়না), নিষেধ, বারণ, সয় না, খেলে [আমার|ওর] সমস্যা, khele [amar|or] (somossa|problem),
    (khete|khaite) (pari|pare|paren|parbo) na, (khete|khaite) (parina|parena), (sojjo|shojjho|hojom) (hoy na|hoi na|hoyna), nishedh, baron
  avoidance: (খাই|খায়|খান) না, খাইনা, খায়না, (khai|khay) na, khaina, khayna
  not_after: নেই, নাই, নয়, nei, nai, noy
  without: ছাড়া, বাদে, (দেবেন|দিবেন|দিও) না, chara, bade, (diben|deben|dio) na
  halal: হালাল, হারাম, halal
  only: শুধু*, কেবল*, ছাড়া, অবশ্যই, হতে হবে, খাই, হালালই, shudhu*, sudu, kebol, chara, obosshoi, hote hobe, khai
  question: কি, কোন, কত, ki, kon, koto
  request: >-
    চাই, দিন, দেন, দাও, লাগবে, পাঠা*, অর্ডার, একটা, দুটো, দুইটা, তিনটা, প্লেট, chai, den, dao, diben, lagbe, pathan, nibo, nebo, ekta, akta, duita, duto, duta, dui, tinta
  filler: >-
    আমি, আমার, আমরা, আমাদের, ওর, তার, আছে, রয়েছে, হয়, খুব, অনেক, মারাত্মক, প্রচণ্ড, এ, তে, থেকে, প্রতি, জাতীয়, খাবার, মাংস, কোনো, রোগ, তেল, খেলে, ভাই,
    ami, amar, amr, amra, amader, amake, or, tar, ache, ase, hoy, hoi, khub, onek, e, a, te, theke, jatiyo, khabar, mangsho, mangso, kono, khele, khaile, bhai, vai
  person: ছেলে, মেয়ে, বাচ্চা, স্ত্রী, বউ, স্বামী, বন্ধু, মা, বাবা, বোন, chele, meye, baccha, bou, shami, bondhu, ammu, abbu, bon
  and: আর, এবং, ও, বা, ar, ebong, o, ba
  but: কিন্তু, তবে, তাই, kintu, tobe
  emergency: >-
    শ্বাসকষ্ট*, জ্ঞান (হারি*|হারা*|নেই|নাই), অ্যাম্বুলেন্স, এম্বুলেন্স, আমবাত, অ্যানাফ*, দম (বন্ধ|আটকে), খিঁচুনি,
    (shash|shwash|sas)kosto*, (gyan|gan) (hari*|nai|nei), senseless, dom (bondho|atke), ambat
  collapse: অজ্ঞান, বেহুঁশ, o(gg|g)(an|yan|en), behush
  pen: এপিপেন, এপি পেন, অ্যাড্রেনালিন
  body: গলা, ঠোঁট, জিভ, জিহ্বা, মুখ, চোখ, শরীর, গা, চেহারা, বুক, gola, thot, jib, jibba, jihba, mukh, chokh, shorir, gaye, chehara, buk
  symptom: ফুলে*, ফুলছে, ফোলা, চুলকা*, র‍্যাশ, ফুসকুড়ি, চাকা, বমি, fule*, fulse, fola, chulka*, chaka, bomi
  constriction: বন্ধ, আটকে, নীল, চেপে, bondho, atke, nil
  breath: শ্বাস, নিঃশ্বাস, নিশ্বাস, দম, shash, shwash, nishash, nisshash, nishwash, dom
  difficulty: না, কষ্ট, সমস্যা, বন্ধ, পার(ছে|ছি|তেছে|তেছি)না, na, kosto, somossa, shomossha, bondho, par(che|chi|tese|tesi)na
  urgent: বাঁচান, বাঁচাও, সাহায্য, এখন, এখনই, জরুরি, bachan, sahajjo, ekhon, joruri
  onset: খাওয়ার পর, খেয়ে, হঠাৎ, দিয়েছি, khawar por, kheye, hothat, diyechi, disi
  habitual: খেলে, খেলেই, যদি, যখন, যায়, khele, khaile, jodi, jokhon
  figurative: খিদে, ক্ষুধা, ক্ষিদে, খিদা, হাসতে, khide, khida, khuda
  common: >-
    apni, apnar, apnader, tumi, eta, ota, kore, koren, korun, korte, korbo, hobe, hocche, hoyeche, hoise, geche, gese, jacche, parche, parchi, nite, kothay, kokhon, kemon, keno,
    dhonnobad, bhalo, valo, ektu, beshi, jhal, sathe, jonno, taka, dam, khabo, khete, taratari, ashbe, lagche, lagse, more, jacchi
conditions:
  gluten: সিলিয়াক, সেলিয়াক
  halal_only: (আমি|আমরা) (মুসলিম|মুসলমান), (ami|amra) (muslim|musolman)
  vegetarian: নিরামিষাশী, নিরামিষভোজী, niramish khai
foods:
  celery: সেলারি
  crustaceans: চিংড়ি [মাছ], কাঁকড়া, chingri [mach], kakra, kankra
  crustaceans + fish + molluscs: সামুদ্রিক খাবার, সি ফুড, সিফুড, samudrik khabar
  eggs: ডিম, dim
  fish: মাছ, ইলিশ, শুঁটকি, mach, ilish, shutki
  gluten: গম, আটা, ময়দা, গ্লুটেন, gom, ata, moyda
  milk: দুধ, দুগ্ধ*, দই, পনির, মাখন, ঘি, ল্যাকটোজ, dudh, doi, ponir
  molluscs: ঝিনুক, শামুক, স্কুইড, jhinuk, shamuk
  mustard: সরিষা, সর্ষে, সরষে, shorisha, shorshe
  peanuts: চিনাবাদাম, (চিনা|চিনে) বাদাম, চিনেবাদাম, china badam, chinabadam
  peanuts + tree nuts: বাদাম, badam
  sesame: তিল, til
  soya: সয়া*
  tree nuts: (কাজু|পেস্তা) [বাদাম], কাজুবাদাম, কাঠবাদাম, কাঠ বাদাম, আখরোট, (kaju|pesta) [badam], kath badam, kathbadam, akhrot
  alcohol: মদ, অ্যালকোহল
  aubergine: বেগুন, begun
  banana: কলা
  beef: গরু, goru
  chicken: মুরগি, murgi
  chilli: মরিচ, morich
  coconut: নারকেল, নারিকেল, narkel, narikel
  garlic: রসুন, roshun
  lentil: মসুর, ডাল, moshur
  mushroom: মাশরুম
  onion: পেঁয়াজ, peyaj
  pineapple: আনারস, anarosh
  pork: শূকর, শুয়োর, শুয়র, শুওর, পর্ক, shukor, shuor, shuyor
  tomato: টমেটো
