# Words that the `word_order` patterns of locale.yml test for.

mal: mal
noch: noch
doch: doch
aus: aus
nicht: nicht [mehr]|kein[e|en|s]
fleisch: fleisch
each_of: je|jeweils
colloquial_no: ne
one: ein[e|en|em|er|es]
contraction: vom|beim|zum|zur|im
into: auf|in|zu
fewer: weniger|zu viel
addition: dazu|noch*|drauf|rein|hinzu
dislike: mag|mögen

make: mach[e|t]|machen [sie]
take: nimm|nehmt
particle_verb: <take>|lass[e|t|en]|tu[e]
infinitive: lassen|machen|nehmen
had: "[ich|wir] hatte[n] [ich|wir]"
past_time: <order_keywords.past_time>
size_noun: größe
another: noch <one>|nochmal|noch einmal
whole: ganze
everything: alles
twice: zweimal|doppelt
past_copula: war[en]
desire: lust|bock|appetit
enough: reicht|reichen|genügt|genügen
