# See en/grammar/details.yml. Rules that are missing here are inherited from it.

cue: |
  /\w{0,30}/<street_suffix>|/\w{0,12}(?:adresse|name|nummer)n?/|wohne|plz|klingel*|/\w{0,9}\d{3}/*
  heiße|liefer*|geliefert|abhol*|selbstabhol*|abzuholen|hol[e|en]|mitnehmen|vorbei*|bar|barzahlung
  karte*|ec|trinkgeld|online|anmerkung|notiz|hinweis|fahrer|anrufen|uhr|/\d{1,2}:\d/*|um /\d/*|halb|viertel
  minuten|min|stunde*|sofort|möglich|morgen|übermorgen|heute|später|/\w{0,9}/tag|mittwoch|mittag
checkout_request: |
  checkout|kasse|das (war's|war es|wär's|wäre es|war alles|wäre alles|ist alles)
  bestellung (abschließen|aufgeben|abschicken)

and: und
copula: "[ ist| lautet| wäre][:]"
determiner: "[(mein[e]|unser[e]|die|der) [neue[r] ]]"
negation: nicht|kein[e|en]|statt|anstatt|ohne
negation_before_detail: <negation>
question: |
  /(?:^|[,.;!?] ?|\b<and> )/[(hallo|hi|und|aber|ok) ]<question_start><clause>
clause: /\b(?:(?!\b<and>\b)[^,.;!?]|\.(?=\d))*/
question_start: |
  was|wie|wann|wo|warum|welche*|wieviel|ist|sind|gibt['s]|habt|haben sie|seid|bis wann
  (liefert|nehmt|akzeptiert) ihr|(nehmen|akzeptieren) sie|liefern sie &(auch|nach|/[^,.!]*\?/)
  kann man|kann ich &(...30 (zahlen|bezahlen|schon))

note: |
  (anmerkung|notiz|hinweis|bemerkung)[ für (den|die) *] : {value: <remainder>}
  (sag[t]|sagen sie) (dem fahrer|der küche)[,|:] {value: <remainder>}
  {value: <driver_instruction>[<remainder>]}
driver_instruction: |
  [bitte ][nicht ](klingeln|klopfen)/\b/
  [bitte ]bei * klingeln/\b/
  [die ]klingel (ist|geht|funktioniert|kaputt|defekt)/\b/
  [bitte ][kurz ]anrufen[,] (wenn|sobald)/\b/
  [bitte ]vor (die|der) tür (stellen|abstellen|legen)/\b/
note_end: /[,.;] /(und|dazu)&( [noch] (ein*|zwei*|drei*|/\d+/))
note_removal: |
  [bitte] (lösch[e]|entfern[e]|keine) [die|meine] (anmerkung|notiz)[.|!]
  [die] (anmerkung|notiz) [bitte] (löschen|entfernen)[.|!]

# A house number and a postcode are no phone number.
phone: |
  [{label: <phone_label>} ]/(?<![\w+])(?![1-9]\d{0,2} \d{5} [a-z])/{value: /(?:\+ ?|\()?\d(?:[ .\-()\/]{0,3}\d){6,14}(?!:)/}
phone_label: |
  <determiner>((telefon|handy|mobil|ruf)[ ][nummer|nr[.]]|tel[.]|nummer|nr[.]|whatsapp)<copula>
  [ich bin ]erreichbar unter|unter

payment: |
  [ich ][möchte |würde |will ][gern[e] ](zahle|bezahle|zahlen|bezahlen|zahlung|bezahlung)[ ich| wir][:] [mit|per|in] <payment_method>
  [ich ][möchte |würde |will ][gern[e] ][(mit|per|in) ]<payment_method> (zahlen|bezahlen)
  (mit|per|in) <payment_method>
  {cash: barzahlung}|{card: kartenzahlung}
  /(?<![^,\0]) ?(?=<bare_payment>\W*(?:$|[,\0]))/<payment_method>
bare_payment: (bar|cash|online|ec karte|kreditkarte)[ bitte]
payment_method: "{cash: bar[geld]|cash}|{card: [ec|kredit|giro][ ]karte|ec}|{online: online}"

tip: |
  [(mit|plus) ]<tip_size> trinkgeld
  trinkgeld[ von|:] <tip_size>
  (kein|ohne) trinkgeld

address_end: /(?=[ ,.;]*(?:\0|$|\b<next_clause>\b)| <and> \d|[;!?])/
next_clause: |
  bitte|danke|liefern|schicken|bringen|geliefert
  [und ][mein[e] |der |auf den ](name[n]|ich (heiße|bin|zahle|möchte|hätte))
delivery_address: |
  [bitte ](liefer[n|ung|t|e]|geliefert|schick[en|t]|bring[en|t])[ sie][ es| das][ bitte][/ \0/] (an|nach|in|zu|zur|zum)[ die| den| der][ adresse][:] <address>
  [bitte ](an|nach|in|zur|zum)[ die| den] &(/[^\0]{3,120} /liefern)<address>
labelled_address: |
  (<determiner>[liefer]adresse<copula>|(ich wohne|wir wohnen) (in der|in|an der|auf der|&(am|im))) <address>
street_address: |
  [(an|in|zur|zum) [(die|der|den) ]]/(?<!\w)/{value: <street_name>/ ?/<addresses.house_number>/\b[^\0]{0,120}?/}<address_end>
street_name: |
  /(?:\w+er )?(?:\w+-){0,3}\w{0,30}/<street_suffix>/\.?/
street_suffix: <contact_words.street_suffix>

method: |
  [<method_lead_in> ][{negated: <negation>} [zum|zur] ]({pickup: <pickup>}|<delivery>)<method_end>
method_lead_in: zum|zur|als|per|für
method_end: /\b/!( (kost*|gebühr*))
pickup: |
  [selbst]abhol(en|ung|er)|abzuholen|mitnehmen|pick[ ]up
  (hol|hole|holen) (ich|wir|es|sie|das|die bestellung|das essen|selbst|selber|lieber|doch|dann|gleich|/\0/)~6 ab
  (komm|komme|kommen) (ich|wir|selbst|selber|gleich|/\0/)~3 vorbei
delivery: liefer(n|ung)[ lassen]|geliefert|nach hause[ liefern| bringen]|delivery

name_label: |
  [auf (den )~1]<determiner>[vor|nach]name[n]<copula>/ ?/
  (ich heiße|heiße)/ /
name_prefix: ^ ...200 <checkout_request>[ bitte| für| danke][:]/ /
name_after_checkout: |
  <checkout_request>[ bitte][ für]/[,.!: \0]+/{value: <person_names.name>}$
name_trailer: (und|hier) $

filler: |
  und|aber|also|dann|doch|lieber|einfach|auch|jetzt|oh|ach|ups|sorry|nein|nee|ja|ok|okay|moment|bitte
  danke|gern[e]|wenn|möglich|besser|ich|wir|mir|uns|mich|du|sie|ihr|es|das|die|der|den|dem|ein[e]
  mein[e]|unser[e]|für|zu|zum|zur|an|auf|um|in|ist|sind|bin|sein|wäre|wird|werde[n]|würde[n]|kann
  können|könnt[e|en]|kannst|soll[te]|möchte[n]|will|hätte[n]|haben|lassen|mach[e|en|t]|geht|meinte
  änder[e|n]|komme[n]|fertig|da|selbst|selber|falsch[e]|richtig[e]|neu[e]|andere|zeit|uhrzeit|nummer
  telefon|adresse|name|bestellung|essen|so|mal|noch|schon|erst|ab|zwar
rejected_value: (nicht|statt|anstatt) [um|nummer] /\d[\w:.]*/
order_completion: das (war's|war es|wär's|wäre es|wäre alles|ist alles)
clause_separator: /[,;.!\n](?=\s+\S)/|und|aber
other_request: (stornier|sprech|mitarbeiter|personal|beschwer|lösch|speisekarte|warenkorb)*

address_mention: "[liefer]adresse|plz|postleitzahl|straße|hausnummer"
phone_mention: (telefon|handy)[nummer]|nummer
name_mention: name[n]
time_mention: zeit|uhrzeit|später|früher
