# The phrases that structure an order. Each rule is named after a `Role` in nlu/roles.py.
# A phrase that is in two rules belongs to the later one.

# Their values are in lexicon/language.yml.
ordinal: |
  first|1st|former|second|2nd|third|3rd|fourth|4th|fifth|5th|sixth|6th|seventh|7th|eighth|8th
  ninth|9th|tenth|10th|last|latter

# Determiners
article: |
  a|an|just a|only a
some: |
  some|any|a bit more of
the: |
  the|my|our|your|those|these|this
more: |
  more|another|additional|a second|a third|one more of|more of
  [the] same again
  the same
  [the] same [thing] for
other: |
  [the] other [one|ones]
  the rest [of them]
  the remaining|the others
of_them: |
  of (them|those|these|which|the two|em)
each: |
  (both|all|each|each one) [of them|of those]
  on (both|each|all) [of them]
  for both|of each|every one of them|apiece
  [for] (each of us|everyone|everybody)
  all round|per person
  (in|on) either [of them]
it: |
  it|that|them|that one|this one|em|same
ones: |
  ones
possessive: |
  mine|hers|his
twice: |
  double (it|that|them|those)
times: |
  x|×|times|qty

# Conjunctions and prepositions
and: |
  and|&|+|n|plus|also|as well as|then|and then|and also|oh and
  in addition [to]
  followed by|not to mention|aur
or: |
  or|nor|\/
comma: |
  ,|\(|\)|:|•
stop: |
  .|;|!|?|¶
but: |
  but|though|however|although|while|whereas
with: |
  with|wiv|wit|w|w \/|along with|together with
  (topped|made|filled|served|loaded|covered|dressed) with
  that (has|have|comes with)
  adding|having|including|containing|featuring|thats|that is|using|on|in|over|as|put|use
  (for|as) [the|my] (topping|toppings)
of: |
  of
to: |
  to|for|into|from

# Negation and amounts
not: |
  no|not|none|never|without|w \/ o|w \/ out|wo|sans|minus
  except [for]
  apart from|other than
  hold [on|off|off on]
  skip|avoid|avoiding|omit|exclude|excluding|nix|ditch|lose
  leave (off|out)
  leaving (off|out)
  neither|no need for|free of
  forget [about]
  (dont|do not|not|lets not|wont) (bother with|worry about)
  too full for
  keep off
  (dont|do not|didnt|did not|wont|will not|wouldnt|would not) [really] (want|need|like|add|put|include|use|have|wish|care for|be needing|order|ask for|give me)
  dont|do not|cant|cannot|wont|wouldnt|didnt
  never mind [about]
  nevermind
  (not|wont be|will not be) (having|getting|taking|ordering|needing|after|keen on)
  doesnt have|does not have|isnt|hate|dislike
  cant (have|stand|eat)
  (doesnt|does not) (like|want|eat)
  hates
  (no longer|dont even) (want|need)
  not a fan of|rather not|stay away from|pass on
extra: |
  extra|xtra|double|triple|lots of|a lot of|alot of|loads of|plenty of|tons of|a ton of|heaps of
  [go] heavy [on]
  a bunch of|generous
  a generous (amount|helping|portion) of
  (a little|a bit|a little bit) (extra|more)
  double up on|twice the
  (a large|a good|an extra) (amount|helping|bit) of
light: |
  light [on]
  lite|lightly
  [go] easy [on]
  go light (on|with)
  less|fewer|little|a little
  [a] [little|tiny] bit of
  a little bit
  a (touch|dash|hint|splash|drizzle|sprinkle|pinch|tad) of
  not [too|so|very] (much|many)
  not a lot of
  a (small|light) amount of
  [only|just] a few
  half the
plain: |
  plain|as it comes
  nothing (on it|added)
only: |
  only|just|nothing but|in total|in all|altogether
  (is|are|(will|would|should) be) (enough|plenty)
  (will|would|should) do it

