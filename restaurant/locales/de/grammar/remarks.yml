# See en/grammar/remarks.yml.

predicate: ist|sind|war[en]|bin|hat|hatte[n]|schmeckt|riecht|sieht|klingt
person: (ich|wir) (bin|sind|habe|hab)|er|(mein*|unser*) * (ist|sind|war|hat|wird)
duration: in * $
recipient: "[für] (mein*|unser*)"
opinion: |
  liebe|liebt|gehört|empfohlen
  (ist|sind|war[en]|schmeckt) [<order_keywords.past_time>] [so|echt|sehr|immer] (toll|super|lecker|klasse|der hammer)
acceptance: |
  klingt [sehr|echt] (gut|super|lecker|toll)
  wäre[n] [sehr|echt] (gut|super|toll|nett|schön)
  <order_keywords.politeness>
