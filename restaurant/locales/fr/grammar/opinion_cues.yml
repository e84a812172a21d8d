thumb 1: 👍|😍|😋|🤤|❤|👌
thumb -1: 👎|🤢|🤮|pas pour moi|pas mon truc|plus jamais|aucun de ceux là
feeling 1: aimé|adoré|kiffé|régalé[e][s]|je (aime|adore|kiffe)
feeling -1: déteste|détesté|marre|(aime|ai) pas [aimé]|déçu[e]
quality 1: |
  bon|bonne|bons|bonnes|délicieux|délicieuse[s]|excellent[e][s]|parfait[e]|super|top|génial[e]
  tuerie|régal|incroyable
quality -1: mauvais[e]|dégueulasse|dégueu|horrible|nul|nulle|bof|immangeable|décevant[e]|infect
fault -1: trop (salé|sucré|cuit|gras|épicé|cher)[e]|fade|sec|sèche|froid[e][s]|brûlé[e]|mou|molles
because: parce que|car
not: pas|jamais
stop: mais|par contre
and: et
meal: repas|commande|dîner|déjeuner|tout
ignored: bonne (journée|soirée)|la dernière fois
