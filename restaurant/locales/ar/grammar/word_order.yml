# Words that the `word_order` patterns of locale.yml test for.

bas: بس
ghayr: غير
badal: بدل|بدال
badal_it: بدل(ه|ها|هم)
into: ب|ل|إلى
also: كمان|أيضا|بعد
reduce: قلل
serving: /سا?ندوي?ت?ش\w*/|شطير*|شطائر|وجبة|وجبات|لفة|لفات
meat: "[ال](دجاج|فراخ|جاج|لحم|لحمة|غنم|بقر|بقري|عجل|حاشي|سمك|تونة|روبيان|جمبري|كبدة)"
variant: "[ال](دايت|لايت|زيرو|نباتي[ة]|خضار)"
one: واحد|واحدة|وحدة
second: ال(ثاني|تاني)[ة]
increase: زود|زيد
la: لا
second_person: /ت\w+/
politeness: <order_keywords.politeness>
juice: عصير|مشروب
there_is: في|فيه
beside: (مع|معا|ويا)(ه|ها|هم)
order: الطلب|طلبي
everything: الكل|كله|كلهم|كلها
occasions: مرة|مرات
of_each: من كل (نوع|واحد|صنف)
same: نفس(ه|ها)
enough: يكفي|تكفي|كفاية|كافي[ة]
