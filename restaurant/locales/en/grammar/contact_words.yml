# Words that distinguish a name or an address from a sentence.

# Shows that the text is a sentence. Part of no name or address.
speech: |
  i|i'm|i'd|i'll|i've|me|my|we|us|our|you|your|u|ur|he|she|they|them|him|it|it's|this|that|that's
  is|are|was|be|been|does|did|don't|doesn't|didn't|can't|cannot|won't|could|would|should|have|has
  had|what|what's|why|how|when|where|who|which|not|never|nothing|something|anything|whatever
  nobody|yes|yeah|yep|ok|okay|nope|nah|please|pls|thanks|thank|thx|cheers|sorry|oops|actually|just
  maybe|but|because|if|then|instead|wait|hang|hold|let|let's|want|need|like|know|think|get|got
  give|make|come|coming|going|tell|change|add|remove|cancel|check|checkout|order|confirm|skip|stop
  help|menu|cart|basket|same|usual|wrong|again|hi|hello|hey|bye|dunno|idk|lol|hmm|um|asap
  anonymous|sec|secs|seconds|min|mins|minute|minutes|moment|later|tomorrow|tonight|today|deliver
  delivery|pickup|collect|collection|pay|cash|card|salam|salaam|shukran|shukriya|jazakallah
  inshallah|gracias|merci|ciao|hiya|cheerio

# Part of no name, but possible in an address.
not_in_name: |
  and|or|so|the|a|an|for|to|at|on|of|with|from|here|can|do|no|back|phone|number|name|address|one
  two|three|four|five|six|some|more|extra|another|halal|vegan|done|finish|finished|proceed
  continue|next|submit|ready|spelt|spelled

# Common words that are also given names.
given_name: |
  amber|angel|art|ash|august|autumn|basil|bill|blessing|bob|brook|buck|candy|carol|charity|chase
  cherry|chuck|clay|cliff|comfort|cooper|crystal|daisy|dawn|dean|don|dot|drew|duke|earl|eve|faith
  fern|flora|frank|gene|gift|ginger|glen|grace|grant|guy|harmony|harry|hazel|holly|honey|hope
  hunter|iris|ivy|jack|jade|jay|joy|ken|king|kit|kitty|lance|lee|lily|maria|marina|mark|martin
  mason|matt|may|melody|mercy|mike|miles|misty|nick|olive|pat|patience|patty|pearl|penny|peter|poppy
  precious|prince|ram|ray|reed|rich|river|rob|robin|rocky|rod|rose|ruby|sage|sally|sandy|scarlet
  sky|sue|summer|sun|sunny|tan|victor|violet|wade|will|willow|wing|wren|miss|an|min

# Kinds of street and building that have no other common meaning.
street_type: |
  street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|highway|hwy|terrace|crescent|mews|parade|sq
  ct|cottage|cottages|apartment|apt|villa|villas|lodge|manor|rectory|vicarage|bungalow|wharf|quay
  rue|calle|avenida|carrera|rua|viale|piazza|strasse|straße|platz|ulica|jalan|sokak|caddesi
  mahallesi|sharia|marg|nagar|colony|mohalla

# Those that are also common words, and count only beside a number or a capital letter.
ambiguous_street_type: |
  drive|dr|close|way|court|place|pl|square|gardens|grove|row|walk|hill|green|park|rise|view|end
  gate|house|flat|unit|suite|room|floor|block|building|tower|hall|farm|barn|mill|hotel|hospital
  school|college|campus|office|estate|sector|phase|plot|via

# Makes a street name of a word, as in Hauptstraße.
street_suffix: |
  straße|strasse|weg|gasse|allee|platz|straat|laan|gracht|gatan|vägen|vej|veien|katu

# Helps a driver, and so stays with an address even as part of a sentence.
direction: |
  door|gate|floor|buzzer|entrance|stairs|upstairs|downstairs|reception|opposite|behind|above
  beside|next|near|corner|left
