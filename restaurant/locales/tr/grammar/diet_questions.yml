# Questions about Halal, allergens and diets. The English file describes each rule.

_particle: /m[iu](d[iu]r|y[iu][mz]|s[iu]n([iu]z)?)?/
_diet_word: <needs.vegan_word>|<needs.vegetarian_word>
_pork_or_alcohol: domuz*|alkol*|şarap*|bira|içki*
_allergen: |
  gl(u|ü)ten|laktoz|süt|yumurta|[yer |antep ]fıstı(k|ğı)|fındık|ceviz|badem|kuruyemiş|susam|soya|hardal
  kereviz|buğday|deniz ürün*
_additive: e[ ]/\d{3,4}[a-f]?(?![\s-]?\d)/|jelatin*|karmin
_allergy: aler(j|g)i*|intolerans*
_contains: var[ ]<_particle>|yok <_particle>|(içer|bulun|kullan|koyu|katı)* <_particle>
_which: hangi*|ne|neler|neleriniz|nedir

about_diet: |
  <ask_halal>|<ask_allergens>|<_allergy>|<needs.coeliac>|<_additive>|<ask_slaughter>|sertifika*
  bulaş*|eser miktar*|aynı (yağ|fritöz|tava|ızgara)*|hangi yağ*
  (<_allergen>|<_pork_or_alcohol>) [eti|yağı|ürünü|ürünleri] <_contains>
  (gluten|laktoz|süt|yumurta|fıstık|susam|kuruyemiş)(siz|suz) (<_particle>|ne|neler|seçene*|bir şey*)
  hangi* ...30 <_allergen> (var|içer*)
  <_allergen> (içermeyen|olmayan|yok)|<_diet_word> (<_particle>|seçene*|ne|neler|yemek*)
about_halal: <ask_halal>|<ask_slaughter>|<ask_certificate>|<_additive>|<_pork_or_alcohol>
diet_matter: <about_diet>|<_diet_word>|<ask_shared_equipment>|<ask_oil>
about_places: yakın*|civar*|çevre*|buralarda|restoranlar*|mekan*|nerede
about_something_else: |
  <about_places>|öner*|tavsiye*|ne kadar|kaç (para|lira)|fiyat*|alabilir mi*|alerjilerim*
  ^ /\d{1,2}/

ask_halal: <needs.halal>|haram*|caiz*|mekruh|müslüman*|islam*|<needs.any_school>
ask_allergens: aler(j|g)en*
ask_safety: <_allergy>|<needs.coeliac>|güvenli
negation: içermeyen|olmayan|içermiyor|yok
omission: "* (olmadan|olmasa|olmazsa|koymasanız|çıkarsanız)"
free_of: /\w+s[iu]z/|* (içermeyen|olmayan)
predicate: /(?<=\w\s)/(/\w+s[iu]z/|<_diet_word>) &(<_particle>)

_content: (<_allergen>|<_pork_or_alcohol>|/\w+/)[ (eti|yağı|ürünü|ürünleri|sosu|suyu)]
_content_list: <_content>[( ve| veya| ya da|,) <_content>]
holding: |
  ^ {container: /.{0,80}?/} (içinde|içerisinde|içeriğinde) [hiç] !(<_which>){content: <_content_list>} <_contains>
  ^ {container: /.{1,80}?[dt][ae]/}/ /[hiç] !(<_which>){content: <_content_list>} (<_contains>|var|yok)
  ^ {container: /.{1,80}?/}/ /{content: <_content_list>} (içer* <_particle>|içeriyor|içerir)
held_in: "{content: (<_allergen>|<_pork_or_alcohol>)[ (eti|yağı)]} <_contains>"
diet_qualifier: <_diet_word>|<needs.halal>|/\w+s[iu]z/
food_padding: ^ hiç

ask_certificate: sertifika*|belge*|gimdes|tse|<needs.certifier_name>
ask_slaughter: kesim*|kesil*|bayılt*|şokla*|besmele*
ask_supplier: tedarik*|kasa(p|b)*|(et|tavuk)* nere(den|nin)
ask_premises: |
  <_pork_or_alcohol> [eti] (sat|servis|kullanıyor musunuz)*
  (mutfa|restoran|işletme|mekan|dükkan)* <_pork_or_alcohol>
ask_shared_fryer: fritöz*|yağ*|kızar*
ask_shared_equipment: |
  aynı (yağ|tava|ızgara|fritöz|mutfa|tezgah|fırın|bıça)*|fritöz*|bulaş*|ayrı (yağ|ızgara|piş)*
ask_oil: hangi yağ*|ne yağı*
ask_guarantee: garanti*|kesin* (emin|güvenli)*|yüzde yüz|eser miktar*|risk*

ask_allergy_note: |
  (mutfak|aşçı|restoran) ...30 <_allergy> ...20 (gördü|biliyor|aldı)*|<_allergy> ...30 (iletildi|ilettin)*
ask_meaning: (helal|haram|şüpheli) ne (demek|anlama)*
ask_again: ^ [ama|peki] (neden|niye|nasıl yani|emin misin[iz]) $

_suitable: uygun|güvenli|dokunur|sorun olur
ask_if_suitable: <_suitable> <_particle>|(yiyebilir|içebilir) <_particle>
safety_cue: güvenli|dokunur|yiyebilir|içebilir|(bana|benim için) uygun
ask_what_suits: <_which> *~2 (yiyebilir|içebilir)*|(bana|benim için) (uygun|güvenli) *~2 <_which>
ask_what_to_avoid: (neler|ne|hangi)* *~2 (uzak dur|kaçın|yememeli)*

ask_cart: sepet*|siparişim*|(aldık|seçtik|ekledik)lerim*
ask_everything: |
  (et|tavuk)(ler|lar|)(iniz)|^ [sizin] (et|etler) <needs.halal>
  her[ ]şey*|(tüm|bütün) (menü|yemek|ürün|et)*|hepsi|yemekleriniz|ürünleriniz
ask_list: hangi*|(ne|neler|neleriniz) var|seçene*|bir şey*|listele*|göster*|içermeyen|olmayan
ask_which: <ask_list>
ask_for_diet: <_diet_word> * var
ask_for_any: ^ /\w+s[iu]z/ /.{1,40}/ var <_particle>
what_about: ^ (peki [ya]|ya)
about_one_food: <what_about>
pronoun: bu|o|bunlar|onlar|bunun|onun|bunda|onda|içinde
venue: restoran*|mekan*|lokanta*|burası
option_cue: ile|/\w+l[iu]/|<pronoun>
plural: /\w+l[ae]r/

subject_padding: ve|veya|ile|da|de
category_padding: <_diet_word>
question_words: |
  <ask_halal>|<ask_allergens>|<_allergy>|<needs.coeliac>|<_diet_word>|<_particle>|<_which>|<negation>
  <pronoun>|<venue>|<_suitable>|<needs.person>|sertifika*|(içer|bulun|kullan|yiyebil|içebil|öğren)*
  var|varmı|değil|acaba|peki|ya|yoksa|göre|için|hiç|bir|şey*|hepsi|tüm|bütün|her|gerçekten|kesin*
  ben|benim|bana|biz|siz|sizin|sizde|merhaba|selam|lütfen|istiyorum|sormak|olup|olmadığını|olarak
  yemek*|ürün*|menü*|seçene*|mezheb*|usul*|dinen|bilgi*|liste*|göster*

label_opening: /^/...40(içindekiler|etiket*)/(?=\W{0,2}:)/
label_question: "[bu] (<needs.halal>|haram|caiz|<_diet_word>) <_particle> $"
