# See en/grammar/order_keywords.yml.

definite_article: ال
first_person: أنا
comparative_more: المزيد [من]
another: <cues._one> (<cues._second>|كمان|زيادة|بعد|أخر)|(كمان|بعد) <cues._one>
same: نفس|مثله|مثلها|زيه|زيها|متله|متلها
everything: الكل
all_toppings: كل (شي|شيء|حاجة)
collective: كلهم|كلها|كلاهما|الاثنين|الاتنين
of_each: من كل (نوع|واحد|صنف)
prepositional_each: من *
people: أشخاص|شخص|أفراد

locative: على|ع|في
locative_or_dative: على|ع|في|ل|إلى
target_marker: على|ع|في|ل
target_preposition: ل|إلى
comitative: مع|ب|ويا

negative_determiner: بدون|دون|بلا|من (غير|دون)
contrastive_negation: مش|مو|مب|ليس
denial: مش|مو|مب|ليس
objection: لا|لأ
dislike: لا *|ما *|مش *|مو *|بلاش|انسى|بطلت|متحطش|ماتحطش|مبحبش
exception: إلا|[ما] عدا|ماعدا
restriction: فقط|بس
empty_option: بدون|بلا|سادة

add_verb: (أضف|ضيف|ضف|زيد|زد|زود|تزيد|تزود|أزيد)* $
additive_verb: (أضف|ضيف|ضف|زيد|زد|زود|تزيد|تزود|أزيد|أضيف|تضيف)*|نسيت
swap_verb: استبدل*|غير*|بدل*|حول*|تغير|تبدل|أغير|أبدل|تغيير|استبدال|تبديل
decrease_verb: قلل

restatement: أقصد|قصدي|قصدت
trailing_addition: كمان|أيضا|كذلك|برضو|برضه|بعد
remark_opening: لأن|لأني|عشان|علشان
politeness: لو (سمحت|سمحتي|سمحتوا)|من فضلك|رجاء|بليز|عفاك
dismissal_opening: لا|لأ

number_label: طاولة|غرفة|شقة|الدور|الطابق|عمره|عمرها
number_unit: سنة|سنين|سنوات|أطفال|دولار|يورو
list_index: رقم|#
piece_unit: قطعة|قطع|حبة|حبات
piece_count: |
  {count: /\d{1,3}/}/[ -]?/(قطعة|قطع|حبة|حبات)
  \({count: /\d{1,3}/}\)

plain: سادة
extra: زيادة|اكسترا
size_suffix: "[ال](حجم|مقاس)"
size_group: "[ال](حجم|مقاس)|size"
half_and_half: نص ونص|نصف ونصف

cheapest: "[ال]أرخص"
dearest: "[ال]أغلى"
smallest: "[ال](أصغر|صغير[ة|ين]|زغير[ة]|صغار)"
largest: "[ال](أكبر|كبير[ة|ين]|كبار)"
comparative: "[ال](أرخص|أغلى|أصغر|أكبر)"
middle_size: "[ال](وسط|متوسط[ة])"
default_size: "[ال]عادي[ة]"
default_variant: "[ال]عادي[ة]"

other_time: |
  (يمكن|ربما|احتمال) ...200 (بعدين|لاحقا)
  المرة (الجاية|القادمة|الجاي)|في وقت (ثاني|آخر)|بالعادة
present_time: الآن|الحين|اليوم|هلق|دلوقتي|هالمرة
past_time: أمس|امبارح|مبارح|البارحة|المرة (الماضية|اللي فاتت)|الأسبوع الماضي
past_eating_verb: أكلت|جربت|شربت|أكلنا
past_ordering_verb: طلبت|طلبنا|أخذت|كان[ت]