# Verbs
want: |
  (i|we) [just|also|really|still|do] (want|wanted|need|needed|wanna|fancy|prefer|choose)
  (id|wed|i d|i would|we would|would) [also|just|really] (like|love|prefer|try|want|have|take|rather have)
  (ill|well|i ll|i will|we will|i shall|imma|im gonna|im going to|i am going to|gonna) [also|just] (have|take|get|do|try|order|need|grab|go with|go for|be having)
  (can|could|may|might) (i|we) [please|also|just] (have|get|order|try|do|grab|take|add)
  (can|could|would|will) (you|u) [please|also|just] (add|get|give|bring|send|make me|do me|put)
  (let me|lemme|let us|lets) [also|just] (have|get|order|try|do|go with|go for|grab)
  (give|get|bring|send|order|make|fix|grab) (me|us)
  (hell|shell|theyll|will) (have|take|get)
  gimme|gimmie|add|include|put in|throw in|chuck in|toss in|want|wants|wanted|wanting|craving|need|wanna|order
  (hes|shes|theyre|is|are) asking for
  to (order|have|get|try|add)
  i wish|looking for
  (im|i am|were|we are) (having|getting|ordering)
  (itll|it will) [just] be
  (place|put in|start|put) (an|my|the) order [in] [for|of]
  my order is [for]
  put me down for
  [place|make|start|do] (another|a new|a second|a separate) order (for|with)
  (dont|do not) forget
  [i] (forgot|almost forgot) [to add]
  (is it|would it be) possible to (get|have|order|add)
  would i be able to
  (do you think|wondering if|wonder if) (i|we) (can|could) (get|have|order)
  (hook (me|us) up|hit (me|us)|sort (me|us) out) with
  (wouldnt|would not) (mind|say no to)
  (treat|treating) (myself|ourselves) to
  (we|well|wed|will|would) (both|all|each) (want|have|like|take|get|need|fancy)
  (everyone|everybody|(both|each|all) of us) (want|wants|will have|would like|gets)
remove: |
  remove|delete|drop|cancel|scrap|scratch|get rid of
  take (off|out|back|away the|away my)
  subtract|no more|strike|bin|axe|gone off
  [i|ive|i have] changed my mind (about|on)
change: |
  make|keep|change|make sure [that]
  swap [out]
  switch [out]
  replace|substitute
  sub [out]
  exchange|update|set|upgrade|downgrade|increase|reduce|decrease
  bump [up]
  turn
become: |
  (should|must|needs to|need to|has to|have to) be
  (is|are|was|were|thats|its) (meant|supposed) to be
  (should have|shouldve) been
correct: |
  actually|wait|no wait|hang on
  [thats the] wrong one
  nope|nah|sorry|oops|whoops|my bad|my mistake|correction|typo|or rather
  i (said|asked for|ordered)
  on second (thought|thoughts)|second thoughts
  (ive|i have|i) changed my mind
  (thats|that is) (wrong|not right|incorrect)
  not what i (ordered|wanted|asked for|said)
recap: |
  so (thats|that is|that makes|its|(i|we) have|(ive|weve) got)
  [just] to (confirm|recap|be clear) [thats]
instead: |
  instead|in its place
  i (mean|meant)
instead_of: |
  instead of|rather than|in place of|in lieu of
off: |
  (off [of]|out of) (my|the|this|that) (order|cart|basket|bag)
  off|out|away|can go|(was|were) (a mistake|an accident)
undo: |
  undo [that|it|this|the last change|last]
  (scratch|scrap|strike|forget|revert|ignore|cancel) that
  (put|change) (it|that|them) back
  take that back|revert|i do want (it|them)
  (add|bring) (it|that|them|those) back
  (didnt|did not) mean to (add|order) (it|that|them|those)
clear: |
  start (again|over|afresh|from scratch)
  (clear|empty|reset|wipe) [out] [my|the] [whole] (cart|basket|order|bag|trolley)
  (remove|delete|clear|wipe|scrap|scratch|forget|ignore|bin|ditch|get rid of) (everything|it all|the lot|all of it|all [of] that)
again: |
  [the] same [order|thing] (as|like) (last time|before|yesterday|last week|last night|usual|always)
  (my|the) usual again
  reorder|re order|repeat
  [my|the] (last|previous) order [again]
  what i (had|ordered|got) (last time|before|yesterday|last week|last night)
  last time|order again
note: |
  [add a|with a|please] note [for the kitchen|to the kitchen|for the chef] [that|saying]
  (tell|ask) (the kitchen|the chef|them) [to|that]
  special (request|instructions)

# Requests other than cart edits
ask: |
  how (much|many|long|big|spicy|hot|far)
  what|whats|wat|which|why|when|where|wheres|who
  (do|does|did) (you|u|it|they|the|that|this|your)
  does
  (is|are) (there|it|the|that|this|they|you|u|your)
  have (you|u) (got|any)
  (can|could) you (tell|show|recommend|suggest)
  (can|could|may) i see
  tell me|show me|want to know|like to know|recommend|suggest
  price [of]
  whether|am i
  (you|u|they) (forgot|missed)
  cancel (the|my|that|this|our) [whole|last] order
