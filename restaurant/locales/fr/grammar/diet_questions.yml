# Questions about Halal, allergens and diets. The English file describes each rule.

_which: quel[le][s]|lequel|laquelle|lesquel[le]s|quoi|qu'est ce (que|qui|qu')
_discourse_marker: (ok|alors|donc|et|mais)/\W{1,3}/
_diet_word: <needs.vegan_word>|<needs.vegetarian_word>
_pork_or_alcohol: alcool|porc|cochon|bière|vin|lardon[s]|jambon
_allergen: |
  gluten|lactose|lait|(oe|œ)uf[s]|arachide[s]|cacahuète[s]|noix|noisette[s]|amande[s]|sésame|soja|moutarde
  céleri|fruit[s] (à coque[s]|de mer|secs)|crustacé[s]|blé|produits laitiers|sulfite[s]
_of: de la |de /l'/|du |des |de |/d'/
_do_you_have: vous (avez|faites|proposez)|(avez|faites|proposez) vous|tu as|t'as|as tu
_is_there: "[il] y a [t il]|ya"
_additive: e[ ]/\d{3,4}[a-f]?(?![\s-]?\d)/|gélatine|présure
_allergy: allergi(e|es|que|ques)|intoléran(t|te|ce)

about_diet: |
  <ask_halal>|<ask_allergens>|<_allergy>|<needs.coeliac>|<_additive>|<ask_slaughter>|certifi*
  fournisseur*|contamination|trace[s]|friteuse[s]|(quelle|même) huile
  (sans |<_of>)(<_allergen>|<_pork_or_alcohol>)
  (est|sont|c'est) [il|elle|ils|elles] <_diet_word>|<_diet_word> $
about_halal: <ask_halal>|<ask_slaughter>|<ask_certificate>|<_additive>
diet_matter: <about_diet>|<_diet_word>|<ask_shared_equipment>|<ask_oil>
about_places: près|proche[s]|autour|à proximité|dans le (coin|quartier)|restaurants|restos
about_something_else: |
  <about_places>|recommand*|conseill*|sugg*|quelque chose|meilleur*|combien|prix
  (je peux|puis je|je pourrais|on peut) (avoir|commander|prendre)
  je (voudrais|veux|prends|vais prendre) !(savoir|vérifier)
  ^ (ajout*|rajout*|/\d{1,2}/|un|une|deux|trois)

ask_halal: <needs.halal>|hara[a]m|licite|illicite|musulman[e][s]|islam|<needs.any_school>
ask_allergens: al[l]ergène[s]|allergen[s]
ask_safety: <_allergy>|<needs.coeliac>|sans (danger|risque)
negation: (contient|contiennent|a|ont) pas
negation_before_food: sans|(pas|ni) (de|d')
omission: (sans|(enlève|retire|enlevez|retirez) (le|la|les|l')) *
free_of: sans /[^?,.]{1,80}/
predicate: |
  /(?<=\w\s)/<free_of>
  /(?<=\w\s)/<_diet_word> &($)

_words: /.{1,80}?/
holding: |
  ^ [est ce (que |qu')]{container: <_words>} (contient|contiennent) [[t] (il|elle|ils|elles)] [<_of>]{content: /\w.{0,120}/}
  ^ dans {container: <_words>}[,] <_is_there> [<_of>]{content: /\w.{0,120}/}
held_in: |
  (<_is_there>|vous (mettez|utilisez)) <_of>{content: <_words>}( (dans|sur) {container: /\w.{0,80}/}| dedans|$)
made_with: |
  ^ [est ce (que |qu')]{container: <_words>} (est|sont) [il|elle|ils|elles] (fait*|cuit*|préparé*|mariné*) (avec|au|à|dans) [<_of>]{content: /\w.{0,120}/}
diet_qualifier: <_diet_word>|<needs.halal>|sans
food_padding: ^ (<_of>|(le|la|les|un|une) |/l'/)!($)|/(?<=\s)/dedans $

ask_certificate: certifi*|agré(é|ée|ment)|preuve|avs|achahada|argml|<needs.certifier_name>
ask_slaughter: abatt*|égorg*|étourdi*|électronarcose|assomm*
ask_supplier: fournisseur*|boucher*|provenance|(d'où|où) (vient|viennent|provient)
ask_premises: |
  (serv*|vend*|cuisinez|utilisez|avez) [vous] <_of><_pork_or_alcohol>!( dans (le|la|les) !(cuisine|restaurant))
  <_pork_or_alcohol>...40 (sur place|en cuisine|dans (le|votre|la) (restaurant|cuisine))
ask_shared_fryer: friteuse[s]|huile|frit*
ask_shared_equipment: |
  même[s] (huile|friteuse|grill|plaque|poêle|four|ustensiles|cuisine)|friteuse[s]|ustensiles
  contamination|séparé*
ask_oil: (quelle|type d'|sorte d')[ ]huile
ask_guarantee: garanti*|100[ ]%|aucune trace|risque[s]

ask_allergy_note: (cuisine|chef|restaurant|vous) *~3 (vu|reçu|noté|courant|prévenu*) *~4 <_allergy>
food_group: noix|fruits (à coque|de mer)|crustacés|poisson[s]
ask_meaning: |
  (veut dire|signifie|c'est quoi) [le] (<needs.halal>|haram|douteux) $
ask_again: ^ [mais|et|ah] (pourquoi [pas|ça]|vraiment|(t'es|vous êtes|tu es) sûr[e]) $

_suitable: ok|bon|sûr|sans (danger|risque)|adapté*
ask_if_suitable: |
  (est|sont|c'est) [il|elle] <_suitable> pour (moi|nous|lui|elle|<needs.person>)
  (je peux|puis je|(il|elle) peut) [en|le|la] (manger|boire)
  (me|lui|nous) convient
safety_cue: <ask_if_suitable>
ask_what_suits: (<_which>|que) *~3 (je peux|puis je|peut|pouvons) (manger|prendre|boire)|je peux (manger|prendre) quoi
ask_what_to_avoid: (<_which>|que) *~4 éviter

ask_cart: panier|(ma|notre|cette) commande|tout ça|ce que j'ai (pris|commandé|choisi)
ask_everything: |
  tout (est|il est|ce que vous)|est ce que tout|toute (la|votre) (carte|viande|nourriture)|tout le menu|entièrement
  tous (les|vos) plats|(la|votre) viande (est|elle|c'est)|(les|vos) viandes|100[ ]% <needs.halal>|(vous êtes|êtes vous)
ask_list: <_which> !(allergène[s]|sont les allergènes)|plats|options|liste|montr*|<_do_you_have>
ask_which: <_which>|options|liste|montr*|<_do_you_have>|<_is_there>
ask_for_diet: <_is_there> (un|une|des|du) [*] <_diet_word>
ask_for_any: ^ [<_discourse_marker>][est ce (que |qu')](<_is_there>|<_do_you_have>) (des|quelque chose)
what_about: ^ [<_discourse_marker>](et pour|qu'en est il)
about_one_food: <what_about>|^ et &(/[^\d]{1,40}\?/$)|^ (le|la|l')
pronoun: ça|c'est|cela|dedans|celui|celle|(est|sont|contient) (il|elle|ils|elles)|^ (il|elle|ils|elles) (est|sont|contient)
venue: resto*|restaurant*|ici|chez vous
option_cue: avec|si (je|on)|<pronoun>
dish_cue: le|la|les|avec|un|une
plural: /\w+s/

subject_padding: et|ou|avec|dans|un|une|de|du|des|le|la|les
category_padding: <_diet_word>
question_words: |
  est ce (que|qu'|qui)|qu'est ce (que|qu'|qui)|<_is_there>|<_do_you_have>|<_which>|s'il (vous|te) plaît
  (je peux|puis je|on peut) (manger|boire|consommer)|je (voudrais|veux|voulais) savoir
  <ask_halal>|<ask_allergens>|<_allergy>|<needs.coeliac>|<needs.person>|<_diet_word>
  certifié*|autorisé*|interdit*|permis|ou (pas|non)|contient|contiennent|convient
  c'est|c|est|sont|êtes|t|il|elle|ils|elles|ça|ce|cet|cette|ces|cela|dedans|si|que|qui|pour|comme
  le|la|les|/l'(?=\w)/|vous|tu|votre|vos|mon|ma|mes|je|moi|nous|on|chez|ici|tout|tous|toute[s]|ne|pas
  bien|vraiment|aussi|alors|donc|mais|svp|stp|merci|bonjour|bonsoir|salut|salam|dites|dis|montr*
  servez|vendez|faites|utilisez|proposez|savoir|sûr
  plat[s]|option[s]|carte|nourriture|cuisine|resto|restaurant|quelque chose|choses|trucs

label_opening: /^/...80(étiquette|ingrédients)/(?=\W{0,2}:)/
label_question: (c'est|est ce) (<needs.halal>|haram|vegan|végétarien) $
