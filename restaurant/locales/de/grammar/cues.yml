# The phrases that structure an order. See en/grammar/cues.yml, and word_order.yml for the words
# whose role depends on their neighbours.

_ending: e|en|em|er|es
_indefinite: ein[e|en|em|er]|nen|ne|nem|ner|n
_definite: der|die|das|den|dem|des

ordinal: (erst|zweit|dritt|viert|fünft|sechst|letzt)<_ending>

# Determiners
article: <_indefinite>
some: etwas|bisschen mehr von|ein paar|paar
the: |
  <_definite>
  (mein|unser|eur|dies)[<_ending>]|euer
more: |
  mehr|nochmal[s]|noch mal|weiter<_ending>
  noch [so] (<_indefinite>|eins|eines|einmal)
  [noch] <_indefinite> (weiter|zweit|zusätzlich)<_ending>
  [noch einmal|nochmal] (das gleiche|dasselbe|das selbe|den gleichen|die gleiche|denselben|dieselbe) [nochmal|noch einmal|noch mal]
other: |
  [<_definite>] (ander|restlich|übrig)<_ending>
  (der|den) rest
of_them: davon|von (denen|den beiden|beiden)
each: |
  beide[n|s]|alle|jeweils|je|jede[r|n]
  (bei|auf|für|zu) (beiden|allen|beide|alle|jeden|jedem)
  pro (person|kopf|nase)|von (jedem|beidem|allem)
it: es|ihn|dies|draus|daraus
twice: verdoppel[e|n] [das|es]
times: x|×|mal|anzahl

# Conjunctions and prepositions
and: |
  und|u|&|+|plus|sowie|außerdem|and
  und (dann|auch|außerdem)|[und] (danach|anschließend|hinterher|zudem)
or: oder|\/
comma: ",|\\(|\\)|:|•|sondern"
stop: .|;|!|?|¶
but: aber|jedoch|allerdings|dafür
with: mit|m|samt|inklusive|inkl|in|im|als|auf|bei|beim|vom|zum|zur|zu|with
of: von
to: für|durch|gegen|aus

# Negation and amounts
not: |
  ohne|mit ohne|nicht|nein|nie|weder|außer|bis auf|minus|no|without
  kein[<_ending>|s]
  (bloß|auf keinen fall) kein[<_ending>]
  nicht mehr
  [ich] (will|möchte|brauche|mag|wollte) [doch] (kein[<_ending>]|nicht)
  vergiss|vergessen sie
extra: |
  extra|xtra|doppelt[<_ending>]|viel|viele|ordentlich|reichlich|schön viel|ganz viel|extra viel
  [<_indefinite>] (doppelte[n|r]|extra) portion
  (etwas|ein bisschen|bisschen) mehr
light: |
  wenig|wenige[r]|kaum
  [nur] [ein] (bisschen|wenig)
  nur (etwas|ganz wenig)|ganz wenig|etwas weniger
  nicht (so|zu) viel[e]
plain: pur|natur|ohne alles|ohne allem
only: nur|bloß|lediglich|insgesamt|reicht|reichen|genügt|genügen|nur noch

# Verbs
_wish: hätte[n]|hätt|möchte[n]|möcht|nehme[n]|nehm|will|wollen|wollte|brauche[n]|brauch|bekomme[n]|bekomm|kriege[n]|krieg|bestelle[n]|bestell|würde[n]|würd|probiere
want: |
  (ich|wir) <_wish>
  <_wish> (ich|wir)
  hätte[n]|hätt|möchte[n]|nehme|nehm|will|brauche|bestelle|bestell|nimmt|bekommt|kriegt
  (kann|könnte|können|könnten|darf|dürfte) (ich|wir)
  (gib|gebt|bring|bringt|schick|schickt|mach|macht) (mir|uns)
  (geben|bringen|schicken|machen) sie (mir|uns)
  füg[e|t]|fügen sie|pack[e|t]|packen sie|leg[e]|setz[e]|hinzufügen
  (dazu|drauf|rein)(machen|geben|packen|tun|legen|nehmen|bestellen)
  [ich] (hab|habe|hätte) (lust|bock) auf
remove: |
  entfern[e|en|t]|lösch[e|en|t]|streich[e|en|t]|stornier[e|en|t]|cancel[n]
  (entfernen|löschen|streichen|stornieren) sie
  (raus|heraus|weg|runter)(nehmen|lassen|machen|streichen)
  abziehen|vergessen|remove|verzicht(e|en) [ich|wir|auf]
change: |
  mach[e|t]|machen [sie|wir]|änder[e|n|t]|ändern sie|korrigier[e|en]
  (tausch|ersetz|wechsl|erhöh|reduzier|verringer)[e|en|t]
  (tauschen|ersetzen|erhöhen|reduzieren) sie
  wechsel[n]|austauschen|umtauschen|behalte[n]
become: soll[en|te|ten]|muss|müssen
correct: |
  doch|moment|warte|halt stopp|stopp|sorry|entschuldigung|ups|oh nein|ach nein|ach nee|nee|nö
  korrektur|quatsch|mein fehler|falsch
  ich (sagte|habe gesagt|hab gesagt)
  [ich] (hab|habe) (es mir|mir das|mich) (anders überlegt|umentschieden|vertan|vertippt)
