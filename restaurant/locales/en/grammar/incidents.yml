# What only staff can act on, although it resembles an order or a pickup time.

problem: |
  /(?<!have )(?<!if )(?<!that )/<staff> <mistake>
  (i|we) (asked for|ordered|paid for|said)/\b[^.?!]{1,80}\b/(but|and) [i|we|it] [only] <received>
  (came|arrived|turned up|was|were|taste[s]) [*] (cold|burnt|raw|stale|soggy|spilt|spilled)
  (is|are|was|were) missing
  never (came|arrived|turned up)
  (got|received) the wrong
  didn't (get|receive) (my|our|the) !(conf*)
  wrong (size|drink|milk|dish|food|item|flavo[u]r|sauce)*
  (i|we) paid for
  ^this (isn't|is not) /[^?]*$/
staff: (you|u|they|the (driver|kitchen|staff))[ guys| lot]['ve| have]
mistake: |
  gave|given|sent|brought|forgot|forgotten|missed|left out|messed up|[over]charged
  didn't (give|send|include|put)
# Not "got distracted".
received: (got|received|came|arrived|was given) !(*ed)
praise: /(?<!not )/(lovely|great|delicious|amazing|perfect|tasty|love[d]|best)

# The customer's own: "I'm running ten minutes late".
delay: |
  <clause_start> [<we>] [<future>] ([be] running|be) <late>
  <clause_start> <we_are> <late>
  <clause_start> [<we>] [<future>] [be] (stuck (in|at|on)|held up)
late: "[*~4 (min*|hour|bit|little|tad)|slightly|really|very] (late|behind|delayed)"
arrival: |
  <clause_start> <we> [just|now|parked|waiting] <nearby>
  <clause_start> [<we>] (on (my|our) way|be there (in|at|by|soon))
  <clause_start> (omw|i've arrived)
  <clause_start> my * (will|is) [be|going to|coming to] (collect|pick|fetch)*
nearby: outside|here $|at the * $|in the car[ ]park|* [*] min* away
clause_start: ^|/[,.!]/|sorry|hi|hey|but|and|ok|think|afraid|know
we_are: (i|we)('m|'re| am| are)
we: <we_are>|(i|we)('ll| will| might| may)
future: going to|gonna|will|might
# With one of these, a delay or an arrival only introduces another request.
other_request: (cancel|ready|how long|where)*['s]
