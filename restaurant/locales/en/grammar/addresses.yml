# The parts of an address, in any country's form.

british_postcode: /\b[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}\b/
postcode: |
  <british_postcode>
  /\b[a-z]\d[a-z] ?\d[a-z]\d\b/
  /\b\d{4,6}(?:-\d{3,4})?\b/
house_number: /\d{1,5}[a-z]?/
flat: flat|apt|apartment|unit|room
# What precedes the name of a street.
premises: |
  [{flat: <flat> *}[,] ]{number: <house_number>}/,? /
numbered_street: |
  <premises>{street: /\D+/}
suffixed_street: /\w*/<contact_words.street_suffix>
# "Up the road" names no street, if the noun is in lower case.
generic_place: |
  (the|a) {noun: /[a-z]+\Z/}
line_after_postcode: |
  (<british_postcode>[,]|/\s\d{5},/)/ /{line: /[^\d,]+\Z/}

# What may precede an address: "sorry, it's", "I'm at".
lead_in: |
  (<interjection>/,? /)~3[(<subject>[ at| in| on]|to|at)/ /]
interjection: oh|ok|okay|yes|yeah|sure|no|sorry|oops|actually|try|use|make it|i mean[t]
subject: it's|it is|that's|i'm|i am|we're|we are
# Where an address may end, and another request start.
boundary: <british_postcode>|/(?=[,.] | <conjunction> )|$/
conjunction: and|but|not
order_start: ^ (and|plus|also|a|an|/\d+/)
