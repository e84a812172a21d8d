# See en/grammar/diet_questions.yml.

_ending: "[<cues._ending>]"
_diner: ich|wir|er|sie|man|mein* *
_diet_word: <needs.vegan_word>|<needs.vegetarian_word>
_pork_or_alcohol: alkohol|schwein*|bier|wein|speck
_do_you_have: habt ihr|haben sie|hast du|gibt es|gibt's
_additive: |
  e[ ]/\d{3,4}[a-f]?(?![\s-]?\d)/
  gelatine|lab
_allergen: |
  /\w{0,6}(?:nuss|nuss|nuess)\w{0,3}/|gluten|weizen|laktose|milchprodukte|sesam|soja|sellerie|schalenfrüchte
_free: /\w{2,12}/[ ]frei<_ending>

about_diet: |
  <ask_halal>|<ask_allergens>|<needs.allergy>|<needs.coeliac>|<_additive>|<ask_slaughter>
  zertifi*|lieferant*|spuren|fritteuse*|kreuzkontamin*|welche* öl
  (gluten|laktose|nuss|milch|ei|sesam|soja|erdnuss|weizen)[ ]frei<_ending>
  (ist|sind|enthält|enthalten|hat|haben) ...60 (<_allergen>|schwein*|alkohol) [drin|enthalten] $
  (vegan|vegetarisch) $
about_halal: <ask_halal>|<ask_slaughter>|<ask_certificate>|<_additive>
diet_matter: <about_diet>|<_diet_word>|<ask_shared_equipment>|<ask_oil>|<_pork_or_alcohol> (in|im|drin)
about_places: nähe|umgebung|umkreis|restaurants|lokale
about_something_else: |
  <about_places>|wo
  empf*|vorschlag*|kostet|kosten|preis
  meine (allergie[n]|einstellungen) $|gespeichert|notiert
  (kann|könnte) ich ...60 (haben|bekommen|bestellen)
  ich (hätte|möchte|nehme|will) !([gern[e]] [nur] (wissen|fragen))
  ^ /\d{1,2}/

ask_halal: <needs.halal>|haram|makruh|muslim*|islam*|<needs.any_school>
ask_allergens: allergen*
ask_safety: <needs.allergy>|<needs.coeliac>|sicher
negation: kein*|nicht
negation_before_food: ohne|kein*
omission: ohne *|weglass*
free_of: (frei von|ohne) /.{1,120}/|<_free>
predicate: |
  frei von /.{1,120}/
  /(?<=\w\s)/(<_diet_word>|<_free>) &($)

_words: /(?<=[\s-]).{1,80}?/
# Both nouns follow the verb, so the content is the last word or list of words.
_content: /(?<=\s)(?<!der )(?<!die )(?<!das )(?<!dem )\w+(?:(?:,| oder| und) \w+){0,3}/
_content_end: "[mit] [drin|enthalten|dabei|drauf] $"
holding: |
  <references.question_prefix> (enthält|enthalten|hat|haben !(sie)) {container: <_words>} [auch] [spuren von] {content: <_content>} <_content_end>
  welche* !(allergen*|zutat*){container: <_words>} (enthält|enthalten|hat|haben) {content: /(?<=\s).{1,120}/}
held_in: |
  /(?<!was )/(ist|sind|gibt es|kommt|kommen) (im|in|auf|beim|bei) {container: <_words>} [auch] [spuren von] {content: <_content>} <_content_end>
  /(?<!was )/(ist|sind|gibt es) [da] !(was|der|die|das){content: <_words>} (im|in|auf) {container: /(?<=\s).{1,80}?/} <_content_end>
  /(?<!was )/(ist|sind) {container: da} {content: <_words>} (drin|enthalten|dabei|drauf)
made_with: |
  (ist|sind|wird|werden) {container: <_words>} (mit|aus) {content: <_words>} (gemacht|zubereitet|gekocht|mariniert)
diet_qualifier: <_diet_word>|<needs.halal>|<_free>|ohne|alles|so|drin|denn
food_padding: ^ (auch|etwas|ein[e|en]|irgendwelche) !($)

