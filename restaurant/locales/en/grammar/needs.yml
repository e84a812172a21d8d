# How customers state and withdraw allergies and diets.

# Every statement contains one of these, so other text is skipped.
prefilter: |
  <allergy>|<coeliac>|<any_school>|<halal>|vegan[s]|vegetarian[s]|veggie|plant based|muslim[s]
  strict*|lenient|relaxed|[un|non]stun*|slaughter*|zabiha|certified|filter*|free|eat|give[s]
  make[s]|react*
  sensitiv*|<certifier_name>
  (can't|cannot|mustn't|can not) (have|touch|tolerate)
  everything|preferences|needs|restrictions|school|mad[h]hab|<safety.injector>|<harm>
  <cannot_eat>|hara[a]m|hanifa[h]|for (me|us)|drink|avoid[s]

# Allergies

allergy: |
  /a+l+[ae]r?[gj](y|ys|ie|ies|ic|ik|ick|ey|c|ci)/
  /al+er+ic/
  /al+egr(y|ic)/
  intoleran(t|ce|ces)|anaph(y|i)la(ctic|xis)

plural_allergy: |
  *ies

plural: |
  *s

allergy_adjective: |
  /\w{4,12}(ic|ant)/

allergy_cue: |
  <allergy> [reaction[s]]
  (sensitiv(e|ity)|react[s] [badly]|reaction[s]) &(to|toward[s])
  sensitivity|<harm>

harm: |
  (give[s]|make[s]) (me|him|her|them|<person>) (hives|a rash|ill|sick|swell [up])
  make[s] (my|his|her) <safety.body> (swell|itch|close) [up]
  (will|would|could|can) kill (me|him|her|<person>)
  (put[s]|send[s]|sent) (me|him|her|<person>) (in|to) hospital
  (is|are) (dangerous|deadly|fatal|life threatening) (for|to) (me|him|her|<person>)

restriction_cue: |
  <cannot_eat>|<free_of_diet>

