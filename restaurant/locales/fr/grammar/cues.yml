# The phrases that structure an order. The English file describes the roles.

ordinal: |
  premier|première|1er|1ere|deuxième|second|seconde|2e|2eme|troisième|3e|3eme|quatrième|4e|4eme
  cinquième|5e|5eme|dernier|dernière

# Determiners
article: |
  un|une
some: |
  du|des|de la|de le
the: |
  le|la|les|mon|ma|mes|notre|nos|votre|vos|ce|cet|cette|ces
more: |
  (un|une) autre|encore (un|une)|autres|de autres|de plus|un deuxième|une deuxième|un second|une seconde|un troisième
  supplémentaire[s]
  [la] même chose [pour]|pareil|idem|le même|la même
other: |
  le autre|les autres|le reste
of_them: |
  (de entre|parmi) (eux|elles)|des deux|sur les (deux|trois|quatre)
each: |
  chacun|chacune|de chaque|par personne|chaque
  [pour|sur|dans] (les deux|tous les deux|toutes les deux|les trois)
  pour (tous|tout le monde)|tous|toutes
it: |
  ça|cela|ceci|celui ci|celui là|celle ci|celle là|ceux là|celles là
ones: |
  celui|celle|ceux|celles
possessive: |
  le mien|la mienne|le sien|la sienne
twice: |
  (double|doublez) (le|la|les|ça)
times: |
  x|×|fois

# Conjunctions and prepositions
and: |
  et|+|puis|et puis|et aussi|ainsi que|ensuite|et ensuite|et avec ça|plus (un|une) autre
or: |
  ou|ni|\/
comma: |
  dont|,|\(|\)|:|•
stop: |
  .|;|!|?|¶
but: |
  mais|par contre|en revanche|cependant
with: |
  avec|ac|avc|au|aux|à la|à le|sur|dans|en|comme|accompagné[e|s|es] de|garni[e] de|parfum|goût
  avec (comme|pour|en)
of: |
  de
to: |
  pour|par|contre|à

# Negation and amounts
not: |
  sans|ss|no|non|pas|pas de|pas du tout de|aucun|aucune|zéro|sauf|à part|ni de|surtout pas [de]|jamais
  [je|on|nous] [ne] (veux|voudrais|veut|voulons|prends|prend|souhaite) (pas|plus) [de]
  [ne] (mets|mettez|met|mettre|rajoute|rajoutez) pas [de]|ne pas mettre [de]
  [je|il|elle] [ne] aime pas|[je] déteste|pas besoin de|[ce ne est|ce est|cest|c] pas la peine [de]
  [je] [ne] ai pas (demandé|commandé) [de]|without
extra: |
  extra|double|triple|supplément[s] [de]|supp|sup|suppl|(beaucoup|bcp|plein|max|un max|plus|davantage) de
  [un|du] rab [de]|un peu plus de|double (dose|ration|portion) de|bien chargé en
  (un|en) supplément [de]|en (plus|supp|sup|rab|extra|double)
light: |
  [juste] un [tout] [petit] peu de|[très] peu de|[un peu] moins de|pas (trop|beaucoup|bcp) de
  (léger|légère|doucement|mollo) (en|sur)|un (soupçon|filet|nuage) de|une pointe de
plain: |
  nature|sans rien|rien dedans
only: |
  juste|seulement|uniquement|rien que|que|seul|seule|en tout|au total
  suffit|suffira|suffiront|suffisent|ça suffit|ça suffira

