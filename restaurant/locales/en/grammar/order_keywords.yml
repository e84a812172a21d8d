# Words whose effect on an order depends on their neighbours. Most also have a role in cues.yml.

# Determiners and pronouns
indefinite_article: a|an
definite_article: the
first_person: i
first_person_possessive: my
polarity_determiner: any  # Does not end a negated list: "no ham or any olives".
pronominal_one: one
comparative_more: more
another: another
same: same
several: a few
everything: everything
all_toppings: everything|all *|the works
collective: both|all  # "Both a soup and a salad" is not one per person.
of_each: of each
prepositional_each: (of|on) *  # The start of an `each` cue that is not per person.
possession_verb: have|get  # "We each have a cola".
people: people|persons|guests|of us
# A party of the speaker and `others`, which is a number or else one person.
speaker_and_others: |
  me and [my] {others: /\d{1,2}/|two|three|four|five|six} (mates|friends|kids|colleagues|others)
  me and (my|the) {others: /\w+(?<!s)/|missus} !(and|\,)
  /(?<!, )(?<!and )/my {others: /\w+(?<!s)/} and (i|me) &((will|would|want|both|each|are)*)
  (we|will|well|wed|would) {others: both}|{others: both} of us
# A `want` cue whose object is one for each person.
distributive_verb: both|all|each|everyone|everybody
# After "for": who a dish is for, even if a word of it is a size, an amount or a menu name.
recipient: |
  (the|my|our) [little|big|old|small|young] (kid[s]|child|children|baby|man|lady|lad[s]|guy[s]|boy[s]|girl[s])
  (the|my|our) ((little|young) one[s]|family|office|table|team|road)
rating_symbol: 👍|👎|⭐|🤢|🤮|😡|😠|😞|😒|💩|❌|🚫  # Any other emoji is a filler.

# Prepositions
locative: "on"
locative_or_dative: on|to
locative_demonstrative: (on|in|to) (that|this)  # A filler, unless a dish follows.
target_marker: on|for  # Between options and their dish: "no ham on the pizza".
source_preposition: from
target_preposition: to
difference_preposition: by
division_preposition: in|into  # "Cut into 4".
topic_preposition: for
comitative: with
comparison: than  # After a `preference`, it precedes the dish that is replaced.
preference: rather|prefer

# Negation
negative_determiner: "no"
contrastive_negation: not|non
negative_prefix: non
prohibition: dont|do not  # Before an unknown verb, it negates the verb and not its object.
declined_course: no drink[s]  # A filler, except in a correction.
denial: non|not|isnt
objection: "no"
emphatic_auxiliary: do  # "Can you do no onions" is not an objection.
free_suffix: free
dislike: |
  do|does|don't|doesn't|did|didn't|can't|cannot|won't|would|wouldn't|hate[s]|dislike|not a fan
hedge: think|really|even  # "I don't think I want ...".
exception: except|but|apart|other than
restriction: only|just|nothing but
weak_restriction: ""  # After a question, it marks the answer and removes no other dish.
empty_option: plain|none|no|without  # The first word of an option that stands for nothing.
# Options that are named for an amount of the capture `name`, where customers word that differently.
negated_name: ""
light_name: ""
extra_name: ""

# Verbs
add_verb: add $
additive_verb: (add|forgot) $|also
swap_verb: replace|swap|substitute|switch|exchange|sub  # "With" introduces the replacement.
substitute_verb: sub|substitute
decrease_verb: reduce|decrease
separable_removal_verb: take|leave|knock  # With a later "off" or "out".
placement_verb: put|stick|pop|chuck|throw|bung|whack|slap  # With a later "on" or "in".
leave_verb: leave
keep_verb: keep
past_wish: (i|we) wanted|forgot|(dont|do not) forget  # Its number is a total, if the dish is in the cart.
slice_verb: slice
double_verb: double

