# The phrases that `word_order` in locale.yml refers to.

amount_suffix: en (plus|supplément|supp|sup|rab|extra|double)
removal_suffix: en moins|de moins|[ce ne est|ce est|cest|c] pas la peine
restriction_suffix: seul[e]|seulement
repetition: encore
object_pronoun: le|la|les
contraction: au|aux|du|à la|de la
past_wish: je voulais
everything: tout
doubled: en double
no: non
no_longer: pas|plus
refusal: (veux|veut|voulons|prends|prend) <no_longer>
