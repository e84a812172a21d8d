# Names a promotion's code, and no other kind.
explicit_cue: |
  (promo*|discount|voucher|coupon|offer) code[s]
  promo|promocode|voucher[s]|coupon[s]
cue: <explicit_cue>|code[s]
other_code: (post|postal|zip|area|country|dial*|door|gate|entry|access|buzzer|building|qr) code

# What stands directly before a code.
cue_before: <cue> [is|was|of] [/[:,=]/] [/["“'‘]/]
explicit_cue_before: <explicit_cue> [is|was|of] [/[:,=]/] [/["“'‘]/]
verb: use|using|apply|applying|redeem|try|enter

# Introduces a code or a cue.
lead_in: >-
  [and|but|with|plus] [(can|could|may) (i|we|you)|i['ve| have]|we['ve| have]] [also|please]
  [got|have|add|<verb>] [a|an|the|my|our|this] [<cue_before>] [/["“'‘]/]
# After a code, these start a remark about it: "on the wings".
remark: >-
  ^[<cue>] [still] (work[s]|appl(y|ies)|valid|good|get[s]|give[s]|take[s]|is|on|off|to|
  for (the|my|that|this|it|those))
# The rest of a code's clause is kept if it has one of these, or a dish.
other_request: |
  check[ ]out|pick[ ]up|collect*|deliver*|name|phone|address|note|cash|card|menu|cart|basket
  that's (all|it|everything)|(place|confirm) (it|[the|my] order)|/\d+/
filler: >-
  ^((hi|hello|hey|oh|ok|okay|yes|yeah|yep|no|wait|hang on|hold on|actually|also|and|but|so|sorry|
  please|thanks|thank you|cheers|first|<lead_in> <cue>) [/\W+/])~6$

removal: (remove|drop|delete|cancel|forget|clear|without|take off|(don't|do not) (use|apply|want))
removal_before: <removal> [the|my|that] [<cue>]
removal_of_all: ^[please|can you] (<removal> [the|my|that] <cue>|take (the|my|that) <cue> off) [please]$

offers: deal[s]|offers|on offer|discount*|promo*
