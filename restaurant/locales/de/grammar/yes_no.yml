# See en/grammar/yes_no.yml.

yes_word: |
  ja|jaa|jo|joa|jep|jup|jap|jawohl|jawoll|klar|genau|richtig|korrekt|stimmt|passt|einverstanden
  ok|okay|oki|gut|super|prima|perfekt|top|wunderbar|gern[e]|natürlich|sicher|absolut|unbedingt
  bestätig(e|en|t)|bestätigung|abschicken|absenden|yes|👍|✅|👌
yes_phrase: |
  in ordnung|auf jeden fall|von mir aus|los geht's|kann so raus
  (mach|macht|machen sie) (das|es)
  (schick|schickt|schicken sie) [es|sie|die bestellung] [bitte] (ab|los)
  (bitte|jetzt|so|verbindlich|zahlungspflichtig) bestellen
  ^ bestellen $|ja [,] bestellen|bestellung aufgeben
switch_verb: wechsel[n]|leeren
switch_phrase: <switch_verb>|<yes_phrase>
no_word: nein|nee|ne|nö|nicht|nichts|niemals|falsch|stopp|stop|halt|warte|no|❌
pause: |
  [einen|ein|kleinen|kurzen] (moment|augenblick)|[eine] sekunde|warte [mal|kurz]|warten sie
  ich (muss|frage|schaue|guck[e]|überlege) (kurz|mal|eben|schnell|noch)/[^,.;?]*/
filler: |
  bitte|danke|schön|vielen|dank|sehr|so|das|es|ist|sind|alles|sieht|aus|klingt|die|meine|bestellung
  ich|mir|für|mich|na|dann|jetzt|ganz|schon|ach|ah|oh|inshallah|bruder|chef|🙏|😊|🙂
no_filler: <filler>|noch|lieber|besser|doch|stimmt|passt|richtig|nötig|bestellen|abschicken|mehr
pause_filler: <filler>|sorry|ok|äh|hmm|mal|kurz|noch
question: |
  ^ (ist|sind|passt|stimmt) (das|es|alles|die)
  was|wie|wann|wo|warum
polite_refusal: (passt|ist) schon [gut]|schon gut
closing: das (war's|war es|wär's|ist alles|war alles)|danke|dank
explicit_yes: /j(?:a+|o|ep|up|awohl)/|bitte|gern[e]|klar|bestätig*
reservation: |
  aber|außer|jedoch|allerdings|statt|stattdessen|anstatt|lieber|falls|wenn|sofern|solange|bevor
  vorher|zuerst|erst|später|warte|moment|vielleicht|eventuell|wahrscheinlich|glaube|fast|eigentlich
  auch|noch|dazu|plus|vergessen|stornier*|änder*
negation: nein|nee|nö|nicht|nichts|kein[e|en]|ohne|so lassen
addition: und|noch|mit|mehr|extra|zweite*|weitere*
farewell: bis (gleich|dann|nachher)
clause_separator: /[,.;!\n]+| - /
food_noun: essen|getränk
