article: le|la|les|l'
origin: chez|de|du
lead_in: "[chez|de|du|à|au] [le|la|l']"
switch_request: ^ (plutôt|finalement|je (veux|voudrais)|/,/)~4 <switch_verb> (de restaurant|plutôt|svp|/,/)~4 $
switch_verb: change[r]|passe[r]|aller|commander
generic_word: restaurant|resto|cuisine|maison|snack|chez|halal|express
