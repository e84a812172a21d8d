# Overrides en/grammar/promotions.yml.

explicit_cue: (كود|رمز|قسيمة) [ال]خصم|[ال]كوبون|برومو [كود]
cue: <explicit_cue>|[ال]كود
other_code: كود (الباب|البوابة|العمارة)
cue_before: <cue> [هو] [/[:,=]/] [/["«']/]
explicit_cue_before: <explicit_cue> [هو] [/[:,=]/] [/["«']/]
verb: استخدم|طبق|فعل|جرب
lead_in: "[[و]عندي|معي|معايا|<verb>] [<cue_before>] [/[\"«']/]"
remark: ^[<cue>] (شغال|يشتغل|صالح|فعال)
other_request: توصيل|استلام|اسمي|رقمي|السلة|الطلب|/\d+/
filler: ^((مرحبا|طيب|نعم|لو سمحت|شكرا|<lead_in> <cue>) [/\W+/])~6$
removal: احذف|شيل|ألغ[ي]|بدون
removal_before: <removal> [<cue>]
removal_of_all: ^<removal> <cue>$
offers: "[ال](عروض|خصم|خصومات)"
