# Phrases that decide an intent before the classifier. Each rule is named after its intent.

recommend: "[ب](تنصح|تنصحني|تقترح|ترشح)|انصحني|(اقترح|رشح) (لي|علي)|رشحلي|اقترحلي"
show_cart: |
  (ايش|شو|وش|ماذا|ايه) [اللي] (في|فيه) (السلة|سلتي|بالسلة)
  ^ (كم|قديش|شحال|كام) [صار] (الحساب|المجموع|الإجمالي) $
checkout: ^ [(لا|خلاص|تمام|طيب)[,]] [شكرا[,]] <details.order_completion> [خلاص] [[,] [و]شكرا] $
