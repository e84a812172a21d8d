# See en/grammar/cart.yml.

cart: "[ال|بال|لل]سلة|[ب]سلتي"
past_orders: طلباتي|طلباتنا
preference_verb: أحب|بحب|مبحبش
auxiliary: هل
price_question: "[ب](كم|كام|قديش|شحال|قداش)|سعر|ثمن"
article: ال
demonstrative: هذا|هذه|هذي|هال
bare_no: لا|لأ
consequence: طيب|إذن
repetition: نفس|كمان
plural: /\w+ات/ $
polite_request: ^ (ممكن|تقدر|فيك|لو سمحت|من فضلك)
conjunction: و|مع|لكن|بس|[و]كمان|+
additive: كمان|أيضا
acknowledgement: ^ (طيب|طب|تمام|أوكي|حسنا|ماشي|زين) $
condition: (إذا|لو|إن) (نعم|أيوه|لا|كان|فيه|فيها|ما)
possibility_question: <modification_request>
modification_request: (ممكن|ينفع|يمكن|تقدر|يصير) [يكون|تكون|تسويه|تعمله|آخذه] (بدون|من غير|بلا)
omission: نسيتوا|نسيتو|نسيتم
