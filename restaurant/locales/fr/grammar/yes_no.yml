yes_word: |
  oui|ouais|ouai|ouep|oue|wé|ui|yes|yep|ok|oki|okay|okey|dac|dacc|daccord|accord|parfait|nickel|super|top
  impec|impeccable|génial|exact|exactement|correct|absolument|carrément|volontiers|entendu|banco
  confirme[r|z]|valide[r|z]|go|bon|bien|👍|✅|👌
yes_phrase: |
  vas y|allez y|allons y|c'est (bon|ça|parti)|c (bon|ça)|ça (marche|roule|me va|me convient|ira)|bien sûr|tout à fait
  avec plaisir|je veux bien|pourquoi pas|(passe|passez|envoie|envoyez|lance|lancez) la commande
switch_verb: (change|changez|vide|videz) [(le|mon) panier]
switch_phrase: <switch_verb>|<yes_phrase>
no_word: non|nan|nn|no|nope|pas|jamais|stop|attends|attendez|faux|négatif|❌
pause: |
  attends|attendez|patientez
  (une|1|deux|2) (sec*|minute*|min)|un (instant|moment)
  je (vérifie|regarde|réfléchis|demande)/[^,.;?]*/

filler: |
  svp|stp|se|sil|il|vous|te|tu|plaît|merci|beaucoup|bcp|ce|cest|c|est|ça|tout|très|je|j|me|moi|pour
  la|ma|le|de|commande|et|alors|voilà|allez|ah|oh|bah|ben|euh|chef|frère|monsieur|madame
  inchallah|pouvez|peux|please|🙏|😊|🙂
no_filler: <filler>|encore|du|maintenant|suite|instant|moment|finalement|ne|vraiment
pause_filler: <filler>|pardon|désolé|ok|juste

question: est ce (que|qu')|^ (combien|quand|comment|pourquoi !(pas)|quel*)
polite_refusal: non [merci] [,] (c'est bon|ça ira)
closing: (c'est|c|ce sera|ça sera) tout|merci
explicit_yes: oui|ouais|ouep|yes|svp|stp|volontiers|vas y|allez y|confirm*|valid*|veux bien

reservation: |
  mais|sauf|par contre|cependant|à part|plutôt|à la place|en fait|finalement|si|à condition|avant
  d'abord|plus tard|attend*|peut être|sans doute|pas sûr*|presque|aussi|en plus|autre|encore
  oublié|annul*|sans
negation: non|nan|pas|rien|sans|comme ça
addition: et|ajout*|rajout*|avec|plus|encore|autre
deliberation: ^((ok|euh|hum|bon|alors)/\W{1,3}/)~3[voyons|je (vérifie|regarde)]&(/[,.!]| ?\w/)
farewell: à (tout à l'heure|toute|tout de suite|bientôt)
clause_separator: <en>
food_noun: repas|plat|boisson|dîner|déjeuner
