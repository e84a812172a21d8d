# Checkout details within a message. The character \0 stands where a detail has been removed.

# Outside checkout, a message without one of these has no details.
cue: |
  <street_type>|address*|i live|[post]code|buzzer*|[door]bell|knock*
  [sur]name*|under|/\w{0,9}\d{3}/*
  deliver*|pick*|collect*|take[ ](away|out)|carry*|send*|bring*|come|coming|fetch*|cash|card|online|tip
  note*|instruction*|tell the|me when*|leave it (at|by|outside)
  /\w{0,3}\d(?: ?[ap]\.?m|:\d)/*|at /\d/*|[after]noon|midnight|/\d{0,2}/o'clock|<times.delay>
  <times.arrival>|<times.spoken_clock>|tonight|evening|text|(don't|do not) (ring|call|phone)
  tomorrow|tmrw|/\w{0,9}/day|later|for this|/\d{1,2}/th|(back|forward) to
# Makes the details in the same message count as given during checkout.
checkout_request: check[ ]out|that's (all|it|everything)|place (the|my) order

and: and
copula: "[/'s/| is| to| should be][:]"
determiner: "[[change |update ](my|our|the) ]"
remainder: /[^\0]+/
negation: |
  (do not|don't|can't|cannot|won't|not|never)[ want| need| be able][ it][ to]
  no need to|instead of|rather than
negation_before_detail: <negation>[ deliver| send it]

# A clause that asks, and so states no detail.
question: |
  /(?:^|[,.;!?] ?|\b<and> )/[(hi|hey|so|but|wait|ok) ]!(<proposal>)<question_start><clause>
clause: /\b(?:(?!\b<and>\b)[^,.;!?])*/
# "Is 9pm ok?"
proposal: (is|(how|what) about) /\d{1,2}(?::\d| ?[ap]m)/*
question_start: |
  do!( not)|does|did|is|are|was|has|how|what[s]|when|where|which|why|who
  (can|shall|should) (i|we) &((come|pick|collect)/[^,.;!?]{0,30} /(yet|now))
  can (i|we) pay
  (can|could|will) (you|u) deliver!( (it|this|that|them))

note: |
  [(order|delivery|driver|kitchen) ](note|instruction[s])[ for [the] *] : {value: <remainder>}
  tell the (driver|kitchen|chef)[ that| to|:] {value: <remainder>}
  {value: [<negation> ]<driver_instruction>[<remainder>]}
driver_instruction: |
  ring the [door][ ]bell|knock on/\b/|leave it (at|by|with|outside)/\b/|(gate|door|entry) code
  (buzzer|[door][ ]bell) (is broken|doesn't work)
  [(just|please) ](call|ring|text) [me] (when|on arrival)
  [please ](don't|do not) (ring|call|phone|knock)&(/ ?[,.;!]| ?$/| (me|just|please))
  (please|just) text&(/ ?[,.;!]| ?$/| (me|us|instead))
# Ends a note if an order follows.
note_end: /[,.;] /(and|plus|also)&( (a|an|one|two|three|/\d+/))
note_removal: |
  ((please|actually|can you)[,])~5<removal> [the|my|that] note[s][[,] (please|thanks)][.|!|?]
removal: remove|delete|drop|clear|scrap|forget|take off|no

phone: |
  [{label: <phone_label>} ]/(?<![\w+])/{value: /(?:\+ ?|\()?\d(?:(?!\. )[ .\-()]{0,2}\d){6,14}(?!:)/}
phone_label: |
  [(his|her|their|[the |my ]best) ]<determiner>([tele]phone|mob[ile]|cell|tel|contact|whatsapp|number)[ number| no[.]]<copula>
  [[you] can ](call|reach|ring|text|get|contact) (me|him|her|them|us) (on|at)
  (i'm|i am|we're|[s]he's|[s]he is) on

payment: |
  [(i'll|i will|i'm) ]pay[ing|ment][:] [by|with|in|using] [my|a] <payment_method>
  (by|only (have|got) [a]) <payment_method>
  /(?<![^,\0]) ?(?=<bare_payment>\W*(?:$|[,\0]))/<payment_method>
bare_payment: (cash|card|online)[ on *| please]
payment_method: |
  [(credit|debit) ]({cash: cash}|{card: card})!( on[ ]line)[ on (delivery|collection|pick[ ]up|arrival)]
  [[(credit|debit) ]card ]{online: on[ ]line}

# Digits are required, since "any tips?" asks for a suggestion.
tip: |
  [(add|leave|with|include) ][a ]<tip_size> tip
  [(add|leave|with|include) ][a |the ]tip[ of| to|:] <tip_size>
  (no|(remove|drop|without) [the|a]) tip
tip_size: |
  /[£$€]?/{value: /\d{1,7}(?:[.,]\d\d?)?(?![.,]?\d)/}[/ ?/{percent: (/%/|percent)}|/ ?€/| (pound[s]|quid|euro[s]|dollar[s])]

# `value` starts where the address does, but may continue past its end.
address: |
  {value: /[^\0 ,.][^\0]{2,200}?/}<address_end>
address_end: /(?=[ ,.;]*(?:\0|$|\b<next_clause>\b)| <and> \d|[;!?])/
next_clause: |
  please|pls
  [and ][my |the ](name|check[ ]out|i'll|i'd|i (will|want)|thank*)
delivery_address: (deliver[y|ed]|send|bring)[ it| this| that][/ \0/] to[:] <address>
labelled_address: (<determiner>[delivery ]address<copula>|i live (at|on|in)) <address>
bare_address: /(?<![^\0])[ ,.]*/<addresses.lead_in><address>
street_address: |
  [(to|at) ]/(?<!\w)/{value: <street_number><street_name>/\b[^\0]{0,120}?/}<address_end>