# Discourse markers
restatement: i (mean|meant)
trailing_correction: actually
trailing_addition: too|as well|aswell
fallback_opening: just
fallback_closing: then
consequence: so
pause: hold on  # But "hold on the onions" omits them.
remark_opening: im|ive|theyre|shes|hes|because|cos|coz|cuz|cause|since
politeness: please|pls|plz
dismissal_opening: no|nah|nope|ill
degree_adverb: well|too|so
modifier_suffix: /\w*(ed|ly)/  # Participles and adverbs.

# Quantities
# A number after a label, or before a unit, counts no dish.
number_label: £|\$|€|₹|table|room|seat|booth|floor|aged|age|under
number_unit: |
  quid|pounds|dollar[s]|buck[s]|euro[s]|rupees|€|year[s]|yr[s]|yo
  adult[s]|kid[s]|child|children|friends|lads|ppl
list_index: number|option|#
zero_variant: zero  # "Cola zero".
portion_unit: lots of
decrement_suffix: less|fewer|too many
decrement_prefix: minus
piece_unit: piece|pc|pcs
piece_count: |
  {count: /\d{1,3}/}/[ -]?/(piece[s]|pc[s]|pce|pack)
  \({count: /\d{1,3}/}\)
  x/ ?/{count: /\d{1,3}/}
  /\A/{count: /\d{1,3}/}/\Z|x? (?!inch|oz|ounce|lit|scoop|shot|pump|sugar|topping)\D+s\Z/

# Names
plain: plain
extra: extra
topping: topping
spice_level: spice  # Names a group of options, and is no ingredient to leave out.
size_suffix: size|sized
size_group: size|portion
half_and_half: half and half
half_marker: |
  [on|with] [just|only] [one|1|the|the other|other] [first|second|left|right] half [of it]
  half (and|n|&) half
  on (one|1|the other) side
  [on] the other [side]
half_name: half|(one|1) side  # A message without one has no `half_marker`.
left_half: left|first
right_half: right|second
# A dish that fills no slot of a deal.
separate_prefix: separate|additional|spare
separate_suffix: separately|on (its|their) own|by (itself|themselves)|(on top|outside) [of]|as an extra
lexicalized_plural: /.*ies/  # May name another dish than its singular: "fries", "fish fry".

# Comparison
cheapest: cheaper|cheapest|(less|least) expensive
dearest: dearer|dearest|pricier|(more|most) expensive
smallest: small[er|est]
largest: big[ger|gest]|large[r|st]
comparative: <cheapest>|<dearest>|small(er|est)|big(ger|gest)|large(r|st)
middle_size: medium
default_size: regular|standard|normal|single
default_variant: normal|regular|standard|ordinary|basic

pronoun_refusal: |
  [no] (skip|lose|ditch|nix|(don't|do not) (want|need)) (it|that|that one|this one|them|those) [then]
  [no] leave (it|that|that one|this one|them) (off|out) [then]

# Meals at another time, or on a condition
other_time: |
  (maybe|might|may|perhaps|probably|possibly) ...200 (later|afterwards)/(?<!for later)/
  later [on] (maybe|perhaps|i might|we might|i may|ill|i will|well)
  (ill|i will|well|we will) (get|have|order|add) ...200 later/(?<!for later)\Z/
  next time
  (another|some other) (time|day)
  not sure (about|if|whether)
  (i|we) (usually|normally|used to|(was|were) (going to|gonna|thinking))
  (or|but) if (you|u|not|there|its|thats)
  (they|you|u) (dont|do not) (do|have|sell|serve)
  otherwise|failing that|tempted
  (cant|cannot|couldnt) (live|survive|function|cope)|die !(for)
# Withdraws the dish before it.
retraction: >-
  ^ but [no] [i|id|we] (no|nah|better not|mustnt|shouldnt|cant afford [it|that|them]|not today) $
present_time: now|today|tonight|this time
past_time: yesterday|last (time|night|week)|earlier|the other day
past_eating_verb: had|ate|tried|drank
past_ordering_verb: ordered|got|was|were
