# What differs from English in lists of foods, questions and kitchen notes.

free: |
  <en>|içermeyen|olmayan|olmadan|olmasın|yok !(mu)|{food: /\w{2,}?/}/s[iu]z/
list_conjunction: ve|veya|ile|and|or
long_conjunction: ya da
list_filler: hiç|da|de
indefinite_article: bir
order_prefix: /\d{1,3}/|bir|iki|üç|dört|tane|ekstra|bol
stop_word: |
  <en>|ben|benim|biz|siz|bu|o|bir|ve|ama|için|içinde|var|yok|mi|mu|ne|hangi|lütfen|yemek*|olsun

halal: <en>|helal[dir]
vegan_word: <en>|veganlar*
vegetarian_word: <en>|vejetaryen*|vejeteryan*|vejetaryan*|etsiz
coeliac: <en>|çölyak*
person: oğlum*|kızım*|eşim*|çocuğum*|annem*|babam*|arkadaşım*|kardeşim*
hanafi: <en>|hanefi*
shafii: <en>|şafi*
hanbali: <en>|hanbeli*
jafari: <en>|caferi*

note_free_of: <en>|/\w+s[iu]z/
note_postfix_refusal: <en>|<cues._refusal>|değil|çıkar*|aler(j|g)i*

question: /m[iu](d[iu]r|y[iu][mz]|s[iu]n([iu]z)?)?/|varmı|hangi*|neler*|nedir|ne var