# Verbs
_subject: je|j|on|nous|moi je|il|elle
want: |
  <_subject> [vous|te] (veux|ve|veu|veut|voudrais|voudrai|voudrait|voudrions|voulons|voulais|aimerais|aimerai|aimerait|aimerions|souhaite|souhaiterais|souhaiterai|souhaitons|désire|prends|prend|prendrai|prendrais|prendra|prendrons|prenons|commande|choisis|préfère|tente) [bien|aussi|bien aussi] [commander|prendre|avoir|essayer|goûter|manger|ajouter|rajouter]
  <_subject> (vais|va|allons) [vous|te] [aussi] (prendre|commander|essayer|goûter|tester|partir sur|ajouter|rajouter)
  [est ce que] (je|j|on) (peux|peu|pe|pourrais|pourrai|peut|pourrait) [aussi] (avoir|commander|prendre|ajouter|rajouter)
  (puis je|pourrais je|peut on) (avoir|commander|prendre|ajouter)
  (tu peux|peux tu|vous pouvez|pouvez vous|pourriez vous) [me|nous] (mettre|ajouter|rajouter|donner|faire|préparer|apporter)
  (mets|met|mettez|donne|donnez|fais|faites|prépare|préparez|envoie|envoyez|file|ramène|apportez) (moi|nous)
  (tu me|vous me|tu nous|vous nous) (mets|mettez|mettrez|fais|faites|donnes|rajoutes|rajoutez)
  (ajoute|ajoutes|ajoutez|ajouter|ajouté|rajoute|rajoutes|rajoutez|rajouter|remets|remettez) [moi|nous|en|y]
  (je|j|on) (ajoute|rajoute|pars sur|part sur)
  il (me|nous) (faut|faudrait|faudra)|(ce|ça) sera|(ce|ça) serait|(je|j) ai envie de
  [ce est|cest|c] possible de (avoir|commander|prendre|ajouter)
  (je|j) ai oublié [de ajouter]|[ne] (oublie|oubliez) pas
  [je|j|on] [ne] en (veux|veut|voudrais|prends|prend)
  voudrais|veux|prends|commander|prendre|envoie|balance|va pour|add
_removal_verb: |
  enlève|enlèves|enlevez|enlever|retire|retires|retirez|retirer|supprime|supprimes|supprimez
  supprimer|annule|annulez|annuler|vire|virez|virer|efface|effacez|ôte|ôtez|oublie|oubliez
remove: |
  [tu|vous|je|j|on] <_removal_verb> [moi|en]
  (je|j) (veux|voudrais|aimerais) (enlever|retirer|supprimer|annuler)
  (laisse|laissez) tomber|remove
change: |
  [tu|vous|je|on] (change|changes|changez|changer|remplace|remplaces|remplacez|remplacer|échange|échangez|modifie|modifiez|modifier|passe|passez|passer) [moi]
  (je|j) (veux|voudrais|aimerais) (changer|remplacer|modifier)
  (mets|met|mettez|fais|faites) en|(mets|met|mettez) [moi] plutôt
  (garde|gardez|garder|augmente|augmentez|réduis|réduisez|monte|descends)
  mets|met|mettez|mettre
become: |
  (doit|doivent|devrait) être
correct: |
  en fait|en faite|enfait|finalement|au final|tout compte fait|attends|attendez|att|pardon|désolé|désolée|oups|erreur
  [ce ne est|ce est|cest|c] pas ça|ah non|euh non|non non|nan|ou plutôt|enfin|réflexion faite|correction
  (je|j) (ai|avais) (dit|demandé)|(je|j) me suis (trompé|trompée)|(je|j) ai changé de avis
  (je|j) change de avis
recap: |
  (donc|alors) ça (fait|fera)|pour (résumer|récapituler)
instead: |
  plutôt|à la place|je (voulais|veux) dire
instead_of: |
  (à la place|au lieu|en remplacement) (de|du|des|de la|de le)|plutôt que
off: |
  en trop|de trop|en moins|de moins
undo: |
  (annule|annulez|annuler) (ça|le dernier ajout|la dernière action|le dernier changement)
  (reviens|revenez|revenir|retour) en arrière|(remets|remettez) (comme avant|le comme avant)|undo
clear: |
  (vide|videz|vider|efface|effacez|effacer) [moi] [tout] (le|mon) panier
  <_removal_verb> [moi] tout|tout (enlever|retirer|supprimer|effacer|vider)
  [on|je] (recommence|recommencer|recommençons) [tout|à zéro|de zéro|depuis le début]
  [on|je] (repars|repart|repartir) (de|à) zéro
again: |
  [la] même (chose|commande) que (la dernière fois|hier|de habitude|la semaine dernière)
  comme (la dernière fois|hier|de habitude|de hab)
  (ma|la) (dernière commande|commande précédente|commande habituelle)
note: |
  note pour (la cuisine|le chef)|(dis|dites) (à la cuisine|au chef|au cuisinier) [de|que]|remarque

