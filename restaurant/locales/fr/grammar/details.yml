# Checkout details. The English file describes each rule, and supplies those that are omitted.

cue: |
  <street_type>|adresse|j'habite|code|digicode|interphone|sonn*|nom|prénom|m'appelle|/\w{0,9}\d{3}/*
  /\d\d[ .]\d\d[ .]\d\d/|livr*|emporter|retrait|récup*|chercher|passe*|espèce[s]|liquide|cash|carte|cb|ligne|pourboire
  note|instruction*|livreur|/\d{1,2} ?(?:h|:\d)/*|heure[s]|midi|minuit|<times.delay>|<times.asap>
  soir|demain|<times.weekday>|plus tard|appel*|pick[ ]up|delivery
checkout_request: |
  check[ ]out|(c'est|c|ce sera|ça sera) tout|(valid*|finalis*|passer) (la|ma) commande|je valide

and: et
copula: "[[,] c'est| est| sera][ le][/ ?:/]"
determiner: "[[change[z] |modifie[z] ](mon |ma |notre |le |l')]"
negation: pas|non pas|au lieu (de|d')|plutôt (que|qu')
negation_before_detail: <negation>

question: |
  /(?:^|[,.;!?] ?|\b<and> )/[(bonjour|salut|mais|ok) ]<question_start><clause>
question_start: |
  est ce (que|qu')!( je peux (passer|venir)| vous pouvez (me livrer|livrer (à|au)))|combien|comment|quand|pourquoi|quel*
  (livrez|faites|acceptez|prenez|êtes) vous|vous (livrez|faites|acceptez|prenez|êtes|fermez|ouvrez)
  (je peux|on peut|peut on|puis je) (payer|régler)|c'est combien|y a
  (la|les frais de) livraison (est|coûte|c'est)

note: |
  (note|instruction[s]|remarque)[ pour [le|la] *] : {value: <remainder>}
  (dites|dis) (au livreur|à la cuisine|au chef)[ de| que|:] {value: <remainder>}
  {value: <driver_instruction>[<remainder>]}
driver_instruction: |
  [ne ][pas ](sonnez|sonner|frappez|frapper)|digicode|interphone|code (d'entrée|de la porte|porte)
  (laissez|laisser|déposez) [le|la] (devant|à l'accueil|chez)|(appelez|appeler) [moi] (quand|en arrivant)
note_end: /[,.;] /(et|plus)&( (un|une|deux|trois|/\d+/))
note_removal: (enlève|enlevez|supprime|supprimez|retire|retirez) (la|ma) note [svp|stp][.|!]

phone_label: |
  <determiner>(numéro[ de (téléphone|tél|portable)]|num|téléphone|tél[.]|portable|mobile|whatsapp)<copula>
  (appelez moi|joignable|me joindre|me joignez) au|au

payment: |
  [(je|on) [vais|va] ](paie|paye|paierai|payerai|payer|paiement|règle|réglerai|régler)[:] [en|par|avec] [ma|la] <payment_method>
  (en|par) <payment_method>
  /(?<![^,\0]) ?(?=<bare_payment>\W*(?:$|[,\0]))/<payment_method>
bare_payment: (espèce[s]|liquide|cash|cb|carte (bleue|bancaire))[ svp| stp]
payment_method: |
  ({cash: espèce[s]|liquide|cash}|{card: carte[ bleue| bancaire]|cb}|{online: ligne})[ (à la livraison|sur place|au retrait)]
tip: |
  [(ajoute[z]|avec) ][un ]pourboire[ de|:] <tip_size>
  [(ajoute[z]|avec) ]<tip_size> de pourboire
  (sans|pas de) pourboire

next_clause: |
  svp|stp|s'il|merci|au nom
  [et ][mon ](nom|numéro|tél|téléphone|check[ ]out|je|c'est tout)
delivery_address: |
  [à |en ](livr(er|ez|e|é|ée|aison))[ moi| le| la| ça][/ \0/] (au|à l'adresse|à)[/ ?:/] <address>
  [à |en ]livr(er|ez|aison)[/ ?:/] &(/\d/*)<address>
labelled_address: |
  (<determiner>adresse[ de livraison]<copula>|j'habite [au|à]) <address>
street_address: |
  [(au|à) ]/(?<!\w)/{value: <addresses.house_number>/,? /<street_type>/ [^\0]{2,120}?/}<address_end>
street_type: |
  rue|avenue|av|boulevard|bd|bld|impasse|allée|chemin|quai|place|route|cours|square|passage|faubourg|chaussée

method_lead_in: |
  (c'est|ce sera|ça sera)[ pour| en| à]|pour[ une]|en|à|je (préfère|veux|voudrais)[ une| la]
refusal: pas[ de| en| à]|sans|plus de
method_end: /\b/!( (gratuite|coûte|est))[ plutôt| finalement]
pickup: |
  emporter|retrait[ sur place]|click (and|\&|et) collect|pick[ ]up
  [(je|on) [vais|va] ](viens|vient|viendrai|viendra|venir|passe|passerai|passera|passer) [la |le |les |l'](chercher|récupérer|prendre|retirer)[ (la|ma) commande][ sur place]
  [(je|on) ][la |le ]récup(ère|érer|érerai)[ sur place]|^ sur place
delivery: /(?<!de )/livraison[ à domicile]|[me |nous |me faire ]livr(er|ez|é|ée)[ moi][ chez moi| à domicile]|delivery

name_label: |
  (c'est |ce sera )~1(au nom (de|d')|sous le nom [de])/ ?/
  <determiner>(nom|prénom)<copula>/ ?/
  (je m'appelle|moi c'est)/ /
labelled_name: |
  <name_label>/(?<=[ :'])/{value: <person_names.name>}
name_prefix: ^ (...200 <checkout_request>[ svp| pour| merci][:]|c'est[ pour]|pour)/ /
name_after_checkout: |
  <checkout_request>[ svp][ pour]/[,.!: \0]+/{value: <person_names.name>}$
name_trailer: (au|et) $

filler: |
  et|mais|donc|alors|juste|plutôt|finalement|fait|aussi|oh|ah|oups|pardon|désolé|non|oui|ok|attends|attendez
  svp|stp|se|sil|plaît|merci|si|possible|bien|bon|voilà|je|j|on|nous|vous|tu|te|me|moi|mon|ma|notre|il
  ce|cest|c'est|c|ça|est|sera|serait|le|la|un|une|pour|à|au|de|en|par|vers|peux|peut|pouvez|vais|va|veux
  voudrais|préfère|mettez|mets|change|changez|changer|viens|passe|passerai|arrive|prêt|prête|faire|que
  erreur|trompé|trompée|suis|nouveau|nouvelle|heure|numéro|téléphone|adresse|nom|commande|bonjour|bonsoir
rejected_value: (pas|au lieu de) [à] /\d[\w:.]*/
order_completion: (c'est|c|ce sera|ça sera) tout
clause_separator: /[,;.!\n](?=\s+\S)/|et|mais|aussi
other_request: (annul|parl|personnel|responsable|plainte|rembours|oubli|effac|menu|panier)*

address_mention: adresse|code postal|rue|appartement
phone_mention: téléphone|tél|portable|numéro
name_mention: nom|prénom
time_mention: heure|horaire|plus (tard|tôt)
