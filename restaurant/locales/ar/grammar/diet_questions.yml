# See en/grammar/diet_questions.yml. These rules match raw text, so they spell out their clitics.

_diet_word: <needs.vegan_word>|<needs.vegetarian_word>
_pork_or_alcohol: "[لحم ][ال](خنزير|كحول|خمر|خمور|نبيذ)"
_do_you_have: عندكم|عندكو|عندك|لديكم
_additive: |
  e[ ]/\d{3,4}[a-f]?(?![\s-]?\d)/
  [ال](جيلاتين|منفحة|إنفحة)
_allergen: "[ال](مكسرات|جلوتين|غلوتين|قلوتين|سمسم|لاكتوز|ألبان|صويا|قمح|فول [ال]سوداني)"
_ingredient: حليب|بيض|لبن|جبن[ة]|زبدة|فستق|لوز|جوز|سمك|خردل|كرفس|بصل|ثوم|لحم[ة]|سكر|مايونيز
_in_it: فيه|فيها|فيهم|فيو|بيه|بيها
_contains: "[ب](يحتوي|تحتوي)"
_free: (خالي|خال|خالية|الخالية) من

about_diet: |
  <ask_halal>|<ask_allergens>|<needs.allergy>|<needs.coeliac>|<_additive>|<ask_slaughter>
  [ال]شهادة|مصدر|آثار|نفس (الزيت|المقلاة)|(أي|نوع) [ال]زيت|<_free>
  (<_in_it>|<_contains>|في|يوجد) ...40 (<_allergen>|<_pork_or_alcohol>)
  <_diet_word> $
about_halal: <ask_halal>|<ask_slaughter>|<ask_certificate>|<_additive>
diet_matter: <about_diet>|<_diet_word>|<ask_shared_equipment>|<ask_oil>|<_pork_or_alcohol>
about_places: قريب[ة]|أقرب|مطاعم|حولي|جنبي
about_something_else: |
  <about_places>|^ (أين|وين|فين)
  اقترح|تقترح|[ب]تنصح*|رشح|ترشح|[ب](كم|كام)|سعر|سجلت|المسجلة
  <cues._want> !([أن] (أعرف|اعرف|أسأل|أتأكد|نعرف))
  ^ (أضف|ضيف|هات|أعطني|/\d{1,2}/)

ask_halal: <needs.halal>|[ال]حرام|مكروه|[لل]مسلم[ين]|[ال]إسلامي[ة]|يجوز|<needs.any_school>
ask_allergens: "[ب]مسببات [الحساسية]|[ال]محسسات"
ask_safety: <needs.allergy>|<needs.coeliac>|آمن[ة]
negation: (ما|لا|ليس) (<_in_it>|<_contains>)|مافيه|مافيها|مفيهوش|مفيهاش
negation_before_food: بدون|بلا|من غير
omission: (بدون|بلا|من غير) *
free_of: (<_free>|بدون|بلا|من غير) /.{1,120}/
predicate: |
  <_free> /.{1,120}/
  /(?<=\w\s)/<_diet_word> &($)

_words: /(?<!\w).{1,80}?/
_remaining_words: /(?<=\s).{1,120}/
_not_food: ايه|ايش|شو|شي|شيء|حاجة
holding: |
  <_contains> !(على){container: <_words>} على {content: <_remaining_words>}
  ^ [هل|واش] !(هل|واش){container: <_words>} (<_in_it>|<_contains> على) !(<_not_food>){content: <_remaining_words>}
held_in: |
  ^ [هل|واش] (يوجد|هناك|في|فيه|كاين) !(في){content: <_words>} (في|داخل|/(?=بال)ب/){container: /.{1,80}/}
  ^ [هل|واش] [يوجد] في {container: <_words>} {content: <_allergen>|<_pork_or_alcohol>|<_ingredient>} $
  ^ [هل|واش] {container: <_in_it>} {content: [أي] (<_allergen>|<_pork_or_alcohol>|<_ingredient>) ...60} $
diet_qualifier: <_diet_word>|<needs.halal>|<_free>|بدون|بلا|<ask_allergens>
food_padding: ^ (أي|آثار) !($)|(ولا|أو|أم) (لا|لأ) $

