problem: |
  (vous avez|ils ont|le livreur a) (oublié|renversé)|il manqu(e|ait)|jamais (arrivé*|reçu*|livré*)
  (arrivé*|était|étaient) [*] (froid*|brûlé*|cru*|renversé*|immangeable*)
  (reçu|livré) (le mauvais|la mauvaise)|j'ai (commandé|demandé|payé) ...80 j'ai (reçu|eu)
praise: /(?<!pas )/(délicieu*|excellent*|parfait*|très bon*)
delay: (serai|suis|serons|sommes|aurai) ...25 retard
arrival: je suis (devant|dehors|arrivé[e]|en route|en chemin|là $)|j'arrive $
other_request: annul*|prêt*|combien de temps|où
