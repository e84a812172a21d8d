# Replies to a dietary warning about the dish that was just added.

# It ends with its clause. A bare "no" is absent, since it answers "anything else?".
refusal: <_refusal> (<_trailer>)~3&(/\s*(?:$|[,.;!-])/| (i|i'll|we|we'll|can|give|just|a|an|what))
_trailer: "[ ](then|please|pls|thanks|thank you|sorry|lol|after all|in that case)"
_refusal: |
  (leave|skip|forget|scrap|scratch|drop|ditch|lose|remove|delete|cancel) [about] <_pronoun> [off|out]
  (take|knock|get) <_pronoun> (off|out) [[of] (the|my) (order|cart)]|get rid [of <_pronoun>]
  (can't|cannot|mustn't|shouldn't|won't|don't|do not|not) (have|eat|want|risk|having|risking) <_pronoun>
  (better|best|rather|definitely|maybe|probably) not|not <_pronoun>|not worth (it|the risk)
  never[ ]mind|nvm|no way|no good|too risky|i'll pass|give <_pronoun> a miss|won't (do|work)
  (oh|ah|ooh|god|yikes|eek|oops)[,] (no|nope)|no[,] no|then no|no [thanks|thank you] then
_pronoun: it|that [one]|this [one]|them|those

# Orders another dish in place of the warned one: "ok, the soup then".
substitution: |
  (then|in that case) [please|pls|thanks] $|^ [ok|okay|ah|oh][,] in that case
  good (catch|spot)|thanks for (spotting|catching|the warning|the heads up)

# Keeps the dish, or adds to it.
acceptance: |
  keep|anyway|fine|(it's|that's|is) (ok|okay|alright)|no (problem|worries)|as it is
  (it's|that's|is|are|they're) [not] for|not for me
  (i'll|i will) (risk|chance) it|tablet[s]|pill[s]
  too !(risky)|also|as well|forgot|^ [ok|okay][,] (and|plus|add)
  (don't|do not|no need to) (remove|take|cancel|drop|delete|skip|leave|forget)