# Requests other than cart edits
ask: |
  [ce est|cest|c|ça fait|ça coûte|ça fera] (combien|cb|cmb)
  quel|quelle|quels|quelles|quoi|pourquoi|comment|quand|lequel|laquelle|lesquels
  que est ce (que|qui)|[ce est|cest|c] quoi|est ce que|est ce|(est|sont) (il|elle|ils|elles)
  (vous avez|avez vous|tu as|te as|as tu|vous faites|faites vous|vous proposez|vous vendez)
  [il] y a [t il]|ya|il (vous|te) reste|(contient|contiennent)
  (montre|montrez|dis|dites|conseille|conseillez|recommande|recommandez|propose|proposez) [moi]
  (conseilles|recommandes|proposes|conseiller|recommander|suggérer)
  [je] (veux|voudrais|aimerais|peux) (savoir|voir)|prix|coûte|coûtent
  (annule|annulez|annuler) (ma|la|cette|toute la) commande
checkout: |
  (ce|ça) sera tout|(ce est|cest|c) tout|checkout|check out
  [je] (valide|finalise)|(valider|validez|finaliser|passer) (la|ma) commande
  [je veux|je voudrais|je peux|pour] (payer|régler)|[à] livrer|(livrez|livre) [moi]|en livraison
other_domain: |
  liste de courses|playlist|calendrier|agenda|rappel|recette|recettes|alarme|réveil|minuteur|traduis
  comment (faire|cuisiner|préparer|dire)|réservation|réserver

# Portions
side: |
  (portion|portions|barquette|barquettes|cornet|cornets|ration|rations) de
  (en|comme) accompagnement
on_the_side: |
  à part|à côté|sur le côté|séparément
unit: |
  (boule|boules|tranche|tranches|dose|doses|cuillère|cuillères|sachet|sachets|shot|shots) [de]
container: |
  (tasse|tasses|verre|verres|bouteille|bouteilles|canette|canettes|cannette|cannettes|bol|bols|boîte|boîtes|pot|pots|part|parts|pièce|pièces|morceau|morceaux|assiette|assiettes|carafe) [de]
measure: |
  cl|ml|litre|litres|g|gr|kg|cm
other_unit: |
  minutes|min|h|heure|heures|personne|personnes|pers|trucs|articles
size: |
  petit|petite|petits|petites|moyen|moyenne|moyens|moyennes|grand|grande|grands|grandes|gros|grosse
  grosses|large|normal|normale|standard|maxi|mini|géant|géante|simple|xl|xxl
  (plus|moins) (cher|chère)|plus (petit|petite|grand|grande|gros|grosse)

# Phrases that add nothing to an order
filler: |
  (se il|sil|si il) (vous|te) (plaît|plais)|svp|stp|s v p|please|pls|merci [beaucoup|bien|de avance|bcp]
  bonjour|bonsoir|bjr|bsr|salut|slt|coucou|cc|hello|hey|yo|wesh|wsh|salam|[as]salam (aleykoum|alaykoum|alaikum)
  oui|ouais|ok|okay|de accord|dac|bon|ben|bah|euh|heu|hum|ah|oh|eh|alors|donc|du coup|voilà|allez|tiens|parfait|super
  aussi|également|encore|maintenant|déjà|quand même|peut être|je (pense|crois)|ne|bien sûr
  je|j|moi|me|on|nous|vous|tu|te|y|aujourdhui|ce (soir|midi)
  pour (moi|nous|ce soir|ce midi|commencer|finir|terminer|le dîner|le déjeuner)
  (en|comme|pour le|pour la) (boisson|dessert|entrée|plat)|à (boire|manger|partager)
  à emporter|sur place|avec (ça|ceci|cela)|dedans|dessus|taille|format|version|la quantité [de]
  (à|dans|sur|de) (ma|la) commande|(au|du|dans le|dans mon|de mon|à mon) panier
  rien de autre|non merci|pas de (souci|problème|boisson|dessert)
  si (possible|ce est possible|vous pouvez|tu peux)|[ce est|cest|c] possible [de]
  [est ce que] (tu peux|peux tu|vous pouvez|pouvez vous|pourriez vous|je peux|on peut)
  chef|frère|frérot|mon frère|mon reuf|khoya|monsieur|madame|inchallah|vite|rapidement|classique
