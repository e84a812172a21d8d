# See en/grammar/recommendation_cues.yml.

_number: "0"
_money: ¤
_ending: ة|ا

mode usual: المعتاد|كالعادة|المفضل
mode new: جديد[<_ending>]|ما جربته|لم أجربه
mode different: فاجئني|مختلف[<_ending>]|غريب|تغيير
mode popular: "[ال](أكثر|أكتر) [شي|حاجة] (طلبا|مبيعا|مطلوب|ينطلب)|[ال](مشهور|أشهر)"
more: آخر|ثاني[ة]|تاني[ة]|غيره|غيرها|غيرهم|المزيد
among: منهم|بينهم|من (هذه|هذول|دول)
new_request: اقترح|تقترح|[ب]تنصح[ني]|انصحني|رشح|ترشح|اقتراح
similar: يشبه|شبه|مثل|زي|متل|مشابه
pairing: (يناسب|يمشي|بيمشي|يليق|ينفع|يروح) مع|مع|معه|معها|معاه
preference: أحب|بحب|أعشق

not: لا|ما|مش|مو|غير|بدون|بلا|من غير|ليس
or: أو|ولا
and: و
stop: لكن|بس
ignored: ما (أدري|أعرف|بعرف)|مش عارف[ة]|لا أعرف|ما (هو|هي|أفضل|الأفضل)|أكل|طبق|وجبة

taste sweet: حلو[<_ending>]|حالي
taste salty: مالح[<_ending>]
taste sour: حامض[<_ending>]
taste bitter: مر
taste salty umami: دسم[<_ending>]|حادق
spicy: (حار|حراق)[<_ending>]|سبايسي
mild: بارد الطعم

meal breakfast: "[لل|ال](فطور|فطار|سحور|ريوق)"
meal lunch: "[لل|ال](غدا|غداء)"
meal dinner: "[لل|ال](عشا|عشاء|إفطار)"
meal snack: سناك|تصبيرة|وجبة خفيفة
course main: "[طبق] رئيسي|يشبع|مشبع[ة]"
course starter: "[ال]مقبلات"
course side: "[طبق] جانبي"
course dessert: "[ال|لل](حلى|حلويات|تحلية|حلوى)"
course drink: "[ال](مشروب|مشروبات)|مشروبا|أشرب|أشربه|للشرب|عطشان|منعش"
temperature cold: مشروب بارد
temperature hot: مشروب (ساخن|سخن|حار|دافي)
caffeine: كافيين
light: خفيف[<_ending>]
light healthy: صحي[<_ending>]

diet vegetarian: نباتي[<_ending>]|للنباتيين|(بدون|بلا|من غير) (لحم|لحمة)
diet vegan: نباتي صرف|فيجن|فيغن
diet halal_only: حلال

high: عالي[ة]|غني[ة]|كثير
low: قليل[ة]|منخفض[ة]
nutrient protein_g: "[ال|بال]بروتين"
nutrient fat_g: "[ال](دهون|دسم)"
nutrient carbohydrate_g: "[ال](كربوهيدرات|نشويات)|كيتو"
nutrient sodium_mg: "[ال](ملح|صوديوم)"
nutrient calories: "[ال]سعرات"

cheap: رخيص[<_ending>]|[ال]أرخص|اقتصادي[ة]|(مش|مو) غالي[ة]
expensive: "[ال]أغلى"
cheaper: شي[ء] أرخص|غالي[ة]
under: ([ب]أقل من|تحت) (<_number>|<_money>)
budget: |
  <_money>
  (ميزانيتي|بحدود|في حدود|حدود|معي|معايا) (<_number>|<_money>)
for: ل <_number>
children: "[لل|ال|ل](أطفال|طفل|صغار|عيال)"

food fish: سمك
food seafood: بحري[ة]|مأكولات بحرية
food meat: لحم|لحمة|لحوم
food pastry: معجنات
food alcohol: كحول
