# How customers describe a group of diners, and edit the plan of its order.

# Numbers that are neither prices nor times
count: |
  /(?<![£$€¥₹\d.:\/])\d{1,3}(?![.,:\/]\d|[£$€%])/!(<unit>)
  (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|fifty) !(<unit>)
small_count: |
  &(/([2-8]|two|three|four|five|six|seven|eight)\b/)<count>
unit: |
  <recommendations.currency>[s]|gbp|usd|eur|am|pm|o'clock|thirty|ish|min[s]|minutes|hour[s]|night[s]|day[s]
  star[s]|each|(year|yr)[s]|yo|calories|kcal
pair: |
  [a] (couple|pair) [of]|both
quantity: |
  <count>|<pair>|a[n]|another
adjective: |
  little|young|small|hungry|fussy|picky|other|more|teenage|elderly|best|old|older|younger|strict
  <count_of_years> old
  <diet>
  * free
count_of_years: |
  * (year|yr)[s]

child: |
  kid[s]|kiddo[s]|child|children|toddler[s]|boy[s]|girl[s]|little one[s]|son[s]|daughter[s]|twins
  niece[s]|nephew[s]|grand(son|daughter|kid)[s]|grandchild[ren]|youngest|eldest
  <count_of_years> old[s]
adult: |
  adult[s]|grown up[s]|grownup[s]|teen[s]|teenager[s]|other[s]|lad[s]|guy[s]|meat eater[s]
guest: |
  friend[s]|mate[s]|colleague[s]|coworker[s]|guest[s]|flatmate[s]|housemate[s]|roommate[s]|cousin[s]
partner: |
  wife|husband|hubby|missus|partner|boyfriend|girlfriend|fianc(e|ee)|other half
  (mum|mom|mother|dad|father|brother[s]|sister[s]|parents) [in law]
  in laws|grandma|grandpa|gran|nan|aunt|uncle|boss
relation: |
  <partner>|son|daughter|niece|nephew|grand(son|daughter)|friend|colleague|cousin|youngest|eldest
plural: |
  children|twins|parents|*s $
singular: |
  missus|boss
people: |
  people|persons|ppl|pax|diners|heads|guests
meal: |
  dinner|lunch|breakfast|brunch|supper|tea|iftar|suhoor|meal[s]|food|feast|spread|takeaway|takeout|enough

# Mentions of diners. Of two that overlap, the earlier one wins, and then the longer one.

# A head count, unless a need follows directly: "two of us are vegan".
some_of_us: |
  {count: <count>} (of us|<people>)
