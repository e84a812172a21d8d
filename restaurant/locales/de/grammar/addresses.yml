# Overrides en/grammar/addresses.yml.

flat: wohnung|whg|apartment|zimmer
lead_in: |
  (<interjection>/,? /)~3[(<subject>|an die|an den|in die|in der|in den|nach|zur|zum)/ /]
interjection: oh|ok|okay|ja|nein|sorry|also|bitte|ich meinte
subject: das ist|es ist|ich (bin|wohne) in[ der]
conjunction: und|aber|nicht
order_start: ^ (und|dazu|ein[e|en|mal]|/\d{1,2}/)
