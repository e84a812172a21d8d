# How customers vote in words. A rule's name is a cue, followed by its vote.

# Thumbs that count whatever else the message asks for
thumb 1: 👍|😍|😋|🤤|❤|👌|thumbs up|thumb up
thumb -1: |
  👎|🤢|🤮|thumbs down|thumb down
  (none|neither) of (those|these|them)
  not (those|these)
  not for me
  not my (thing|taste)
  never again
  (dont|never|do not) (suggest|recommend)
  stop (suggesting|recommending)

# These are thumbs only if they are about a dish: "I love spicy food" is a preference.
feeling 1: |
  liked|loved|enjoyed|adored
  (i|we) (like|love|enjoy|adore)
  (i|we) really (like|love)
  (like|love) (it|that|them|those|these)
  keen|impressed
  a (big|huge) fan
feeling -1: |
  hate|hated|dislike|disliked|cant stand|regret|regretted|sick of|tired of|bored of
  (went|gone) off
  not (a|a big) fan
  (dont|didnt|doesnt|do not|did not|dont really|didnt really) (like|love|enjoy|fancy|care for|rate)

quality 1: |
  good|great|lovely|nice|delicious|tasty|yummy|yum|amazing|excellent|perfect|fantastic|brilliant
  wonderful|superb|awesome|gorgeous|spot on|best|banging|lush|divine|incredible|outstanding|a hit
  a winner|favourite|favorite
quality -1: |
  bad|awful|terrible|horrible|disgusting|gross|nasty|yuck|rubbish|poor|worst|meh|disappointing
  disappointed|inedible|mediocre|vile|revolting|dreadful|grim|yucky|eww|ew|sucked|sucks|a letdown
  a let down|underwhelming|overrated|boring

# A thumb down that gives its reason
fault -1: |
  too|bland|tasteless|soggy|dry|greasy|oily|stale|burnt|cold|undercooked|overcooked|chewy|tough
  watery|overpriced|tiny
because: because|cos|cuz|since

not: not|wasnt|werent|isnt|arent|dont|didnt|never|hardly|not too
stop: but|though|however|although
and: and
meal: food|meal|order|dinner|lunch|breakfast|everything
ignored: |
  (good|nice) (morning|afternoon|evening|night)
  (i|we) would like
  (me|it|that|them|those) too
  too bad
  last (time|night|week)
  first time
