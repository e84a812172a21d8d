# Questions about Halal, allergens and diets.

# Shared parts

_you: you|u
_what: what|which|wat
_diner: i|we|[s]he|they|<needs.person>
_beneficiary: me|us|him|her|them
_discourse_marker: (ok|okay|so|and|but)/\W{1,3}/
_diet_word: <needs.vegan_word>|<needs.vegetarian_word>
_pork_or_alcohol: alcohol|pork|booze|beer|wine|bacon|ham
_zabihah: /zabi+hah?/
_do_you_have: |
  do <_you> (have|do)
  have you got
_additive: |
  e[ ]/\d{3,4}[a-f]?(?![\s-]?\d)/
  gelatin[e]|rennet

# Whether a message is a diet question

about_diet: |
  <ask_halal>|<ask_allergens>|<needs.allergy>|<needs.coeliac>|<_additive>|<ask_is_nut>
  [un|non]stunn(ed|ing)|slaughter*|supplier
  cert|/(?<!gift\s)/certif*
  cross contam*|trace[s]|fr(y|i)er[s]
  <_what> oil
  same (oil|pan|grill|fryer)
  땅콩*|견과류*
  (nut|peanut|gluten|dairy|lactose|egg|sesame|soy[a]|wheat|milk) free
  (have|has|contain[s]|any|there|got) [any] (nut[s]|peanut[s]|gluten|dairy|sesame|pork|alcohol)
  (vegan|vegetarian) $
about_halal: <ask_halal>|<ask_slaughter>|<ask_certificate>|<_additive>
# Prevents a question about a dish from being answered from its description.
diet_matter: |
  <about_diet>|<_diet_word>|<ask_shared_equipment>|<ask_oil>
  <_pork_or_alcohol> in