# A ten minute walk is no street.
street_number: |
  [<addresses.flat> /\w{1,5},? /]<addresses.house_number>/,? /!(min[ute][s]|hour[s]|km|mile[s])
street_name: /(?:(?!<connective> )[\w'.]+ ){1,3}/<street_type>
connective: and|with|of|to
street_type: |
  street|st|road|rd|avenue|ave|lane|ln|drive|dr|close|way|court|ct|place|pl|square|sq|terrace
  crescent|gardens|grove|boulevard|blvd|highway|hwy|row|walk|mews|parade|hill

method: |
  [<method_lead_in> ][{negated: <refusal>} [for] ]({pickup: <pickup>}|<delivery>)<method_end>
method_lead_in: (change|switch|make)[ it| that| this][ to| a]|i'll|i will|for|to|as
refusal: <negation>|no|forget[ the| about]
method_end: /\b/!( (fee|charge|cost|time|address)*)[ it][ instead]
food: it|this|them|the (food|order)
pickup: |
  pick[ing][ ][<food> ]up|collect[ion|ing|ed]|carry[ ]out
  (come|coming|pop|swing|stop|drop) [by|in|over|round|down] [and|to|n] (get|grab|fetch|for) <food>
  (get|grab|fetch) <food> (my|our)sel*
  (come|coming) to (you|the (shop|restaurant|store))
  (swing|pop) (by|in|round)|fetch <food>
  /(?<=ll )/come (by|in|over|round)/(?! \w)/
  /^/to go&([ please]$)
  take[ ](away|out)!(/ /!(please|pls|for|at|and|order)*)
delivery: deliver[y|ed]|(bring|send) <food> (to (me|us)|over|round)|drop it off

labelled_name: |
  <name_label>/(?<=[ :])/[spel* ]{value: <person_names.name>}
name_label: |
  (under the |<determiner>)name[ of| (for|on) the order|s]<copula>/ ?/
  (put it|it's) under/ /
# Precedes an unlabelled name: "ok checkout Sam".
name_prefix: ^ ...200 <checkout_request>[ please| for| thanks][:]/ /
name_after_checkout: |
  <checkout_request>[ please][ for]/[,.!: \0]+/{value: <person_names.name>}$
# Follows an unlabelled name: "Sam on 020 7946 0123".
name_trailer: (on|at|and|is|/(?<=\w )/will [be]) $
# Left over when the detail that it joined has been removed.
dangling_conjunction: /^/<and>|<and>/$/

# Words that only accompany a detail, as in "could we make it 9pm instead".
filler: |
  and|but|so|then|just|actually|also|instead|rather|now|oh|oops|whoops|sorry|no|ok|okay|wait
  please|pls|plz|thanks|thank|cheers|mate|if|possible|fine|better|easier|after|all
  i|i'd|i'll|i'm|we|we'd|we'll|you|u|me|us|my|our|it|it's|that|that's|this|them
  the|a|for|to|at|of|in|is|are|be|been|will|would|can|could|shall|should|do|does|have|get
  going|gonna|let's|let|like|want|need|prefer|mean|meant|said|say|make|change|changed|switch
  move|push|put|set|update|use|try|back|forward|come|coming|arrive|ready|there|here|over|round|by
  myself|ourselves|wrong|right|correct|new|other|different|typo|mistake|bad|gave|typed|mind|add
  about|time|number|phone|mobile|address|postcode|name|order|food
  husband|wife|partner|son|daughter|brother|sister|mum|mom|dad|friend|colleague
  he|she|they|he'll|she'll|they'll
rejected_value: (not|instead of|rather than) [at|number] /\d[\w:.]*/
# Consists of filler words, but asks to check out.
order_completion: (that|it)('s| is|'ll be| will be) (all|it)
clause_separator: /[,;.!\n](?=\s+\S)/|and|but|also
other_request: |
  (cancel|tell|talk|speak|staff|manager|complain|refund|forget|erase|menu|cart)*
  (can|could) some(one|body)

# Names a detail without giving it: "change my address".
address_mention: address|post[ ]code|street|house|flat|apartment
phone_mention: phone|mobile|number
name_mention: name
time_mention: time|later|earlier