ask_certificate: zertifi*|nachweis*|siegel|<needs.certifier_name>
ask_slaughter: "[un]betäub*|[ge]schlacht*|[ge]schächt*|handgeschlachtet|maschinell"
ask_supplier: lieferant*|metzger*|herkunft|woher ...30 (*fleisch|fleisch|hähnchen)
ask_premises: |
  (verkauf|servier|verarbeit|verwend|benutz|schenk)(t|en) (ihr|sie) [auch] <_pork_or_alcohol>
  <_pork_or_alcohol> ...30 (in (der|eurer|ihrer) küche|im (laden|restaurant|haus))
ask_shared_fryer: fritteuse*|frittier*|öl|fett|pommes
ask_shared_equipment: |
  (selben|gleichen|derselben|demselben) (öl|fett|pfanne|grill|fritteuse|küche|ofen|messer)
  fritteuse*|kreuzkontamin*|getrennt
ask_oil: (welche*|was für [ein*]) (öl|fett)
ask_guarantee: garantie*|100[ ]%|(ganz|absolut|wirklich) sicher|risiko

ask_allergy_note: (weiß|kennt|hat) (die küche|der koch|das restaurant) ...30 <needs.allergy>
ask_meaning: was (bedeutet|heißt) (<needs.halal>|haram|zweifelhaft) $
ask_again: ^ [aber|und] (warum [nicht]|wieso [nicht]|wirklich|sicher) /(?=\?)/ $

_suitable: ok|okay|sicher|geeignet|unbedenklich|in ordnung
ask_if_suitable: |
  (ist|sind|wäre) /.{1,60}/ <_suitable> [für /.{1,40}/] $
  (kann|können|darf|dürfen) <_diner> ...60 (essen|trinken) $
safety_cue: sicher|geeignet|unbedenklich|für mich|(das|es) (essen|trinken)
ask_what_suits: |
  (was|welche* *) (kann|können|darf|dürfen) <_diner> ...40 (essen|trinken|nehmen|bestellen)
  (was|welche* *) (ist|sind) ...30 (sicher|geeignet|unbedenklich)
ask_what_to_avoid: was (soll*|muss) ich ...20 [ver]meiden|was (darf|kann) ich nicht essen

ask_cart: warenkorb|(meine[r]|unsere[r]|der|die) [ganze[n]] bestellung
ask_everything: alles !(im|in|drin)|(ganze|gesamte|komplette) [speise]karte|alle (gerichte|speisen)|100[ ]% <needs.halal>
ask_list: was|welche* !(allergen*)|etwas|irgendwas|gerichte|optionen|zeig*|<_do_you_have>
ask_which: welche*|was|etwas|zeig*|<_do_you_have>
ask_for_diet: <_do_you_have> [auch] [ein*] <_diet_word>
ask_for_any: ^ [und] <_do_you_have> [auch] (etwas|was|irgendwas|gerichte)
what_about: ^ [und] (was ist|wie ist es) mit
about_one_food: <what_about>|^ (ist|sind)
pronoun: |
  es|er|da|darin|dies[e|er|es]|das !(*fleisch|fleisch|hähnchen|essen)
  (der|die) [auch] &(<_diet_word>|<needs.halal>|<_free>)
venue: restaurant*|laden|lokal|imbiss
option_cue: mit|wenn ich|<pronoun>
dish_cue: <cues._definite>|mit|ein[e|en]
plural: /\w+[sn]/
subject_padding: und|oder|mit|in|im|ein[e|en]|von|vom
category_padding: <_diet_word>
question_words: |
  <ask_halal>|<negation>|<ask_allergens>|<needs.allergy>|<needs.coeliac>|<_diet_word>|<_suitable>
  zertifiziert|erlaubt|verboten|zweifelhaft|oder nicht
  ist|sind|seid|war|wird|hat|habt|haben|hast|gibt['s]|enthält|enthalten|kann|können|darf|dürfen
  es|er|da|dies[e|er|es]|<cues._definite>|alle[s]|etwas|irgendwas|drin|dabei|drauf
  was|welche*|wie|warum|ob|für|bei|ich|wir|mich|mir|uns|man|du|ihr|sie|euch|ihnen|euer|eure*|ihre*|mein*
  wirklich|eigentlich|auch|denn|noch|überhaupt|hier|so|mal|bitte|danke|hallo|hi|salam|kurze|frage|sag
  essen|trinken|wissen|möchte|gern[e]|zeig*|gericht[e]|speise[n]|restaurant|laden|küche|[speise]karte
