# A yes, a no or a request to wait, with nothing else in the message.

yes_word: |
  yes|yeah|yea|yeh|ye|yh|yep|yup|ya|yah|aye|y|ok|okay|okey|k|kk|sure|alright|right|correct
  confirm[ed|ing]|good|great|fine|perfect|lovely|excellent|awesome|absolutely|definitely|certainly
  fab|fabulous|brill|brilliant|fantastic|wonderful|splendid|yessir|yas|yhyh
  exactly|indeed|agreed|affirmative|proceed|na'am|aiwa|haan|evet|oui|si|👍|✅|👌
yes_phrase: |
  go (ahead|for it|on)|do it|please do|of course|spot on|that works|whatever/,?/ &(send|place|go|do)|why not|100 %|that's it|it is
  (place|send|submit) (it|[the|my] order)|order it|[i'll] give it a (go|try|shot)
# Repeats a verb of "shall I empty the cart and move?".
switch_verb: (switch|move|empty|clear) [over|there|(the|my) (cart|basket)]
switch_phrase: <switch_verb>|<yes_phrase>
no_word: no|nope|nah|naw|n|not|don't|never|nevermind|wrong|incorrect|stop|wait|hold|❌
pause: |
  (hang|hold) on|hold up|wait|bear with me|brb
  (one|1|a|two|2) (sec|mo|min)*
  (let me|lemme|i'll|i (need|have) to) [just|go and] <pause_verb> !(out)/[^,.;?]*/
pause_verb: check|ask|find|look|see|think

# Words that may accompany any of them, and those that may accompany only one.
filler: |
  please|pls|plz|thanks|thank|thx|ty|you|cheers|very|much|so|that['s]|this|it['s]|is|are|all
  everything['s]|look[s|ing]|sounds|seems|to|me|my|the|order|i|i'd|i'm|do|am|what|want[ed]|would
  like|now|just|really|and|then|ahead|absolutely|mate|bro|brother|sister|sir|inshallah|bismillah
  x|xx|xxx|pal|boss|ta|khair|jazakallah|ah|oh|🙏|😊|🙂
no_filler: <filler>|yet|mind|on|right|correct|quite
pause_filler: <filler>|give|gimme|sorry|oh|ok|um|hmm|a

# "Ok is that all" asks, and "that is all correct" does not.
question: |
  /(?<!that |this )(?<!it )(?<!everything )(?<!order )(?<!all )/is (it|that|this|everything)/\b\S*/
  ^ (is|are|would)
  are you|do (you|i)|am i
  what/\b(?! i\b)\S*/
polite_refusal: (i'm|i am) [all] (good|fine|ok|okay|alright|right)
# After an offer, these end the subject, unless an explicit yes accompanies them.
closing: that's (it|all|everything)|thank[s]|thx|ty|cheers|jazakallah
explicit_yes: /y(?:e+s+|ea?h?|ep|up)/|sure|please|pls|go|do it|confirm*

# A contrast, a condition, a delay or a doubt. With one of these, a message is never a yes.
reservation: |
  but|except|however|though|although|apart from|other than|besides|instead|actually|unless
  if!( you (would|please))|as long as|provided|assuming|before|first|later|wait!(<end>)|^wait
  maybe|perhaps|probably|guess|suppose|unsure|not sure|almost|nearly|mostly
  also|too|as well|plus|another|again!(<end>)|forgot|cancel
end: /[.!]*$/
# Approves a summary, but refuses an offer: "no, it's fine".
negation: no|nope|nah|not|nothing|don't|without|as it is|(it's|that's) (fine|ok|okay|alright)
# Before a dish, these request one more of it.
addition: and|add|with|more|extra|some|second|other
# Precedes a verdict: "one moment. Yes, that's right".
deliberation: >-
  ^((ok|okay|hmm|um|uh|huh|well)/\W{1,3}/)~3
  [(let me|lemme) (see|check|[(take|have) a ]look)|([give me|just] a|one) (sec|second|moment)]&(/[,.!]| ?\w/)
# Implies that the order is expected. A bare goodbye does not.
farewell: |
  (see (you|u|ya)|[[i'll|i will|we'll] be] there) in [about] (/[12]?\d/|five|ten|fifteen|twenty) [min[ute][s]] $
  see (you|u|ya) [soon|then|shortly|in a (bit|few|sec)]
  [i'm] on my way|can't wait
  [and] have a (good|nice|great|lovely) (one|day|night|evening|weekend)
clause_separator: /[,.;!\n]+| - /
food_noun: food|drink|meal|dinner|lunch
