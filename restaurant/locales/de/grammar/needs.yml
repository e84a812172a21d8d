# The words of en/grammar/needs.yml that questions about dishes use. Statements of a need are
# recognised by safety.yml.

halal: halal|helal
vegan_word: vegan*
vegetarian_word: vegetari*|veggie|fleischlos*
allergy: /\w{0,14}(?:allergi|unvertra?e?glich|intoleran)\w*/
coeliac: zöliakie
question: |
  <references.question_prefix> (ist|sind|seid|hat|habt|haben|gibt['s]|enthält|enthalten|wird|werden|kann|darf|was|welche*|woher|wie|wer)
exclusion: ohne|kein*|frei von
free: |
  [{food: /\w{2,20}?/}]frei[<cues._ending>] !(von)
list_conjunction: und|oder|noch

note_refusal: <en>|ohne|kein*|nicht|weder|[an]statt
note_request: <en>|mit|aber|dafür|dazu|viel