ask_certificate: "[ال|ب]شهادة|[ال]شهادات|معتمد[ة]|<needs.certifier_name>"
ask_slaughter: "[ال]ذبح|مذبوح[ة]|[ت|ي]ذبح*|[ال](صعق|تدويخ)|مصعوق[ة]|ذبيحة"
ask_supplier: "[ال]مورد|مصدر|(من وين|من أين|منين) ...30 [ال](لحم|لحمة|لحوم|دجاج|فراخ)"
ask_premises: |
  [ب](تقدم|تبيع|تستخدم|تستعمل)(ون|وا|و) <_pork_or_alcohol>
  <_pork_or_alcohol> ...30 (في (المطعم|المطبخ|المحل)|بالمطعم|بالمطبخ)
ask_shared_fryer: "[ال](زيت|مقلاة|قلاية)|[ب]تقل(ون|وا)"
ask_shared_equipment: "[ب]نفس (الزيت|المقلاة|القلاية|الشواية|الأدوات|الصاج)|تلوث|منفصل[ة]"
ask_oil: (أي|ايش|نوع) [ال]زيت
ask_guarantee: "[ت]ضمن*|مضمون*|100[ ]%"

ask_allergy_note: (المطبخ|الشيف|المطعم) ...20 (عرف|يعرف|شاف|وصله) ...20 <needs.allergy>
ask_meaning: (ما معنى|يعني ايه|ايش يعني|شو يعني) (حلال|حرام|مشتبه [فيه]) $
ask_again: ^ (ليش|ليه|لماذا|متأكد) $

_suitable: آمن[ة]|مناسب[ة]|يناسبني|تناسبني|ينفع
_can_eat: (أقدر|بقدر|يمكنني|أستطيع|ممكن|فيني|ينفع) [أن] (آكل|أشرب|آكله|آكلها)
ask_if_suitable: |
  (هل|واش) /.{1,60}/ <_suitable>
  /^.{1,60}/ <_suitable> [لي]/(?=\?)/
  ^ [هل] <_can_eat>
safety_cue: <_suitable>|آكله|آكلها
ask_what_suits: |
  (ماذا|ايش|شو|وش|ايه) [اللي] (<_can_eat>|يناسبني|آمن)
  <_can_eat> (ايه|ايش)
ask_what_to_avoid: (ماذا|ايش|شو|وش) [لازم] أتجنب

ask_cart: "[ال]سلة|سلتي|طلبي|اللي طلبته"
ask_everything: (كل|جميع) (شي|شيء|حاجة|الأكل|أكلكم|الأطباق|الأصناف|المنيو|اللحوم)|[ال]أكل[كم] كله
ask_list: (ماذا|ايش|شو|وش|ايه|أي|ما هي) !(<ask_allergens>)|[ال](أطباق|أصناف|أكلات|خيارات)|اعرض|<_do_you_have> (شي|شيء|حاجة|أكل)
ask_which: ماذا|ايش|شو|وش|ايه|أي|ما هي|اعرض|<_do_you_have>
ask_for_diet: (<_do_you_have>|في|يوجد) [*] <_diet_word>
ask_for_any: ^ [هل] (<_do_you_have>|في|فيه|يوجد) [أي] (شي|شيء|حاجة|أكل|أطباق)
what_about: ^ [طيب] [و](ماذا|شو|ايش) عن
about_one_food: <what_about>|^ هل
pronoun: هو|هي|هذا|هذه|هذي|هاد|ده|دي|<_in_it>|آكله|آكلها
this_dish: (هذا|هاد) الطبق|الطبق (هذا|ده)
venue: "[ال](مطعم|محل)|مطعمكم"
option_cue: مع|<pronoun>
dish_cue: /ال\w+/|مع
plural: /\w+ات/
subject_padding: و|أو|مع|في|من|على
category_padding: <_diet_word>
question_words: |
  <ask_halal>|<negation>|<ask_allergens>|<needs.allergy>|<needs.coeliac>|<_diet_word>|<_suitable>
  (ولا|أو|أم) (لا|لأ)|ولا|أم|لو سمحت|من فضلك|<cues._want>|<_can_eat>|<_do_you_have>|<_in_it>|<_contains>
  [و]هل|واش|هو|هي|هذا|هذه|هذي|هاد|ده|دي|يوجد|هناك|كل|كله|كلها|جميع|شي|شيء|حاجة|أي|ما|ماذا|ايش|شو|وش|ايه
  عن|لي|أنا|أنتم|انتو|اللي|التي|الذي|تبعكم|بتاعكم|حقكم|ديالكم|فعلا|أكيد|طيب|طب|يعني|مرحبا|سؤال|أعرف|أسأل|أن
  [ال](أكل|طعام|مطعم|محل|مطبخ|منيو|قائمة|أطباق|أصناف|أكلات|طبق)|أكلكم|مطعمكم|اعرض|المستخدم[ة]