total: |
  (family|party|group|table|team|office|household|crew) of {count: <count>} [<people>]
  (we are|we're|we'll be|we will be|make (it|that)) {count: <count>} &($|/[,.;:!(]/|now|tonight|today|and|with|in total|<count>)
  (<meal> for|feed[s]|feeding|serve[s]|cater[ing] for) {count: <count>} !(<adjective>~2 (<child>|<adult>|<guest>)) [<people>|of us]
  for {count: <count>} (<people>|of us)
  for {count: <small_count>} !(<adjective>~2 (<child>|<adult>|<guest>)) &($|/[^\w\s]/|<filler>)
  (for|<meal> for) {count: a couple} !(of)
  [the] {count: <pair>} of us
members: |
  (my|our|the) [{count: <count>}] <adjective>~2 {noun: <child>|<guest>|<partner>}['s]
  {count: <quantity>} <adjective>~2 {noun: <child>|<adult>|<guest>}
  /((?<=and )|(?<=[+&,] )|(?<=with )|(?<=plus ))/{noun: <relation>|kids}['s]
members_of: |
  {count: <count>} of (my|our|the) {noun: <child>|<adult>|<guest>}
some: |
  {count: <count>} [of (them|whom|which)]
  {count: one}'s
  {count: a[n]} &([strict] (<diet>|<needs.coeliac>|person|lady|man|woman))
  {count: another [one]|someone|somebody|the other [one]}
speaker: |
  i|i'm|i've|myself|me
everybody: |
  we|we're|we've|all|everyone|everybody|everything|the rest|nobody|none
antecedent: |
  [s]he|[s]he's|who|who's

# The text around mentions
listed_speaker: |
  (me|myself) &(/[,+&]/|and|n|plus|with)
  (and|plus|/[,+&]/) (me|myself)
  and i !(have|want|need|am|would|can|only|don't)
visit: |
  (coming|come|are|having|have|got) ...30 (over|round|around)|visiting|staying
conjunction: |
  and|n|plus|/[+&]/
joint_verb: |
  ^ (are|have|both|can't|cannot|don't|do|eat|need|<needs.allergy>|<needs.coeliac>)
predicate_end: |
  /[,.;!?\n)]/|and &(a[n])|plus|also|but
# The speaker has a need that was stated of somebody else.
speaker_too: |
  (me|i am|i do|i'm|i have) (too|as well|also|neither|either|included)
  (so|as|neither|nor) (am|do|have|can) i
  (like|including|that's|it's|same (for|as|goes for)|which is|that is|that'd be|being) (me|myself)
  same here|/\(\s?me\s?\)/|i'm the
  (allerg*|c[o]eliac|free|intoleran*) ...25 /[-–:]\s?/me

# Needs
diet: |
  <vegan>|<vegetarian>|<halal>
vegan: |
  vegan[s]|plant based
vegetarian: |
  vegetarian[s]|veggie[s]|veggo[s]|pesc(a|e)tarian[s]|meat free
  (no|(don't|doesn't|does not|do not|can't|won't) eat) meat
halal: |
  <needs.halal>|muslim[s]
gluten_free: |
  gf
negation: |
  not|non|isn't|aren't|no longer
refusal: |
  (no|avoid[s]|(don't|doesn't|does not|do not|can't|cannot|won't|never) (eat[s]|have|drink[s])) <needs.avoidable_list>
is_child: |
  ^ (is|are|of (them|whom) (is|are)) [a[n]] <adjective>~2 <child>

# Requests
request: |
  recommend*|suggest*|idea[s]|plan|feed|feeding|cater*|sort (us|me) out|put together
  help (me|us) [to] (order|choose|pick|decide)
  what (should|shall|can|could|do|would) ...30 (get|order|have|eat|do)
  what's good|(<meal>|something) for|order[ing] for (* (<people>|of us)|(a|my|our|the) (family|office|team|group))
correction: |
  make (it|that)
other_request: |
  how (many|much|long|big)|is ...30 enough|near|nearby|book*|reserv*|hotel|recipe[s]|cook|cutlery
  fork[s]|napkin[s]|plate[s]|ordered|was|were|had|yesterday|last (night|week|time)
filler: |
  <needs.lead_in>|<meal>|<count>|<needs.any_school>|there|in|total|tonight|today|budget|max|maximum
  about|around|roughly|under|over|up|to|spend|spending|tops|or|less|than|more|each|per|head|person|pp
  <unit>|at|most|make|it|that|keep|will|we'll|i'd|want|need|like|some|something|coming|round|plus|n
  hungry|starving|between|altogether|all|everyone|everything|rest|eat[s]|anything|fine|instead|must
  share|sharing|cheap|nothing|too|spicy|mild|<diet>|free|[and] <needs.listed_food>|having|limit|ish
  including|ordering|hey|<needs.allergy>|nice|good
budget: |
  [<budget_cue>] (/[£$€¥₹]\s?\d+/|* <recommendations.currency>[s])
  <budget_cue> <count>
budget_cue: |
  under|below|less than|about|around|max|up to|budget [of|is]
each: |
  each !(other)|per (person|head)|a head|pp|apiece
with_mains: |
  (with|and|plus|including|also|add) [some|a few|a] (starter[s]|side[s]|dessert[s]|pudding[s]|drink[s])

# Editing a plan
approval: |
  yes|yeah|yep|ok|okay|great|perfect|lovely|please|[that] (sounds|looks) (good|great)
accept: |
  ^ (<approval>|just|/[,.!]/)~4 <accept_verb> (it|that|this|them|those|these|<whole_plan>|of)~3 [to (my|the|our) (cart|basket|order)] [please|thanks] ($|[,] <continuation>)
  ^ (yes|yeah|yep) [please] [,] <continuation>
accept_verb: |
  add|(order|get|take|(i|we)'ll (take|have)|(let's|we'll) (go with|do|get)|go (with|for)) &(it|that|this|them|those|these|<whole_plan>)
continuation: |
  and [then]|then|plus
forget: |
  ^ [please] (forget|ignore) [about] (the|my|our) group [please] $
whole_plan: |
  everything|all|the (lot|plan|whole lot)
exclusion: |
  ^ (no|without|nothing with) *~3 $
swap_verb: |
  swap|replace|substitute|(change|switch) (a|one|something|that|it)
swap: |
  swap|change|replace|switch|substitute|instead of|rather than|other than|in place of
  (something (else|different)|a different *) (for|than)
  (don't|doesn't|do not|does not|won't) (want|like|fancy)|not the|not keen on|hate[s]