checkout: |
  [then] (check out|checkout)
  [to] (deliver|delivered) [it|them|that] [to]
  for delivery
  for (pickup|pick up|collection)
  (ill|i will) (collect|pick it up)
  (ready|want) to pay
other_domain: |
  (shopping|grocery|to do|todo) list
  (my|the) list
  playlist|calendar|reminder|remind|recipe|recipes|alarm|timer|translate
  how (to|do i|do you) (make|cook|say|spell)
  substitute for|reservation

# Portions
side: |
  (side|sides|side order|side orders|order|orders|portion|portions|serving|servings|bag|bags) of
  side
  (for|as) (a|the|my) side
on_the_side: |
  on the side|on side|as a side dish
unit: |
  (shot|shots|pump|pumps|scoop|scoops|slice|slices|spoon|spoons|spoonful|spoonfuls|teaspoon|teaspoons|packet|packets|sachet|sachets|squirt|squirts|strip|strips) [of]
container: |
  (cup|cups|glass|glasses|bottle|bottles|can|cans|plate|plates|bowl|bowls|box|boxes|pot|pots|tub|tubs|piece|pieces|pc|pcs|mug|mugs|carton|cartons) [of]
  bag|bags
measure: |
  inch|inches|oz|ounce|ounces|ml|cl|l|litre|litres|liter|liters|ltr|g|kg|lb|pound|percent|foot
other_unit: |
  topping|toppings|minutes|mins|pm|am|oclock|people|persons|guests|of us|drinks|things|items
  too many
size: |
  small|medium|large|big|regular|extra large|standard|normal|jumbo|mini|huge|tall|grande|venti
  footlong|single|smaller|smallest|bigger|biggest|larger|largest|cheaper|cheapest|dearer|dearest
  pricier
  (more|most|less|least) expensive

# Phrases that add nothing to an order
filler: |
  please|pls|plz
  (thanks|thank you) [very much|so much|a lot|a bunch|a million]
  thx|ta|cheers|kindly|hi|hello|hey|hiya|yo|salam|salaam|assalamu alaikum
  good (morning|afternoon|evening)
  how are you [doing]
  who am i kidding
  whats up
  hows it (going|goin)
  (hi|hello|hey) there
  yes|yeah|yep|yup|sure|ok|okay|alright|right|oh|ah|um|umm|uh|uhh|er|hmm|well|so|now|too|as well
  xx|xxx|ugh|argh|omg|wow|ooh|oo|yikes|oof|damn|meh|tbh|btw|anyway|anyways|quick|quickly|aswell|eh|erm|hm|maam|you know what
  finally|lastly
  (one more|one last|another) thing
  maybe
  i (think|guess|suppose)
  i|me|we|us|you|im|today|tonight
  for (me|us|now|today|tonight|here|lunch|dinner|breakfast|myself)
  to go
  (to|for|for a|for the|for my|as a|as my) (drink|dessert|starter|main)
  to (eat|start|share)
  to wash it down|take away|takeaway
  (for|with|to) (my|the) meal
  [to go] with (it|that|this|them|those|the order|my order|this order|that order)
  (on|in|to|onto|inside) (it|that|them|there|top|top of it|top of that|this)
  added|size|sized
  [the] quantity [of]
  (to|in|on|from) (my|the|this|that) (order|cart|basket|bag)
  from (it|that)
  (thats|that is|that will be|thatll be|that would be|that should be) (it|all|everything)
  [and] nothing else
  nothing to drink
  no (drink|drinks|side|sides)
  no (thanks|thank you|worries|problem|probs|bother|matter|rush|hurry)
  for (after|afters|pudding)
  [to] (place|make|start|do) (another|a new|a second|a separate) order
  if (you|u) (have|got|have got) (it|any|one|them)
  (when|whenever) (you|u) (can|(get|have) a (sec|second|minute|moment|chance))
  this time|on a diet|of my diet|diet starts|lets start with|rn
  if (possible|you can|you could|you dont mind|thats ok)
  (can|could) (i|we|you|u)
  (i|you|we) can
  (can|could) (you|u) do
  be sure [to|that]|make sure to
  cant wait [for]
  (i|id|i would) appreciate (it|that)
  asap|anymore|any more|after all|at all|an even
  (whichever|whatever) is
  whichever|whichevers|whatevers|bhai|yaar|bruv|habibi|akhi|whole|nice|fresh|original|classic
  delicious|go ahead and|go with|go for
