# How customers describe a group of diners. The English file describes each rule.

count: |
  (/(?<![\d.:,\/])\d{1,3}(?![.,:\/]\d)/|iki|üç|dört|beş|altı|yedi|sekiz|dokuz|on) !(<unit>)
unit: <recommendations.currency>|dakika*|yaş*|yıldız|kalori*
quantity: <count>|bir
child: çocuk|çocuğa
adult: yetişkin
guest: arkadaş|misafir
people: kişi[yiz|lik|ye]
meal: yemek|menü|iftar[lık]|sofra|bir şey[ler]

total: |
  {count: <count>} (kişiyiz|kişi (için|olacağız)|kişiye|kişilik)
members: |
  {count: <quantity>} {noun: <child>|<adult>|<guest>}
some: |
  {count: biri[miz|si]|<quantity>} &([kişi|tanesi] <diet>)
conjunction: ve|/[+&]/
predicate_end: /[,.;!?\n)]/|ama|ve

diet: <vegan>|<vegetarian>|<halal>
vegan: <needs.vegan_word>
vegetarian: <needs.vegetarian_word>
halal: <needs.halal>
negation: değil

request: öner*|tavsiye*|ne (alalım|alsak|yiyelim|yesek|söyleyelim)|<people> <meal>
other_request: kaç|yeter*|doyurur|yakın*|masa*|rezervasyon*|çatal*|kaşık*|peçete*|dün
filler: |
  <meal>|<count>|<unit>|<diet>|<people>|biz|bize|ne|ve|için|bir|toplam|bu|akşam|bütçe*|en|fazla|başı
  merhaba|lütfen|misin|misiniz|edersiniz
budget: |
  [<budget_cue>] /\d+(?:\.\d{3})* ?/(₺|€|<recommendations.currency>)
  <budget_cue> <count>
budget_cue: bütçe[m|miz]|en fazla
each: kişi başı

accept: ^ (evet|tamam|olur|/[,.!]/)~4 [hepsini] ekle[yin] [lütfen] $
whole_plan: hepsini
forget: ^ grubu unut $
exclusion: ^ *~2 olmasın $
swap_verb: değiştir*
swap: <swap_verb>|yerine|istemiyorum|istemiyoruz
