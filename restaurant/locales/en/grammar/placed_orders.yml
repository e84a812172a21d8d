# Questions about a placed order, and requests to cancel one or to erase personal data.

order_number: |
  (#|(order|number|no.|ref[erence]) [is|was]) {number: /[0-9]{1,20}(?![:.][0-9])/} !(<count_unit>)
# Stricter, since the number in "order 2 soups like last time" is a quantity.
repeated_order_number: |
  [order ]/#/ {number: /[0-9]{1,20}/}
  (order[ number]|number) {number: /[0-9]{1,20}/}<number_end>
  /(?<=reorder )/{number: /[0-9]{1,20}/}<number_end>
# The number is no quantity, even if the customer has no such order.
numbered_order_request: |
  ({cancel: <cancel_verb>}|change|amend|edit|update|modify) [my|the] order /[0-9]{1,20}/<number_end>
number_end: /(?= ?[,.!?]| ?$| (?:again|please|but|from)\b)/
count_unit: x|times|(min|minute|hour|hr|day|week)[s]|am|pm
duplicate: twice|double*|duplicat*|(two|2) (times|orders)|more than once
receipt: receipt[s]|reciept|invoice|proof of (payment|purchase)
order_history: orders|history|so far|previous|past|before
wait_time: |
  how (long|soon|quick|fast|much time)*
  when (will|would|can|could)

cancel_verb: (cancel|scrap|delete|erase|wipe|forget|remove)*|call [it|that|this] off
negation: don't|do not|never|not|no need to|didn't|did not|won't|wouldn't|shouldn't|stop
intention: want|wanna|need|mean|meant|ask|asked|say|said|going|trying|you|it|to|be|really
# Withdraws a request wherever it stands.
withdrawal: |
  <negation> <intention>~8 <cancel_verb>
  (keep|leave) (it|that|them|the order|my order|everything)
  still want|just kidding|only joking|ignore that|uncancel
# Withdraws a request only after its verb: "cancel it. No, wait".
late_withdrawal: |
  wait|no|nah|nope|don't|do not|hold on|hang on|never mind|nevermind|nvm|not yet|maybe not
  second thought[s]|scratch that|jk
# Contains a word of `late_withdrawal`, but gives a reason for cancelling.
reason: |
  (don't|do not|no longer) (want|need|have|like|feel|make|send|cook|deliver|think)
  (can't|cannot|won't|long|the|a|to) wait
  no (one|time|money|cash|longer|need|/\d/)*

# "I don't want anything after all", but not "I don't want anything else".
wants_nothing: |
  <not_wanting> [order] anything [now|after all|at all|<any_more>|today] <polite_end>
  <not_wanting> [order] (it|this|food) <any_more> <polite_end>
  <not_wanting> order [<any_more>|now] <polite_end>
  (not|won't be) ordering [anything] [<any_more>|after all|today|now] <clause_end>
  forget [about] (the|my|this) (whole thing|[whole] order)
# At checkout, with the reason before it, this gives up the cart: "my bus is here, cancel".
abandonment: /(?<=[,.!] )/[just|please|so] cancel [it] [please|thanks|sorry] $
not_wanting: (don't|do not|no longer) (want|need|wanna) [to]
any_more: any more|anymore
polite_end: "[thank[s]|thank you|sorry] <clause_end>"
clause_end: /[,.!;]|$/

whole_order: order|everything|all|whole|lot|cart|basket|any of
# "Can I cancel my order later?" asks for information only.
enquiry: |
  ^(how|what|when|why)['s]
  ^(is|are|do|does|did|will|if|am)
  (can|could) i
forget_it: forget [about] it

# Counts as a yes. "Forget it" means no, so that verb needs its object.
consent_verb: |
  (cancel|scrap|delete|erase|wipe|empty) !(<own_person>)
  (forget|delete|erase) <own_person>
  ask (them|the staff)
own_person: me|my data|my details
consent_word: "yes"
# "Cancel the order" agrees to a cancellation, but not to an erasure.
order_reference: cancel|scrap|empty|order

personal_data: |
  data*|details|info*|ac[c]ount|profile|history|record[s]|gdpr|ccpa|privacy|personal
  address|number|name|messages|chat[s]|conversation|forgotten|erasure|who i am|i ever
  (forg[e]t|delet[e]|erase|remove|wipe|[de|un]register|take|about|on|of) me
erasure_request: |
  forget me
  (delete|erase|wipe) [all] [of] my [personal] (data|information|account)
