# Questions about Halal, allergens and diets. The English file describes each rule.

_diet_word: <needs.vegan_word>|<needs.vegetarian_word>
_pork_or_alcohol: "[daging |minyak |lemak ]babi|alkohol|angciu|ang ciu|arak|mirin|rum|bir|wine"
_allergen: |
  gluten|laktosa|susu|telur|telor|kacang[ (tanah|mete|mede)]|wijen|kedelai|udang|ikan|terasi|gandum
  terigu|seafood|kerang|seledri
_additive: e[ ]/\d{3,4}[a-f]?(?![\s-]?\d)/|gelatin
_which: (yang|menu|makanan) (mana|apa)|mana [saja|aja] yang|apa (saja|aja|yang)
_contains: mengandung|ada|pakai|pake|menggunakan|pakek|dicampur
_without: bebas|tanpa|non|<needs._not> <_contains>

about_diet: |
  <ask_halal>|<ask_allergens>|alergi|<needs.coeliac>|<_additive>|<ask_slaughter>|sertifik*|bersertifik*
  kontaminasi|minyak* (yang sama|apa)|pemasok*
  (<_contains>|<_without>) (<_allergen>|<_pork_or_alcohol>)[nya]|jual <_pork_or_alcohol>|<_diet_word>
about_halal: <ask_halal>|<ask_slaughter>|<ask_certificate>|<_additive>|<_pork_or_alcohol>[nya]
diet_matter: <about_diet>|<ask_shared_equipment>|<ask_oil>
about_places: dekat|deket|terdekat|sekitar*|tempat makan|di[ ]mana
about_something_else: |
  <about_places>|rekomen*|saran*|berapa|brp|harga*|(bisa|boleh) (pesan|pesen|minta|order)
  ^ [saya|aku] (mau|pesan|pesen|minta|tambah*) !(tanya|nanya|tahu|tau)|^ /\d{1,2}/
  ^ [apakah|apa] ada (<_allergen>) !(di|dalam|nya|<needs._not> di)

ask_halal: <needs.halal>|haram|syubhat|makruh|muslim|islam|hukum[nya]|<needs.any_school>
ask_allergens: alergen*|allergen[s]
ask_safety: alergi|<needs.coeliac>|aman
negation: <needs._not> <_contains>
negation_before_food: <_without>
omission: tanpa *
free_of: <_without> /[^?,.]{1,60}/
predicate: |
  /(?<=\w\s)/<free_of>
  /(?<=\w\s)/<_diet_word> &($|<needs._question_tag>)

_content: (<_allergen>|<_pork_or_alcohol>|/\w+?/)[ (atau|dan|sama) (<_allergen>|<_pork_or_alcohol>)]
made_with: |
  (ada|pakai|pake) {content: <_content>}[nya] [<needs._not>] (di [dalam]|dalam|pada) {container: /\w[^?]{0,80}/}
holding: |
  ^ !((apakah|apa|masih) ada){container: /.{1,80}?/}/(?<=\s)/!(<needs._not>)/(?<!tidak )(?<!gak )(?<!ga )/<_contains> !(apa|menu|yang){content: <_content>}[nya]
held_in: "^ <_contains> {content: <_allergen>|<_pork_or_alcohol>}[nya]"
diet_qualifier: <_diet_word>|<needs.halal>|bebas|tanpa
food_padding: <needs._question_tag>

ask_certificate: sertifik*|bersertifik*|mui|bpjph|(label|logo) halal|<needs.certifier_name>
ask_slaughter: sembelih*|disembelih|penyembelihan*|pemingsanan|dipingsankan|stunning
ask_supplier: pemasok*|supplier*|(daging|ayam)* (dari mana|darimana)
ask_premises: |
  (jual|menjual|menyajikan|sedia) <_pork_or_alcohol>
  (dapur|restoran|di sini|disini)* ...20 <_pork_or_alcohol>|<_pork_or_alcohol> di (dapur|restoran|sini)*
ask_shared_fryer: minyak*|penggorengan*|digoreng
ask_shared_equipment: |
  (minyak|wajan|penggorengan|panggangan|alat|dapur)* [*] (yang sama|bareng|terpisah|dipisah|dicampur)
  kontaminasi|tercampur
ask_oil: minyak* apa
ask_guarantee: jamin*|dijamin|menjamin|100[ ]%|risiko

ask_allergy_note: |
  dapur* ...20 (tahu|tau|lihat|baca) ...20 alergi*|alergi* ...20 (sudah|udah) (disampaikan|dicatat)
ask_meaning: (apa (itu|arti*|maksud*)) (halal|haram|syubhat)
ask_again: ^ [tapi|lho] (kenapa|kok bisa|yakin|masa) $

_suitable: aman|cocok
ask_if_suitable: aman|(boleh|bisa) (makan|minum|dimakan)|cocok (untuk|buat) (saya|aku)
safety_cue: aman|(boleh|bisa) (makan|minum|dimakan)
ask_what_suits: |
  (boleh|bisa) (makan|minum) apa|<_which> *~2 (aman|(boleh|bisa) (saya|aku) makan)|yang aman *~3 apa
ask_what_to_avoid: harus [saya|aku] (hindari|dihindari)

ask_cart: keranjang*|pesanan (saya|aku|ini)|pesananku|yang (saya|aku) pesan
ask_everything: semua*|seluruh*|(daging|makanan|masakan)[nya] [di sini] [sudah|udah] <needs.halal>
ask_list: <_which>|ada (menu|yang|pilihan|makanan)|daftar|tampilkan|yang * [*] apa
ask_which: <ask_list>
ask_for_diet: ada [*] <_diet_word>
ask_for_any: ^ [apakah] ada
what_about: ^ [terus] (kalau|kalo|klo|bagaimana dengan)
about_one_food: <what_about>|terbuat dari
pronoun: ini|itu
venue: resto*|warung*|tempat*|di[ ]sini
option_cue: pakai|pake|dengan|<pronoun>

subject_padding: dan|atau|sama|dengan|di|nya
category_padding: <_diet_word>
question_words: |
  <ask_halal>|<ask_allergens>|alergi|<needs.coeliac>|<_diet_word>|<_contains>|<needs._not>|<pronoun>
  <venue>|<_suitable>|<needs.person>|sertifik*|bersertifik*|apa|apakah|mana|yang|yg|saja|aja|kah|kan|ya
  sih|dong|kak|min|mas|mbak|bukan|belum|sudah|udah|saya|aku|kami|kalian|mau|tanya|nanya|tahu|tau|boleh
  bisa|makan|dimakan|minum|untuk|buat|menurut|mazhab|dalam|kalau|kalo|semua*|menu*|makanan*|pilihan
  daftar|info|halo|maaf|beneran|benar|pasti|dijamin|secara|jenis

label_opening: /^/...40(komposisi*|label*)/(?=\W{0,2}:)/
label_question: "[ini|apakah] (<needs.halal>|haram|<_diet_word>) [<needs._not>] $"
