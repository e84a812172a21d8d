speech: |
  je|j|jai|moi|me|mon|ma|mes|nous|notre|vous|votre|tu|te|toi|il|elle|ils|ça|ce|cest|c'est|est|sont|suis|ai|avez
  veux|voudrais|peux|pouvez|quoi|pourquoi|comment|quand|combien|qui|que|quel|quelle|ne|pas|jamais|rien
  oui|ouais|ok|non|nan|svp|stp|plaît|merci|pardon|désolé|finalement|juste|mais|si|alors|plutôt|attends
  attendez|ajoute|rajoute|enlève|retire|annule|annuler|change|commande|commander|confirme|valide|stop
  aide|menu|panier|bonjour|bonsoir|salut|euh|minute|minutes|demain|aujourd'hui|livraison|livrer
  emporter|retrait|payer|espèces|carte|salam|inchallah|checkout|sans
not_in_name: |
  et|ou|un|une|les|des|pour|à|au|aux|avec|sur|dans|chez|ici|nom|prénom|numéro|téléphone|tel|tél|adresse
  en|fait|deux|trois|quatre|cinq|encore|autre|halal|fini|terminé|voilà|tout|vers
given_name: |
  pierre|rose|blanche|claire|aimé|olivier|prudence|marine|violette|ange|constant|clément|juste|ben
  petit|blanc|roux|leblanc|boulanger|marchand|le|la|de|du
street_type: |
  rue|avenue|av|boulevard|bd|bld|bvd|impasse|allée|chemin|quai|faubourg|esplanade|résidence|lotissement
  appartement|appt|bâtiment|bât|chaussée|street|road
ambiguous_street_type: place|route|cours|square|passage|cité|villa|voie|tour|étage|hôtel|bureau|parc
street_suffix: <en>
direction: porte|portail|étage|interphone|digicode|entrée|escalier|accueil|face|derrière|côté|gauche|droite
