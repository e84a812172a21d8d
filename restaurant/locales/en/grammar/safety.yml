# How customers describe a reaction that is in progress.

reaction: |
  <body>['s] *~4 (<swollen>|clos(ing|ed up)|narrow[ing]|shutting|tight[ening]|itch(y|ing)|tingl(y|ing)|numb|blue|purple|(going|gone|turning|all|bright) red)
  (<swollen>|tight|closing|squeezing|itchy|tingl(y|ing)|clutching|grabbing|scratching) *~3 <body>
  blue lips
  (swelling|swelled|swollen|puffing|puffed) up
  (lip[s]|throat|<tongue>|chest)['s] *~2 (hurt[s]|pain[s]|funny|weird|strange|thick|scratchy|burning up)
  (lip[s]|face|<tongue>) *~2 (bigger|huge|massive|bl(e|o)w* up)
  (his|her|<needs.person>) (throat|airway[s]|breathing)
  (can't|cannot|can not|couldn't|not|isn't|barely|hardly|unable to|stopped) *~2 (<breathe>|swallow[ing]|get [any|enough] air)
  (trouble|difficulty|difficulties|struggling|hard|difficult|problem[s]|fighting|gasping) [for *] [*] (<breathe>|swallow[ing]|air)
  breathing *~2 (funny|weird*|hard|bad[ly]|difficult*|problem[s]|strange*|laboured|heav*|nois*|fast|shallow)
  short[ness] of breath|breathless
  /wh?e{1,3}z(e|es|e?ing|y)/
  choking|suffocating|gasping
  /(?<!\sme\s)(?<!him\s)(?<!her\s)(?<!gets\s)/hives
  uncon[s]cious
  lo(st|sing) con[s]cious*
  unresponsive|collapsed|fainted
  (pass(ed|ing)|to pass) out
  to faint|s(ei|ie)(s|z)ure|convulsing|asthma attack
  (<needs.person>|[s]he|[s]he's|baby) [*] ((not|isn't|stopped) (responding|moving !(*))|(won't|can't|not|isn't) (wake|waking|stop coughing))
  can't wake (him|her)|voice *~2 hoarse
  (broke|broken|breaking|come|came|coming) (out|up) in !(/\d+/*|the|ten|five)
  covered in *~2 (rash|spots|bumps)
  (rash|spots|bumps|itch(y|ing)|red) all over
  rash (on|after)
  (got|has|have|getting) (a|an itchy|a red) rash
  welts|blotch(y|es)
  (my|his|her) skin *~3 (itch(y|ing)|red)
  (having|getting|got|showing) *~4 (/re+a?c?tion/|raection|anap[h](a|i|y)l*|<needs.allergy> attack)
  (has|have|'s|just) had *~3 reaction !(before|once|in the past|last|years)
  ^ [(help|urgent|omg)/\W{1,5}/](<needs.allergy> reaction|anaph(y|i)laxis|anaph(y|i)lactic shock) !(to)
  (is|am|are|/[a-z]{1,3}'?s/|i'm) reacting
  (in|into) anaph(y|i)l*
  (turn(ing|ed)|going|gone|went) [all|very|really] (blue|purple|grey|pale|floppy|limp)
  (used|using|use|gave|given|give|need[s]|injected|where('s| is)|find) *~3 <injector>
  (call|need|get|send|ring) *~2 (ambulance|paramedic[s]|999|911|112)
  medical emergency
  <unwell>...60 (after|since) (eating|having|drinking|([s]he|i|we|they) (ate|had)|the|that|your|a (bite|mouthful))
  (ate|eaten|after eating) ...60 <unwell>
  <has_eaten>...60<needs.allergy>
  <needs.allergy>...60<has_eaten>
  <needs.allergy> reaction *~2 (now|happening)
  having an <needs.allergy> !(*)
  (going|gone|went) (in|into) shock
  <injector> [*] (isn't|not|didn't|hasn't) work*
  (gave|given|took|taken) *~2 (antihistamine[s]|piriton|benadryl)
  (<needs.person>|[s]he|[s]he's) [is] (swelling|breaking out)
  (stage[s]|start|signs|symptoms|middle) of [a[n]] [<needs.allergy>] reaction
  no (pulse|heartbeat)|keeled over
  (barely|hardly|not|semi) con[s]cious
  not getting [any|enough] air

body: |
  windpipe|uvula|lip[s]|thro([a]t|ath)|thoat|<tongue>|face|mouth|eye[s]|airway[s]|neck|chest

tongue: |
  to([u]ng[u]e|nuge)|tung

swollen: |
  swel[l][s|ed|ing|in]|swol[l]en|puff(y|ing|ed)|balloon(ed|ing)

breathe: |
  /bre+a?th(e|e?ing|in)?/
  brethe

injector: |
  epi[ ]pen[s]|jext|auto injector|adrenaline|epinephrine

unwell: |
  vomit(s|ed|[t]ing)|thr(ew|owing|own) up|puking
  (being|been|feel[s]|feeling) [very|really] (sick|ill|unwell)
  dizzy|faint|drowsy|sweating|clammy|heart [is] racing|drooling|coughing|itch(y|ing)|rash
  (gone|going|turned|turning) [all] red

ongoing_event: |
  now|just|ate|eaten|had|drank|drunk|swallowed|touched|help|feel[s]|look[s]
  /\w{2,12}ing/
  reaction|attack|shock|<body>|<injector>

# What a food does to somebody in general. It ends with its clause.
general_statement: |
  (if|when|whenever) (i|we|[s]he|they|<needs.person>) [ever] (eat[s]|have|has|touch[es]|drink[s])/,?/(!(and|but) */,?/)~12
  (make|bring|send)[s] (me|my|him|his|her|them|their) *~2 (<symptom_verb>|out in *|into *)
  ([my|his|her|their] <body>|i|[s]he|they) (<symptom_verb>|(break|come|go)[s|es] (out in|into) *) [up] (with|from|around|if|when) (!(and|but) *)~3
symptom_verb: swell[s]|close[s]|itch[es]|tingle[s]|puff[s]|wheeze[s]|vomit[s]|faint[s]
# With any of these, a `general_statement` may explain a reaction that is in progress.
current_event: |
  now|just|already|today|tonight|again|since|after|ago|help|urgent*|quick*|hurry|ambulance|911|999|112
  ate|eaten|had|drank|drunk|swallowed|touched|bit[e]|took|gave|given|used|did|got|started|gone|went
  was|were|been|the|these|your|(what|should) *~2 do|this (is|one)
  /(?!(?:some|any|no|every)thing|ordering|bring)\w{2,12}ing?/|<swollen>/(?<!swell)(?<!swells)/
has_eaten: |
  <ingestion> !(...40(before|last (time|week|year)))

ingestion: |
  (accidentally|accidently|just|has|'s) (ate|eaten|swallowed|bit[ten])
  (ate|eaten|swallowed) *~4 by (mistake|accident)
  (ate|eaten|swallowed) (it|one|some|them)
  (had|took|taken) a (bite|mouthful)

# Figures of speech and everyday states, which the screening does not read.
idiom: |
  (dying|choking|gasping|itching) for &(a|an|some|one|the|your)!(* (breath|air|inhaler|<injector>))
  [fallen|fell] asleep!(...40(after|since|wake|respond*))
  [not] [feeling] (hungry|peckish)|[my (throat|mouth) is] parched
  (can't|cannot) (handle|take) [the|much|any] (spice|spicy food|heat)
  [[s]he|they|i|we] (can't|cannot) have (that|it|those) [then] $
  [going to|gonna] (faint|pass out|collapse|die) if (i|we) don't (eat|get [some] food)
  (my <needs.relation>|[s]he)['ll|'d| will| would] kill me if i (forget|don't)
  sore throat from !(eating|drinking|having)/\w{2,12}ing/
  <details.driver_instruction>
  <nuts_as_crazy>
  (call(s|ed|ing)|phoned|rang) (in|out) sick|off sick
  (pass[ing] out|faint[ing]|collapse) (from|with|of) (hunger|starvation)
  (had|gave me|have|having) a heart attack (at|when i saw) the (price[s]|bill)
  (die|(can't|cannot|couldn't) (live|survive|function|cope)) without !(*~2 (<injector>|inhaler|help|air|oxygen))/[^,.;!?]{0,30}/
  to die for|(starving|starved|bored) to death|dying of (hunger|thirst)
  (i'm|i am|we're|we are|[s]he's|is|are|go[es]) (nuts|bananas) (about|over)
chore: |
  cooking|washing [up]|[doing] [the] dishes|cleaning|[house|hard ]work|exercise|the gym|waiting
  monday[s]|morning[s]|queue[s]|queuing|people|effort
# Names no allergen, even beside the word "allergies".
nuts_as_crazy: |
  [i'm|i am|we're] allergic to <chore>(/\W{1,3}/(lol|lmao|haha*|jk|so)|/\s*(?=[.!]|$)/)!(...80(too|also|as well|serious*|really|actually|and|but))
  (going|gone|went|driv(e|es|ing) (me|us|him|her)) nuts
  (pollen|seasonal|dust|cat|spring) allerg* (is|are|(has|have) been) nuts
