order_number: |
  (#|n°|commande [n°|numéro]|numéro) {number: /[0-9]{1,20}(?![:.h][0-9])/} !(<count_unit>)
repeated_order_number: |
  [commande ](/#|n°/|numéro) {number: /[0-9]{1,20}/}
numbered_order_request: |
  ({cancel: <cancel_verb>}|modifi*|chang*) (ma|la) commande [n°|numéro] /[0-9]{1,20}/<number_end>
number_end: /(?= ?[,.!?]| ?$| (?:svp|stp|mais)\b)/
count_unit: x|fois|min|minute[s]|heure[s]|h|jour[s]
duplicate: deux fois|en double|doublon
receipt: facture|ticket de caisse|(un|le|mon) reçu
order_history: commandes|historique|précédente[s]|passées
wait_time: combien de temps|quand|quelle heure

cancel_verb: annul*|supprim*|effac*|oubli*
negation: pas|jamais|surtout pas
withdrawal: |
  <cancel_verb> [surtout] pas|pas [l']<cancel_verb>|(garde|gardez) (la|le|ma commande|tout)|je (rigole|plaisante)
late_withdrawal: attends|attendez|non|nan|pas encore
reason: (pas|plus) (le temps|faim|d'argent|besoin)|trop long
wants_nothing: |
  (veux|prends|commande) plus rien|(laisse|laissez) tomber (tout|la commande)
whole_order: commande|tout|toute|panier
enquiry: ^(comment|quand|pourquoi|est ce)|(puis je|je peux|possible)
forget_it: (laisse|laissez) tomber

consent_verb: |
  (annul*|supprim*|effac*|vide*) !(<own_person>)
  (oubli*|supprim*|effac*) <own_person>
  demande[z] leur
own_person: moi|mes (données|infos|informations)
consent_word: oui
order_reference: annul*|vide*|commande

personal_data: |
  données|info*|compte|profil|historique|rgpd|personnel*|adresse|numéro|nom|coordonnées|conversation
  (oubli*|efface*|supprime*) moi|m'oublier|sur moi
erasure_request: |
  (oublie|oubliez) moi
  (supprim*|effac*) [toutes] (mes (données|informations|infos)|mon compte)
