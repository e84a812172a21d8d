hours: ouv(ert|erte|erts|rez|re|res|erture)|ferm(é|ée|és|ez|e|es|eture)|horaire[s]|jusqu'à quelle heure
delivery: livr*|minimum|code postal|à emporter|retrait|récupérer
payment: pa(y|i)*|régl*|espèce[s]|liquide|cash|carte[s] (bleue|bancaire)*|(par|la) carte|cb|sans contact|ticket[s] rest*|chèque[s]
wait: combien de temps|attente|délai[s]|prêt[e]|long
ahead: plus tard|à l'avance|précommand*|programm*|command* *~2 pour (demain|<times.weekday>)
location: où (êtes|est|se|vous)|(êtes|c'est) où|adresse|situé*|téléphone|numéro|appeler|joindre|trouve*

deals: promo*|offre[s]|réduc*|remise[s]|bon[s] plan[s]|coupon[s]|fidélité
tables: table[s]|réserv*|manger sur place|terrasse
catering: traiteur|mariage[s]
wifi: wi[ ]fi
parking: parking|garer
access: fauteuil[s] roulant[s]|accessible|pmr

booking: réserver une table
contact_detail: nom|prénom|numéro|téléphone|adresse|coordonnées
details_purpose: |
  pourquoi ...40 <contact_detail>|(obligé[e]|pas envie) de donner|^[mais] (pourquoi|pour quoi faire)$
total_with_delivery: avec [la|les frais de] livraison|livraison (comprise|incluse)
