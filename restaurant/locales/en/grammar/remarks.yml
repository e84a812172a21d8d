# Signs that a part of a message is a statement and not a request. They match tokens without
# apostrophes.

predicate: |
  is|are|was|were|am|be|been|has|its|theres|theyre|im|ive|weve|hes|shes
  (some|every|no)(one|body)s
  (look|sound|smell|taste|seem)[s|ed]

person: |
  im|ive|weve|were|hes|shes|theyre|he|she|some(one|body)
  (i|we|they) (am|are|have|got)
  (my|our) * (is|are|was|turns)

duration: /(?<!it )(?<!them )/in * $
recipient: "[for] (my|our)"

# With any of these, a dish is only talked about.
opinion: |
  !(<acceptance>) (im|i am|we are) !(thinking|after|having|going|gonna|not)
  love[s|d]|adore[s]|heard|says|recommended|too many|cant wait
  (is|are|was|were|look[s]|smell[s]) [so|really|very|always] (amazing|great|lovely|delicious|nice|the best)

# These order a dish.
acceptance: |
  sound[s] [really|so|very|pretty] (good|great|nice|lovely|perfect|fine|delicious|amazing|tasty)
  (would|will|should) (be|do|work)
  (is|are) (fine|ok|okay|good|perfect)
  it is $
  (im|i am|we are|were) [really|just] (after|craving|feeling|thinking|going|in the mood)
  <order_keywords.politeness>