recap: also (insgesamt|zusammen)|das (sind|wären) dann
instead: stattdessen|lieber|besser|ich (meinte|meine)|meinte
instead_of: statt|anstatt|anstelle [von]|an stelle [von]
off: |
  raus|heraus|weg|runter|(kann|können) (weg|raus)
  (aus|von) (dem|der|meinem|meiner) (warenkorb|bestellung|liste) [raus|heraus]
undo: |
  [mach das|mach es|bitte] rückgängig [machen]
  nimm das zurück|undo
clear: |
  [nochmal|noch mal] von vorn[e] [anfangen|beginnen]
  neu (anfangen|beginnen|starten)
  [den|meinen] warenkorb (leeren|löschen)
  (leer[e]|lösch[e]|leeren sie) [den|meinen] warenkorb
  (lösch[e]|entfern[e]|streich[e]|vergiss) [bitte] alles
  alles [bitte] (löschen|entfernen|streichen|raus|weg)
  nimm alles raus
again: |
  [das gleiche|dasselbe|das selbe] wie (letztes mal|beim letzten mal|gestern|immer|letzte woche|neulich)
  (erneut|nochmal|wieder) bestellen
  [meine|die] (letzte|vorherige) bestellung [wiederholen|nochmal|noch einmal]
  wiederhole[n]|letztes mal
note: |
  (anmerkung|notiz|hinweis|bemerkung) [für die küche]
  (sag[t]|sagen sie) der küche

# Requests other than cart edits
ask: |
  was|wieviel[e]|wann|wo|woher|woraus|warum|wieso|wer|ob|welche[r|n|s|m]
  wie (viel|viele|teuer|lange|groß|scharf|weit|ist|sind|hoch)
  (habt|führt|liefert|verkauft|seid) ihr
  (haben|führen|liefern|verkaufen|sind) sie
  hast du|gibt es|gibts
  (ist|sind) (der|die|das|da|es|im|in|euer|eure|ihr|ihre|alles)
  enthält|enthalten|kostet|kosten|preis
  zeig[e|t]|zeigen|empfiehl[st]|empfehlen|empfehlung
  (storniere|stornier|stornieren sie) [bitte] (die|meine) [ganze] bestellung
  bestellung [bitte] (stornieren|abbrechen|löschen)
checkout: |
  [dann] (zur kasse|checkout|auschecken)
  bestellung (abschließen|abschicken)
  zum abholen|zur abholung|zum liefern|zur lieferung|liefern
  bezahlen|zahlen
other_domain: |
  einkaufsliste|einkaufszettel|playlist|kalender|erinnerung|erinnere|rezept[e]|wecker|übersetz[e|en]
  reservier[en|ung]
  wie (koche|kocht|backe|macht) (ich|man)

# Portions
side: portion[en] [von]|als beilage
on_the_side: separat|getrennt|an der seite|extra verpackt
unit: schuss|kugel[n]|scheibe[n]|löffel|päckchen|tütchen|shot[s]
container: |
  tasse[n]|glas|gläser|flasche[n]|dose[n]|becher|schale[n]|schüssel[n]|stück[e]|stk|kanne[n]|kännchen
measure: cm|ml|cl|l|liter|g|gramm|kg|kilo|prozent|er
other_unit: minuten|min|uhr|personen|leute|gäste|sachen|artikel|beläge|belag|zu viel
size: |
  (klein|groß|mittler|mittelgroß|normal|riesig|größer|kleiner|größt|kleinst)[<_ending>]
  (billiger|billigst|günstiger|günstigst|teurer|teuerst)[<_ending>]
  mittel|medium|small|large|xl|xxl|mini|jumbo|standard

# Phrases that add nothing to an order
filler: |
  bitte|bitte schön|bitteschön|danke|danke schön|dankeschön|vielen dank|please|pls
  hallo|hi|hey|moin|servus|salam|selam|[salam|selam|assalamu] (aleikum|alaikum|aleyküm)
  guten (tag|morgen|abend)|grüß (gott|dich)
  ja|jo|ok|okay|gut|super|prima|perfekt|alles klar|klar|genau|also|ach|ach ja|ah|oh|äh|ähm|hm|hmm|na
  gern[e]|noch|auch|dann|denn|halt|eben|einfach|so|schon|wieder|jetzt|heute|erstmal|erst mal|ruhig
  eigentlich|vielleicht|natürlich|unbedingt|schnell|zusätzlich|ebenfalls|übrigens|gleich|ganz
  i|ich|wir|mir|uns|mich|sie|du|ihr
  ich (glaube|denke|glaub|denk)
  für (mich|uns|heute|hier|den anfang)
  da|dazu|hinzu|dabei|drauf|darauf|drin|rein|obendrauf|oben drauf|dran
  haben|nehmen|bekommen|kriegen|bestellen|sein|werden|probieren|geben|bringen|einpacken
  (kannst du|könntest du|könnt ihr|könntet ihr|können sie|könnten sie|würden sie)
  zum (mitnehmen|trinken|essen|nachtisch|dessert|teilen|schluss)|zu (trinken|essen)
  als (getränk|nachtisch|dessert|vorspeise|hauptgericht|hauptgang)
  mit (allem|alles)|komplett
  (in|zu) (den|dem|der|die|meinen|meinem|meiner|meine) (warenkorb|bestellung)
  (zur|vom|im|zum) (bestellung|warenkorb)
  das (wars|war es|wärs|wäre es|wäre alles|war alles|ist alles)
  sonst nichts|nein danke|wenn möglich|wenn es geht|wenns geht|lecker[<_ending>]|bruder|chef
