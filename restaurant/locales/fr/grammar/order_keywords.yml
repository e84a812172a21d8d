# Words whose effect on an order depends on their neighbours. The English file describes them.

indefinite_article: un|une
definite_article: le|la|les
first_person: je|j
first_person_possessive: mon|ma
comparative_more: de plus
another: (un|une) autre
same: même|pareil|idem
several: quelques
everything: tout
all_toppings: tout|complet
collective: les deux|tous|toutes
of_each: de chaque
prepositional_each: (de|sur|dans) *
people: personnes|pers

locative: sur|dans
locative_or_dative: sur|dans|à|au
target_marker: sur|pour|dans
target_preposition: à
division_preposition: en
topic_preposition: pour
comitative: avec

negative_determiner: sans|pas de|no
contrastive_negation: pas|non
negative_prefix: non
denial: non|pas
objection: non
dislike: "[je|on|il|elle] [ne] (veux|veut|voudrais|aime|déteste)"
exception: sauf|à part
restriction: juste|seulement|uniquement|rien que|que
empty_option: nature|sans|aucun|aucune|none|no

add_verb: ajout*|rajout*|remet*
additive_verb: ajout*|rajout*|remet*|oublié|aussi
swap_verb: "[tu|vous|je|on] [veux|voudrais|aimerais] (chang*|remplac*|échang*)"
decrease_verb: réduis|réduisez
leave_verb: laisse|laissez
keep_verb: garde|gardez|garder
double_verb: double|doublez

restatement: je (voulais|veux) dire
trailing_correction: en fait|en faite|finalement|au final|pardon
trailing_addition: aussi|également|encore
fallback_opening: juste
fallback_closing: alors
consequence: donc|alors|du coup
remark_opening: parce|car|puisque
politeness: svp|stp|(se il|sil) (vous|te) plaît
dismissal_opening: non|nan
degree_adverb: bien|trop|très
modifier_suffix: /\w*ment/

number_label: table|chambre|étage|âge
number_unit: euro[s]|€|balles|ans|adulte[s]|enfant[s]|amis|potes
list_index: numéro|option|#
zero_variant: zéro
decrement_suffix: de moins|en moins|de trop|en trop
decrement_prefix: moins
piece_unit: pièce|pièces|pc|pcs
piece_count: |
  {count: /\d{1,3}/}/[ -]?/(pièce[s]|piece[s]|pc[s]|morceaux)
  \({count: /\d{1,3}/}\)
  x/ ?/{count: /\d{1,3}/}
  /\A/{count: /\d{1,3}/}/\Z|x? (?!cl|cm|litre|boule|viande|sucre)\D+s\Z/

plain: nature
extra: extra|supplément
topping: garniture
spice_level: piquant
size_suffix: taille|format
size_group: taille|format|portion|size
half_and_half: moitié moitié
separate_suffix: à part|séparément

cheapest: moins (cher|chère)
dearest: plus (cher|chère)
smallest: "[plus] petit[e]"
largest: "[plus] (grand[e]|gros[se])"
comparative: <cheapest>|<dearest>|plus (petit[e]|grand[e]|gros[se])
middle_size: moyen[ne]
default_size: normal[e]|standard|simple
default_variant: normal[e]|standard|classique|simple|ordinaire

other_time: |
  peut être ...200 (plus tard|après)|la prochaine fois|une autre fois|un autre jour
  de habitude je|je hésite|sinon|(ou|mais) si (vous|tu|il|y)
present_time: maintenant|aujourdhui|ce soir|cette fois
past_time: hier|la dernière fois|la semaine dernière|le autre jour
past_eating_verb: mangé|goûté|bu|testé
past_ordering_verb: commandé|pris|était|étaient