about_places: near[by|er|st]|around|places|restaurants|within|walk|close to
about_something_else: |
  <about_places>|where
  recommend*|suggest*|something|best|(what's|what is) good
  should i (get|order|have)
  how much|price
  my (<needs.allergy>|needs|settings|school) $
  <needs.own_record>|on file
  (can|could|may) (i|we) [please] (get|have|order) !((it|this|that) $)
  (i'd like|i would like|i want) !(to (know|ask|check|see))
  i'll (have|take)
  ^ (add|/\d{1,2}/)

# Criteria

ask_halal: |
  <needs.halal>|hara[a]m|mashbooh|makruh|permissible|lawful|<_zabihah>
  muslim[s]|islam|<needs.any_school>
ask_allergens: al[l]erg(a|e)n[s]
ask_safety: <needs.allergy>|<needs.coeliac>|safe
negation: don't|doesn't|do not|does not|hasn't|haven't
negation_before_food: (no|without|minus|skip|hold|omit|remove|(leave|take) (out|off)) [the|any]
omission: (without|with no|leave out|take out|remove|hold) [the] *
_free_from: free (of|from) /.{1,120}/
free_of: |
  <_free_from>
  [* (and|or|n)] [tree] * free !(of|from)
# A criterion after the subject, which must not be read as part of a dish's name.
predicate: |
  <_free_from>
  /(?<=\w\s)/<_diet_word> &($)

# A dish (the container) and an ingredient (the content)

_words: /(?<=[\s-]).{1,80}?/
_remaining_words: /(?<=[\s-]).{1,120}/
_contains: have|has|contain[s]|use[s]|got|include|come with
_prepared: made|cooked|prepared|marinated|set|fried
holding: |
  (does|do|will|would|which|what) {container: <_words>} <_contains> {content: <_remaining_words>}
_is_there: |
  (is|are) there
  any
  do <_you> (put|use|cook with)
held_in: |
  <_is_there> {content: <_words>}( (in|on|inside) {container: /(?<=[\s-]).{1,80}/}|$)
made_with: |
  (is|are) {container: <_words>} <_prepared> (with|in|from|using) {content: <_remaining_words>}
# With one of these, the content is a dish: "do you have a vegan burger?"
diet_qualifier: <_diet_word>|<needs.halal>|free|without|(with|but) no
food_padding: |
  ^ (any|a[n]|some|the) (any|a[n]|some|the)~2 !($)
  /(?<=\s)/(in|on|with) [it|them] $

# Kitchen topics. Each rule is named after a value of KitchenTopic.

ask_certificate: cert[s]|certif*|expir*|accredit*|proof|prove|<needs.certifier_name>
ask_slaughter: |
  [un|non]stun*|slaughter*
  <_zabihah>|/dhabi+hah?/
  hand cut|machine|killed
ask_supplier: |
  suppl(ier|iers|ies|y|ied)|butcher|source[d]
  where...30 (meat|chicken|beef|lamb)
_on_site: premises|anywhere|on site|in (the|your) (kitchen|restaurant|building|shop)
ask_premises: |
  <_pork_or_alcohol>...40 <_on_site>
  (serve|sell|handle|cook [with]|stock|keep|<_you> (have|use))[s] [any] <_pork_or_alcohol>
  licen(s|c)ed|byob
  <_pork_or_alcohol> free (kitchen|restaurant|place)
  (kitchen|restaurant|place) <_pork_or_alcohol> free
# Counts only together with ask_shared_equipment.
ask_shared_fryer: fr(y|i)er[s]|oil|fry|fried|fries|chips
ask_shared_equipment: |
  same (oil|pan[s]|grill|wok|surface|utensil[s]|kitchen|pot|oven|tray|board|area|knife|equipment)
  [same] fr(y|i)er[s]|utensils
  cross (contam*|contact)|contaminat*
  separate[ly]|share[d]|dedicated
  (nut[s]|peanut[s]|gluten|sesame) (in (the|your) kitchen|on the premises|free kitchen)
ask_oil: |
  (<_what>|kind of|type of) [*] oil
  (fry|fried|cook[ed]) [*] in !([the] same)
  (use|using) * oil
ask_guarantee: |
  guarantee[d|s]|promise|100[ ]%
  (absolutely|completely|totally) (sure|safe|certain)
  no trace[s]|risk

# Questions that are not about the menu

_notice: see[n]|saw|get|got|know|read|receive[d|s]|notice[d|s]|aware|told|acknowledge[d|s]
ask_allergy_note: |
  (kitchen|chef|staff|they|restaurant|you|cook) *~2 <_notice> *~4 (<needs.allergy>|note)
  <needs.allergy> [note] *~3 (ticket|order|passed on|go through)
ask_is_nut: |
  (is|are|does|do) /.{1,40}/ (a[n]|as|considered|count as|classed as) [a] [tree] nut[s]
  ^ are * [nuts] [tree] nuts $
food_group: "[tree] <needs.whole_group>"
_verdict: <needs.halal>|haram|doubtful
ask_meaning: |
  what (does|do you mean by) /\W?/(<_verdict>|mashbooh)/\W?/ [mean] $
  what is (mashbooh|meant by *)
  (meaning of|difference between) <_verdict>
ask_again: ^ [but|and|oh] (why [not|is that|so]|how (come|so)|really|[are] <_you> sure) $

# Suitability for the customer, without a stated criterion

_suitable: |
  ok|okay|safe|fine|alright|all right|suitable|allowed|a problem|an issue
  good &(for <_beneficiary> $)
_suitable_adverb: to (eat|drink|have)|then|too|though|as well
_condition: for|with|if it's|if (i|we) (get|have|add|choose|ask for)
ask_if_suitable: |
  (is|are|would|will) /.{1,60}/ <_suitable> [<_suitable_adverb>] [<_condition> /.{1,40}/] $
  (can|could) <_diner> [safely] (eat|drink)
  (am i|are we) <_suitable> (to|with)
  /^[^,\d]{1,40}/ <_suitable> [for *]/(?=\?)/
safety_cue: |
  <_suitable> for (<_beneficiary>|<needs.person>)
  safe|suitable
  (eat|drink) (it|this|that|them|these|those)
_can_have: (can|could|may) <_diner> [safely|actually|still] (eat|have|drink|order|get)
ask_what_suits: |
  <_what> *~3 <_can_have> [then|here|instead|from you] $
  (what|what's|which|anything) *~3 <_suitable> for (<_beneficiary>|<needs.person>)
  (what|what's|which) *~3 (safe|suitable)
  anything (i|we|[s]he) can (eat|have|drink)
ask_what_to_avoid: |
  (what|which) *~2 (should|must) (i|we|[s]he) avoid
  (what|which) *~2 can't (i|we|[s]he) (eat|have)
ask_for_other_person: (can|could|may) ([s]he|they|<needs.person>) [still] have
ask_dish_for_other_person: <ask_for_other_person> (the|your|<pronoun>)

# Scope

ask_cart: |
  cart|basket
  (my|our|this|the) [whole] order
  (what|everything) (i|i've|i have) (ordered|chosen|picked|added)
  all [of] (that|this)
  (that|this|these|those) all
ask_everything: |
  ev[e]r(y|i)thing !((in|on) the !(menu))
  (whole|entire|full) menu
  fully
  (all|100[ ]%) <needs.halal>
  all [of] (the|your) (food|dishes|meat)
  (is|are) (your|ur) meat[s]
  doesn't mean <needs.halal>
ask_list: |
  (<_what>|what's) !(does|is in|about|animal|allergen[s])
  anything|any *~3 <needs.stuff>|got any
  options|dishes|show|list|cater
  <_do_you_have>
ask_which: |
  which|(what|wat) !(about the)
  any[thing]|(is|are) there
  options|show|list
  <_do_you_have>
ask_for_diet: (is|are) there (a[n]|any) <_diet_word>
ask_for_any: |
  ^ [<_discourse_marker>][(is|are) there|do <_you> (have|do)|[[have] <_you>] got] any[thing]
what_about: ^ [<_discourse_marker>](what|how)[ ]about
about_one_food: |
  <what_about>
  ^ and &(/[^\d]{1,40}\?/$)
  ^ is
  made (of|from)
pronoun: it|it's|that|this|they|them|those|these
this_dish: 이거|이것|هذا
venue: place[s]|restaurant*
option_cue: with|if (i|we)|<pronoun>
dish_cue: the|with|a[n]
plural: /\w+s/

# The subject: what remains of a question without these words

subject_padding: and|or|with|in|a[n]
category_padding: <_diet_word>|of\,
# After one of these, "halal certified" is part of the subject.
quoted_claim: |
  ^ (is|are|what about) (halal certified|certified halal)
  says|label[l]ed
question_words: |
  (can|could|may|should) (<_diner>|muslims|a muslim|<_you>) (eat|have|drink|consume|use)
  (tell|let) (me|us) [know]
  (do|does) <_you> know
  (for|in|to|according to|under) [the|a] (<needs.any_school>|islam|muslim[s]) [school|fiqh|mad[h]hab]
  (what|how)[ ]about|wonder*
  <ask_halal>|<negation>|certified|says|label[l]ed|doubtful|permitted|allowed|forbidden
  ok|okay|safe|suitable|fine|alright|or not|count as|considered|to (eat|drink)
  <needs.person>|<ask_allergens>|<needs.allergy>|<needs.coeliac>
  [for] (vegans|vegetarians)
  (vegan|vegetarian|veggie|plant based) [friendly] &($|or|and|too|stuff|food|dishes|options)
  and if so...40|from what animal
  is|are|r|was|be|does|do|have|has|got|can|would|will
  it|it's|this|that|these|those|they|them|there|one|the|any|anything|all|someone
  what|what's|wat|which|why|how|if|whether|about|for
  me|us|you|u|your|ur|my|our|i|i'm|we|guys
  (proper|genuine|tru|complete|total|strict|certain|honest|entire|absolute)ly|legit|proper
  really|actually|even|still|definitely|then|too|also|though|just|ever|always|usually|here
  lol|please|pls|plz|thanks|hi|hey|salam|so|right|sure|btw|sorry|question|quick
  check|eat|like|know|want|show|list|cater
  stuff|food|place|restaurant|kitchen|menu|dish[es]|options

# Pasted ingredient labels

_packaging: label|packet|pack|package|packaging|wrapper|box|ingredients
label_opening: |
  /^/...80<_packaging> (say|read|list)[s]
  /^/...80(label|ingredients)/(?=\W{0,2}:)/
  ^ (these|this|those|my *) *~2 (has|have|contain[s]|list[s])/(?=[^,?]{1,40},[^,?]{1,40},)/
  ^ [the] ingredients are !(in)
  ^ it (says|lists)/(?=[^,]{1,60},|[\s-]{1,3}e[\s-]?\d)/
_label_question_start: |
  (can|could|may|should) (i|we|<_you>|[s]he|they|muslims|a *|my *) (eat|have|drink)
  (is|are) (it|this|that|they|these)
  (ok|okay|safe|suitable) for
label_question: |
  [so|and] <_label_question_start>/[^.,;:?]{0,60}/ $
  (<needs.halal>|haram|vegan|vegetarian) [or (not|haram)]/(?=\?)/
