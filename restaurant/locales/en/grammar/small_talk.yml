# Variants of a greeting, a yes or a no that get a reply of their own.

salam: /\w{0,9}(?:sala+m|selam|سلام)/*|aoa
# Unlike "ok", it sounds like the confirmation of an order.
confirmation: (ye|ya|yu|confirm)*
go_back: back

# The start of a clause that has a subject, and so is no instruction.
statement: <statement_prefix>~3!(<references.question_opener>)<subject>!(...80<obligation>)
because: because|since|cos|coz|cuz|cause
statement_prefix: <because>|and|but|so|as|oh|well|lol|haha|honestly|just|sorry
subject: |
  (i|we|you|they)['m|'re|'ve|'ll|'d]
  (he|she|it|that|this|there|(some|every|no)(one|body))['s]
  (my|our|the|your) *
  last (time|week|night)|yesterday|today|been|had|loved|(long|rough|busy|what a) (day|week|night)
  /\w{2,12}'s \w{2,12}ing/|* (people|colleagues|guests) [just] /\w{2,12}ed/
  * [*] (is|are|was|were|has|been)
  starving|celebrating|feeling|dying
obligation: must|/(?<!i )(?<!we )/should|(has|have|need[s]) to be|allerg*|halal|vegan|vegetarian
