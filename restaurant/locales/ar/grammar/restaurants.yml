# See en/grammar/restaurants.yml.

origin: من [مطعم]
lead_in: "[من|إلى|في] [مطعم]"
switch_request: ^ [<cues._want>] (أطلب|انتقل|حولني|غير|روح) $
generic_word: <en>|مطعم|مطبخ|بيت|حلال
