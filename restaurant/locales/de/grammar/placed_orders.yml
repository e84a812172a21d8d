# See en/grammar/placed_orders.yml.

order_number: |
  (#|bestellung|[bestell]nummer|nr[.]) {number: /[0-9]{1,20}(?![:.][0-9])/} !(<count_unit>)
repeated_order_number: |
  (/#/|bestellung[ nummer| nr[.]]) {number: /[0-9]{1,20}/}
numbered_order_request: |
  {cancel: <cancel_verb>} [sie] [bitte] [meine|die] bestellung [nummer|nr[.]] /[0-9]{1,20}/
  bestellung [nummer|nr[.]] /[0-9]{1,20}/ [bitte] {cancel: <cancel_verb>}
count_unit: x|mal|minuten|stunden|uhr
duplicate: doppelt|zweimal|zwei bestellungen
receipt: quittung|beleg|kassenbon
order_history: bestellungen|verlauf|bisherige*|frühere*
wait_time: wie (lange|schnell)|wann
cancel_verb: (storn|cancel|lösch|vergiss|entfern|abbrech|abbestell|zurückzieh)*|brich
negation: nicht|nie|keinesfalls
withdrawal: |
  (nicht|nichts) [mehr] <cancel_verb>
  <cancel_verb> ...30 nicht $
  behalten|war (nur spaß|ein scherz)
late_withdrawal: warte|nein|nee|moment|doch nicht|lieber nicht|noch nicht
reason: (kann|will|möchte) nicht [mehr|länger] warten
wants_nothing: |
  (möchte|will|brauche) [doch] [gar] nichts [mehr] bestellen
  (möchte|will|brauche) doch [gar] nichts
  vergiss (die|meine) [ganze] bestellung
whole_order: bestellung|alles|ganze*|komplett*|warenkorb
enquiry: ^(wie|was|wann|warum|ist|geht|kann (ich|man))
forget_it: vergiss es
consent_verb: stornier*|lösch*|leer[e|en]|abbrechen|frag* [nach]|nachfragen|[meine] daten löschen
consent_word: ja
order_reference: storn*|leer*|bestellung
personal_data: |
  daten|angaben|konto|account|profil|verlauf|chatverlauf|dsgvo|datenschutz|persönlich*|adresse|nummer
  (vergiss|lösch[e]|über) mich
erasure_request: |
  vergiss mich
  (lösch[e]|löschen sie) [bitte] [alle] meine [persönlichen] daten
  meine [persönlichen] daten [bitte] löschen
