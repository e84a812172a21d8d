# The phrases that `word_order` in locale.yml refers to.

# The case markers that `affixes` writes, and the same suffixes after a digit.
accusative: yi|i|u
dative: ye|ya|e|a
ablative: dan|den|ten|tan
genitive: nin|in
locative: nda
relative: ki
comitative: ile|la|le
privative: suz

adjective: /\w{2,}l[iu]/
possessed: /[\w ]+[iu]/

size_label: boy[u]|porsiyon
first: ilk  # "İlk iki" is the first two.
counter: tane|adet|tanecik|tn
portion_size: (bir buçuk|/1[.,]5/) [porsiyon]  # An option, and no quantity.
partitive_number: biri[si|ne|nden]|ikisi[ni|ne|nde]|üçü[nü]|dördü
distributive: birer|ikişer|üçer|dörder
and_one: bir de|birde|bide|bir tane de|bir tanede
course: içecek|içmek|tatlı|yemek|başlangıç|meze
purpose: için
objection: yok
beside: yanına|yanında
inside: içine|üstüne|üzerine|arasına

refusal: <cues._refusal>
degree: çok|fazla|aşırı
replacement: yerine|değil [de]
instead: yerine
contrast: değil

fewer: eksik
become: olsun|oldu|olacak[tı]|olabilir mi
imperative: <cues._make>
setter: <become>|<imperative>
remain: kalsın
prohibition: (çıkarma|kaldırma)[yın]|(silme|iptal etme)[yin]
abandon: vazgeçtim|vazgeçtik
rescale: artır*|arttır*|yükselt*|tamamla*

past: dün|geçen
present: <order_keywords.present_time>
enough: yeter[li]|kafi
