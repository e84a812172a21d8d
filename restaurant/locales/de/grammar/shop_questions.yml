# See en/grammar/shop_questions.yml.

hours: offen|geöffnet|öffn*|schließ*|geschlossen|ruhetag|(macht|habt) ihr ...20 (auf|zu) $|bis wann
delivery: liefer*|mindest*|abhol*|mitnehmen|postleitzahl|plz
payment: "[be]zahl*|bar|bargeld|barzahlung|[kredit|ec][ ]karte[nzahlung]|paypal|kontaktlos|visa"
wait: wie (lange|schnell) !(...20 (offen|geöffnet|auf))|dauer*|wartezeit|lieferzeit
ahead: vorbestell*|im voraus|später|für morgen
location: wo|adresse|standort|telefon*|nummer|anrufen|anfahrt
deals: angebot[e]|aktion[en]|rabatt*|gutschein*|coupon*|stempelkarte
tables: tisch[e]|reservier*|sitzpl*|vor ort essen
catering: catering|partyservice|hochzeit
wifi: wlan|wi[ ]fi
parking: parkpl*|parken
access: rollstuhl*|barrierefrei*
booking: tisch ...40 reservieren|reservier* ...30 tisch
contact_detail: name[n]|[telefon|handy]nummer|adresse|daten
details_purpose: |
  (warum|wozu|wofür|wieso) ...30 <contact_detail>
  muss ich ...20 <contact_detail> angeben
  ^ (warum|wozu|wofür|wieso) $
total_with_delivery: (mit|inklusive|inkl[.]|plus) [der] liefer*
