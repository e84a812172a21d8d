# Words whose effect on an order depends on their neighbours. The English file describes each rule.

definite_article: bu
comparative_more: daha
same: aynı*
several: birkaç
everything: hepsi|hepsini|her şey
of_each: her birinden|hepsinden
people: kişi|kişiyiz|kişilik
target_preposition: olarak
comitative: ile

negative_determiner: suz
contrastive_negation: değil
# The parser words the note itself, since the verb no longer stands beside its object.
dislike: <cues._refusal>
weak_restriction: <restriction>
restriction: sadece|yalnız[ca]|sırf
empty_option: sade|yok|istemiyorum|sossuz|<en>
negated_name: "{name: /\\w+?/}/s[iu]z/"
light_name: "az {name: /\\w.*/}"
extra_name: "(bol|çok|ekstra|duble) {name: /\\w.*/}"

add_verb: ekle* $|artır*|arttır*
additive_verb: ekle*|unut*|ilave
swap_verb: değiştir*|çevir*

trailing_correction: aslında|pardon
politeness: lütfen|ltf|please
remark_opening: çünkü
degree_adverb: çok|iyi|iyice
dismissal_opening: hayır|yok|neyse

number_label: ₺|£|\$|€|masa|oda|kat|daire|no
number_unit: yaşında|çocuk|yetişkin|euro|dolar|₺|€
list_index: numara|seçenek|#
zero_variant: zero
piece_unit: adet|parça|<en>
piece_count: |
  {count: /\d{1,3}/}/[ ']?/(adet|parça|li|lu|piece[s]|pc[s])
  \({count: /\d{1,3}/}\)

plain: sade
extra: ekstra
spice_level: acılık
size_suffix: boy|boyu
size_group: boy[u]|boyut[u]|porsiyon|ebat|<en>
half_and_half: yarı yarıya|<en>

cheapest: (daha|en) ucuz[u]
dearest: (daha|en) pahalı[sı]
smallest: "[daha|en] (küçük|küçüğü|ufak)|küçüğü(nü|nden)"
largest: "[daha|en] (büyük|büyüğü)|büyüğü(nü|nden)"
comparative: (daha|en) (ucuz[u]|pahalı[sı]|küçük|küçüğü|büyük|büyüğü)
middle_size: orta
default_size: normal|standart|tek
default_variant: normal|standart|klasik

other_time: |
  belki ...200 (sonra|yarın)|sonra belki|bir dahaki (sefere|sefer)|başka (zaman|sefere)|haftaya
  genelde|genellikle|normalde
present_time: şimdi|bugün|bu (sefer|akşam)
past_time: dün|geçen (sefer|hafta|gün)
past_eating_verb: yedim|yedik|yemiştim|içtim|denedim|denemiştim
past_ordering_verb: almıştım|aldım|söylemiştim