cannot_eat: |
  (can't|cannot|can not|mustn't|must not) (eat|have|touch|tolerate|drink)
  (must|has to|have to|need[s] to) avoid
  (not|isn't) allowed [to (eat|have)]
  no tolerance (for|to|of)
  (and|but) (<person>|the other [one]) to
  (<person> is|[s]he is|i am) to
  <safety.injector>['s| is] (for|because of)
  get[s] (hives|a rash|ill|sick) (from|with)
  (my|his|her|<person>) allergen[s] (is|are)
  if (i|[s]he|<person>) (eat[s]|has|have|touch[es]) &(...50 (<safety.body>|hives|rash*|hospital*|react*|die*))

diet_subject: |
  i'm|i am|we're|we are|<person> is|[s]he's|[s]he is|they're
  i eat|i need|we need|has to be|must be|needs to be

free_of_diet: |
  <diet_subject> [strictly|completely|totally|on a[n]] &(* [(and|\&) *] free)
  <diet_subject> a[n] &(* free (house*|home|family))

coeliac: |
  c[o]eliac[s] [disease]

# The regex is `*~3`, but takes as few words as possible.
person: |
  (my|our) /(\w{1,12}[\s-]{1,3}){0,3}?/<relation>['s]

relation: |
  son|daughter|kid[s]|child|children|boy|girl|baby|toddler|niece|nephew|brother|sister
  wife|husband|partner|boyfriend|girlfriend|mum|mom|mother|dad|father|family
  friend|guest|colleague

third_party: |
  <person>|[s]he|[s]he's|they|they're|his|her|their|someone|one of us|we|we're|son's|daughter's

object_opener: |
  [to] anything [else] <exception>
  (to|too|/(?<=ic\s)/2|toward[s]|from|of|with|is|are|include[s]) <determiner>~3
  (except [for]|<exception>) <determiner>~3

determiner: |
  both|all|any|most|some|the|of|kinds of|types of

# After these openers, an unknown word is also taken as a food.
explicit_opener: |
  to|too|toward[s]|anything

list_opener: |
  [the] following
  [even] (trace[s]|(small|tiny|trace) amount[s]) of
  (anything|everything|food[s]|things) (containing|with|made (with|from|of)|that (has|have|contain[s]))
  [any|all|every|most] (kind[s]|type[s]|sort[s]|form[s]) of
  [(a lot|lots|loads) of|many|several|a few] (things|foods|stuff) [like]
  such as|including|especially|possibly|probably|maybe|any|all|both

list_conjunction: |
  and|or|n|plus|nor

long_conjunction: |
  as well as|along with

list_filler: |
  to|also

indefinite_article: |
  a|an

clause_conjunction: |
  but|because|although|so|as long as

continuation: |
  [oh[,]] (and|n|also|plus)

follow_up_filler: |
  oh|sorry|wait|actually|and|also|plus|too|as well|i mean[t]|it's|to|not [to] *|please|forgot

too: |
  too|as well|also

exception: |
  except|apart from|other than|besides|but|just|only

# Never part of the name of a food.
stop_word: |
  <halal>|muslim[s]|<vegan_word>|<vegetarian_word>|avoid[s]|eat[s]|both|i|i'm|im|we|we're|[s]he
  [s]he's|they|it|it's|its|you|my|our|his|her|their|a|an|the|this|that|these|those|them|there|what
  what's|which|who|how|is|are|am|was|has|have|do|does|can|could|would|will|should|so|but|please
  pls|plz|too|also|as|well|btw|thanks|thank|any|anymore|anything|nothing|something|everything|some
  no|not|now|though|tho|after|really|very|badly|severely|severe|ok|okay|fine|note|info|information
  add|get|give|want|need|like|order|recommend|suggest|show|check|checkout|one|two|three|four|five
  six|for|in|on|at|to|if|just|only|either|actually|more|and|or|with|without|make|keep|be|name
  phone|deliver|delivery|pickup|remove|yes|lot|lots|many|several|few|thing[s]|stuff|food[s]|all
  lol|sorry|etc|record|file|cancel|because|since|that's|don't|carries|needs|be|mild|serious|bad
  important|here|today|tonight

denial_filler: |
  a|an|any|actually|really|even|known|food|other|his|her|my|their|the

outgrown: |
  outgr(e|o)w[n]|gr(e|o)w[n] out of

denial: |
  (not|no|never|isn't|aren't|ain't|no longer|without|<outgrown>) <denial_filler>~3 $
  (don't|doesn't|do not|does not|haven't|hasn't|never) (have|got|had) <denial_filler>~3 $

bare_negation: |
  /(?<!have )(?<!has )(?<!got )/(no|without) $

negated_denial: |
  (not|never|/\w{2,6}/n't|yet to|hope|hoping|will|won't|may|might) *~2 (<outgrown>|outgrows|grows out of)

permanence: |
  any[ ]more|no longer|after all|<outgrown>|mistake|by accident|i was wrong
  correction|typo

hedge: |
  ignore
  for (this|now|today|tonight)
  this (time|once)|until|not sure|unsure|maybe|might|perhaps|probably|i think|don't think|i guess
  possibly|if|whether|wish|hope|as far as|afaik|don't know
  but * ...30 (is|are|does|has|hasn't|react*)
  thought|said|says|told|used to
  to (raw|cooked|baked|all|some)

removal: |
  (remove|delete|forget|forget about|clear|drop|erase|take off|get rid of|reset|undo|scratch|ignore) (all|of|my|the|his|her|our|that|their|/\w{2,12}/'s)~3 $

removal_request: |
  (^ |(please|pls|plz|and|so|then|now|just|ok|okay|actually|yes|you can|(can|could|would|will) (you|u|i|we)|(want|like|need) [you] to) )<removal>

removal_from_list: |
  (remove|delete|take|drop) &(/[^.!?]{2,60}/ (from|off|out of) (my|the|our|his|her) [list of] <allergy>)

negated_removal: |
  (don't|do not|never|not|didn't|won't|dont ever) [*] (remove|delete|forget|clear|drop|erase|take|reset|ignore)

# A question about the stored profile.
own_record: |
  ^ (am i|do i|have i|did i|did you (remove|delete|clear)|(how|why) (do|can|did) (i|you))

allergy_document: |
  <allergy> (info*|menu|chart|list|sheet|note|advice|policy|warning|question|friendly|wise)

unnamed_allergy: |
  (have|has|got|i've|with) (a|an|some|several|multiple|few|food|bad|severe|serious|really|very)~4 !(<allergy_document>)<allergy>
  (severe|serious|bad) [food] <allergy>
  (i'm|am|is|are|[s]he's|we're) [*] (allergic|anaph(y|i)lactic)
  ^ allergic $

exclusion: |
  no|without|free (from|of)
  (remove|hold|leave out) [the]
  (can't|cannot|mustn't) (eat|have)

free: |
  free

order_prefix: |
  /\d{1,3}/|a[n]|the|one|two|three|four|extra|not|like[s]|love[s]

tolerated: |
  (is|are|'s) [*] (ok|okay|fine|alright|allowed|safe|no (problem|trouble|issue))
  no (problem|trouble|issue)[s]
  fine with
  (can|could) (eat|have|drink|do)
  tolerates|<outgrown>
  /^/not [to] * [*]/$/
  (don't|doesn't|do not) (like|enjoy)
  dislike[s]|hate[s]|not a fan

body_part: |
  <safety.body>|skin|heart|stomach|gut[s]|belly|blood|head|hand[s]|feet|leg[s]|ear[s]|gums
  cheek[s]|intestine[s]|bone[s]|liver|lung[s]|shoulder[s]|back

object_pronoun: |
  to (them|it|those|that)

correction: |
  (but|just|only) [also|i am|i'm|[s]he is|we are] [to]

not_only: |
  not only

possessive: |
  my|our|his|her|their
  /\w{2,12}'?s/

whole_group: |
  nut[s]|crustacean[s]|mollus(c|k)[s]|shell[ ]fish|sea[ ]food|fish

# Diets

halal: |
  hal[l]a[a]l|할랄*|حلال

identity: |
  (i'm|i am|we're|we are|[s]he's|[s]he is|they're|they are|<person> (is|are)|as|i've gone|i went|being) (a|an|all|both|also|now|actually|strict|strictly|practi(s|c)ing|sunni|muslim[s] [and]|<any_school> [and])~3

eating_habit: |
  (set|change|switch) (my|our) diet to
  (i|we|[s]he|<person>) [can|also|strictly] [only] (eat[s]|keep[s]|follow[s]) [only|a|strictly|strict]

only: |
  [(show|give|suggest|list) [me|us]|i (want|need)|we (want|need)] (only|nothing but|strictly) [(show|give|suggest|list|want|eat) [me|us]] [the]

stuff: |
  food|foods|dishes|options|items|stuff|meat|things|meals|diet|filter|mode

retraction: |
  (i'm|i am|we're|we are|[s]he's|[s]he is|<person> is) [actually] (not|no longer) [a]
  (turn|switch|take) off [the|my]
  (remove|disable|drop|clear|forget|stop|cancel)( the| my| that i'm| being)
  (remove|disable|stop|no more) &(* (only|filter|mode))
  (i|we) (don't|do not|no longer) (need|want only|only eat|care about|keep)
  (doesn't|does not|needn't) (have|need) to be
  no longer

halal_on: |
  <eating_habit> <halal> [<stuff>] [only]
  <only> <halal> [<stuff>]
  <halal> [<stuff>] only !(off)
  <identity> muslim[s]
  [it|everything|all|food|meat] (must|has to|have to|need[s] to|got to) be <halal>
  (i|we) (need|require) <halal> [<stuff>]/$/
  <identity> <halal>
  (i|we|[s]he|<person>) ([can] only have|stick[s] to) <halal> [<stuff>]
  (i|we|[s]he|<person>) (don't|doesn't|do not|can't|never) eat[s] [anything] (hara[a]m|non <halal>) [<stuff>]
  nothing hara[a]m
  ^ <halal> &((please|pls|plz) $)

halal_off: |
  <retraction> (<halal> [only] [<stuff>]|muslim)
  [turn|switch] <halal> [only|filter] off

vegetarian_on: |
  <identity> (vegetarian[s]|veggie)
  <eating_habit> (vegetarian|veggie) [<stuff>]
  <only> vegetarian( <stuff>|/$/)
  (vegetarian|veggie) [<stuff>] only !(off)
  (i|we|[s]he|<person>) (don't|doesn't|do not|never|can't) eat[s] [any] meat [or fish]

vegetarian_off: |
  <retraction> (vegetarian|veggie) [only] [<stuff>]
  [turn|switch] vegetarian [only|filter] off
  (i|we) [do] eat meat (now|again)

vegan_on: |
  <identity> (vegan[s]|plant based)
  <eating_habit> (vegan|plant based) [<stuff>]
  <only> vegan( <stuff>|/$/)
  vegan [<stuff>] only !(off)

vegan_off: |
  <retraction> vegan [only] [<stuff>]
  [turn|switch] vegan [only|filter] off

avoidable: |
  pork|beef|lamb|mutton|chicken|alcohol|gelatin[e]|fish|shellfish|seafood|egg[s]|dairy|onion[s]
  garlic|mushroom[s]

conjunction: |
  or|and|nor

avoidable_list: |
  [any] <avoidable> ((,|[,] <conjunction>) [eat|drink] <avoidable>)~5 !(fried|curry|on|in|with|is|are)

avoid_on: |
  (i|we|[s]he|<person>) ((don't|doesn't|do not|does not|never|won't) (eat[s]|drink[s]|touch)|avoid[s]) <avoidable_list>
  (i|we|[s]he|<person>) (can't|cannot) (eat|have) &(pork|beef|alcohol)<avoidable_list>
  ^ no &(pork|beef|alcohol)<avoidable_list> for (me|us)

avoid_off: |
  (i|we|[s]he|<person>) [do|does|can] eat[s] <avoidable_list> (now|again)
  (i|we) (do|can) eat <avoidable_list>
  stop avoiding <avoidable_list>

filters_off: |
  (turn off|switch off|remove|clear|reset|drop|stop) (all|my|the|of)~3 (filter[s]|filtering|diet[ary] [needs|preferences|restrictions])
  (i|we) [can] eat (everything|anything) !(but|except|apart|other|with)

hanafi: |
  hanaf(i|ee|is|ees|y)|[imam] abu hanifa[h]

maliki: |
  malik(i|ee|is)

shafii: |
  sha[a]f(i|a|e)'[i|ee|is|e|ite]
  syafi'i

hanbali: |
  ha(n|m)bal(i|ee|is)

jafari: |
  ja'[a]far(i|ee|is)|shi'a|shi'ah|shi'ite|twelver

any_school: |
  <hanafi>|<maliki>|<shafii>|<hanbali>|<jafari>

school_on: |
  (<identity>|<eating_habit> [the]|(my|our) (school|mad[h]hab|fiqh) is|(set|change|switch) [my school] to) <any_school> [school|mad[h]hab|fiqh|muslim[s]]
  /^/<any_school>( (school|mad[h]hab|here)| &($))

school_off: |
  (forget|remove|clear|reset) (my|the|our) (school|mad[h]hab)
  <retraction> <any_school>
  (i|we) (don't|do not) follow (a|any) (school|mad[h]hab)

strict: |
  (i'm|i am|we're|we are|be|make it) [very|really|quite|extra|pretty|super|more|a] strict[er]!( [*] (vegan|vegetarian|veggie)) [about|with|on] [<halal>]
  strict (<halal>|mode)
  [set] [my] strictness [to|is]/\W{0,3}/(strict|high)
  (i|we) (only (accept|trust|eat)|need) certified [<halal>] [<stuff>]
  ^ (only certified|certified [<halal>] only) [<halal>] [<stuff>]

lenient: |
  (i'm|i am|we're|we are|be) [very|quite|pretty|fairly|more] (lenient|relaxed) [about|with|on] [<halal>]
  [set] [my] strictness [to|is]/\W{0,3}/(lenient|relaxed|low)

standard: |
  (i'm|i am|we're|we are) (not|no longer) [that|so|very|too] strict
  be less strict
  (standard|normal|default) strictness
  [set] [my] strictness [to|is]/\W{0,3}/(standard|normal)

unstunned: |
  (un|non |non|not )stun[ned]

unstunned_on: |
  (<only>|<eating_habit>|(i|we) (need|want|require|only accept)|(must|has to|needs to) be) <unstunned> [<halal>] [<stuff>]
  <unstunned> [<halal>] [<stuff>] only
  (i|we) (don't|do not|can't|won't|never) (eat|accept) stunned [<stuff>|chicken]
  no stunned <stuff>

unstunned_off: |
  stunn(ed|ing) [<stuff>] is (ok|okay|fine)
  (i|we) (don't mind|accept) stunn(ed|ing) [<stuff>]

by_hand: |
  hand (slaughter[ed]|cut)
  zabiha[h]

by_hand_on: |
  (<only>|<eating_habit>|(i|we) (need|require|only accept)|(must|has to|needs to) be) <by_hand> [<halal>] [<stuff>]
  <by_hand> [<halal>] [<stuff>] only
  (i|we) (don't|do not|can't|won't|never) (eat|accept) machine slaughter[ed] [<stuff>|chicken]

by_hand_off: |
  machine slaughter[ed] [<stuff>] is (ok|okay|fine)
  (i|we) (don't mind|accept) machine slaughter[ed]

certifier_name: |
  hmc|hfa|hfsaa|hms|jakim|mui|muis|ifanca|sanha

certifier_on: |
  (<only>|<eating_habit>|(i|we) only (accept|trust)|(must|has to|needs to) be) <certifier_name> [certified] [<stuff>]
  <certifier_name> [certified] [<stuff>] only

certifier_off: |
  any certifi(er|cate) (is|will) (ok|okay|fine|do)
  <retraction> <certifier_name> [only]

# Phrases that are needs only in a list of needs

listed_halal: |
  (<halal>|muslim[s]) [<stuff>] [only]

listed_vegan: |
  (vegan[s]|plant based) [<stuff>] [only]

listed_vegetarian: |
  (<vegetarian_word>|<listed_no> meat [or fish]) [<stuff>] [only]

listed_food: |
  [tree] nut[s]|peanut[s]|gluten|wheat|dairy|milk|lactose|egg[s]|sesame|soy[a]|fish|shellfish
  seafood|mustard|celery|lupin|sul(ph|f)ite[s]|pork|beef|alcohol|gelatin[e]

listed_no: |
  (no|without|free (from|of)|nothing with|(can't|cannot) (eat|have|drink)|<listed_habit>) [any]

listed_habit: |
  avoid[s]
  (don't|doesn't|do not|does not|never) (eat[s]|drink[s])

listed_refusal: |
  <listed_no> <listed_food> ((,|[,] <conjunction>) <listed_food> !(free|<allergy>))~5

listed_free: |
  (<listed_food>(,|[,] and|[,] &))~3 <listed_food> free [<stuff>]

listed_link: |
  <person>|i|i'm|i've|we|we're|[s]he|[s]he's|am|is|are|has|have|got|a[n]|and|n|also|plus|but|with
  who|both|as well [as]|too|so|just|only|strictly|severe[ly]|serious[ly]|very|bad|hi|hello|salam
  please|pls|need[s]|want[s]|require[s]|prefer[s]|can only|eat[s]|keep[s]|i'd like|looking for
  (it|everything|all|the food)( (must|has to|needs to|should) be)
  (must|has to|needs to|should|to) be

listed_item_end: |
  and|but|so|as well|too|also|please|pls|plz|thanks|here|for (me|us|<person>)|because|i|i'm|we

list_request: |
  options|dishes|items

# Kitchen notes

note_allergy_cue: |
  <allergy_cue>{opener: /[\s,]*/<object_opener>|/\s*[:=–-]/| and &(*~2 <too>)}
  {opener: <restriction_cue>}
  <allergy_cue>|<coeliac>

note_refusal: |
  (no|not|non|never|don't|do not|doesn't|can't|cannot|mustn't|nothing|without|w\/o|hold|skip|omit|avoid|remove|minus|zero|instead of|rather than|(leave|take) (out|off)|free (of|from)|careful) (add|put|use|include|want|extra|more|with|any|the)~3

note_request: |
  add|extra|more|put|use|but|just|only|sprinkle|top|plus|(lots|loads|plenty) of
  /(?<=,\s)/with
  /(?<=and\s)/with

note_postfix_refusal: |
  away|separate from
  (leave|take|keep) /.{1,40}/ (out|off)
  removed|left (out|off)|<allergy>|<harm>

note_addition: |
  /^((note|and|please|also)\W{1,3}){0,3}/(add|extra|sprinkle|(lots|loads|plenty) of) !(a note|a[n] <allergy>|that)

note_free_of: |
  [* (and|or)] [tree] * free !(of|from)

# The text around a statement

question: |
  ^ [(and|so|but|also|ok|hi|hey|salam)/\W{1,3}/]<question_opener>
  (ok|okay|safe|suitable|alright|fine) (for|with|if) !(me|us)

question_opener: |
  is|are|am|does|do !(not)|did|has|have you|would|will|should|any|anything
  what|what's|wat|which|who|who's|when|where|how|why
  (can|could) (i|we|[s]he|they|someone|a[n]|people|my *|*s) [(with|who) ...40] (eat|safely)
  (can|could) you (cater|guarantee|handle|cope|accommodate)

first_person: |
  i|i'm|we|we're|as|my|our

leading_filler: |
  /\A(?:\W|\b(?:and|but|so|also)\b)+/

# Words that only introduce a statement.
lead_in: |
  <person>|one of us|no longer|i|i'm|i've|am|we|we're|we've|[s]he|[s]he's|they|they're|is|are|has
  have|got|get[s]|had|a|an|my|our|his|her|their|who|who's|that|that's|also|too|and|but|so|as
  because|since|cos|coz|with|for|us|me|both|of|someone|son's|daughter's|very|really|highly|severe
  severely|serious|seriously|bad|badly|deadly|extremely|mild|mildly|slight|slightly
  life threatening|food|please|pls|plz|note|btw|fyi|just|oh|sorry|actually|careful|warning
  important|remember|be aware|you|know|can|could|it's|there's|ok|thanks|though|tho|well|here|now
  from now on|either|any[ ]more|after all
  that was a mistake
  my mistake|by the way|no|not|do|does|don't|doesn't|never|any|longer|known|other|remove|delete
  forget|clear|drop|about|the|all|<outgrown>|think|might|may|be
  suffer[s] from|add|put|hi|hello|hey|salam|only|once|anymore

commentary: |
  (is|are|'s) (ok|okay|fine|alright|allowed) !(for (pickup|delivery))
  can (eat|have) * [though]/$/
  forgot
  (should|meant to) [have] (say|said|mention[ed])
  stop hiding
  order i [just] placed
  (to|on) (my|the|that) order
  (tell|let|warn|alert) the (kitchen|chef|staff)
  (don't|doesn't|do not) (like|want them|enjoy)
  dislike[s]|hate[s]|not a fan|carr(y|ies) a[n]
  ^ (my|our) * [*] $
  be [very|really] careful
  keep that in mind
  not sure
  ^ [but] not [to] * $

vegan_word: |
  vegan[s]|plant based

vegetarian_word: |
  vegetarian[s]|veggie|meat free|meatless
