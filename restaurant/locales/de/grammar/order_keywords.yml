# See en/grammar/order_keywords.yml.

indefinite_article: <cues._indefinite>
definite_article: <cues._definite>
first_person: ich
comparative_more: mehr
another: noch (<cues._indefinite>|eins|eines|einmal)
same: gleiche[n]|dasselbe|selbe|denselben|dieselbe
several: "[ein] paar"
everything: alles
all_toppings: alles|allem
collective: beide|alle
of_each: von jedem
prepositional_each: (von|bei|auf|zu) *
people: personen|leute|gäste

locative: auf|bei|beim|vom
locative_or_dative: auf|bei|beim|vom|zum|zur|zu
target_marker: auf|bei|beim|vom|zum|zur|zu|für
source_preposition: aus
target_preposition: auf
difference_preposition: um
division_preposition: in
topic_preposition: für
comitative: mit

negative_determiner: ohne|no
contrastive_negation: nicht
denial: nicht
objection: nein
free_suffix: frei[<cues._ending>]
dislike: ich|will|möchte|brauche|mag|wollte|vergiss
exception: außer|bis auf
restriction: nur|bloß
empty_option: ohne|kein[<cues._ending>]|natur|pur

add_verb: (füg*|pack*|leg*|hinzufügen) [sie] $
additive_verb: füg*|pack*|hinzufügen
swap_verb: tausch*|ersetz*|wechs*|austauschen|umtauschen
decrease_verb: (reduzier|verringer)[e|en|t|n] [sie]
leave_verb: lass
keep_verb: behalte[n]

restatement: "[ich] (meinte|meine)"
trailing_addition: noch|auch|dazu|hinzu|zusätzlich|ebenfalls
consequence: deshalb|deswegen|daher
remark_opening: weil
politeness: bitte|please|pls
dismissal_opening: nein|nee
degree_adverb: gut|so|zu|ganz
modifier_suffix: /ge\w{3,}(?:t|te|ten|en|ene|enen)|\w{3,}(?:ig|lich)(?:e[nmrs]?)?/

number_label: €|tisch|zimmer|raum|platz|stock|etage|unter
number_unit: euro|€|jahre[n]|erwachsene|kinder|freunde
list_index: nummer|nr|option|#
zero_variant: zero
decrement_suffix: weniger|zu viel
decrement_prefix: minus
piece_unit: stück|stk
piece_count: |
  {count: /\d{1,3}/}/[ -]?/(stück[e]|stk|st|er|teile|pcs)
  \({count: /\d{1,3}/}\)
  x/ ?/{count: /\d{1,3}/}

plain: pur|natur|ohne (alles|allem)
extra: extra
topping: belag
spice_level: schärfe
size_group: größe|portion|size
half_and_half: halb und halb|halb halb
half_marker: |
  [auf|mit] [nur] (eine[r]|die eine|der einen|die andere|der anderen|andere) hälfte
  [auf] (der|die) (linke|rechte|erste|zweite)[n] hälfte
half_name: hälfte
left_half: linke[n]|erste[n]
right_half: rechte[n]|zweite[n]
separate_prefix: separate[n|s]|einzelne[n|s]|zusätzliche[n|s]
separate_suffix: einzeln

cheapest: (billiger|billigst|günstiger|günstigst)[<cues._ending>]
dearest: (teurer|teuerst)[<cues._ending>]
smallest: klein[er|st][<cues._ending>]
largest: (groß|größer|größt)[<cues._ending>]
comparative: <cheapest>|<dearest>|(kleiner|kleinst|größer|größt)<cues._ending>
middle_size: mittel|medium|(mittler|mittelgroß)[<cues._ending>]
default_size: normal[<cues._ending>]|standard
default_variant: (normal|einfach|klassisch)[<cues._ending>]|standard

other_time: |
  (vielleicht|eventuell|evtl) ...200 (später|nachher)
  (später|nachher) ...40 (vielleicht|eventuell)
  nächstes mal|beim nächsten mal|ein andermal|ein anderes mal
  normalerweise|sonst immer|ansonsten|andernfalls
present_time: jetzt|heute|diesmal
past_time: gestern|letztes mal|letzte woche|neulich|vorhin
past_eating_verb: hatte[n]
past_ordering_verb: hatte[n]|war[en]|habe|hab
