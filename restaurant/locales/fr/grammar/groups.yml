# How customers describe a group of diners. The English file describes each rule.

_number_word: deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|quinze|vingt
count: |
  (/(?<![€\d.:,\/])\d{1,3}(?![.,:\/]\d| ?[€%h])/|<_number_word>) !(<unit>)
unit: <recommendations.currency>[s]|eur|h|heure[s]|min|minutes|ans|étoiles|calories
quantity: <count>|un|une
child: enfant[s]|gosse[s]|fils|fille[s]|bébé[s]
adult: adulte[s]|ado[s]
guest: ami[e][s]|pote[s]|collègue[s]|invité[e][s]|cousin[e][s]|coloc[s]
partner: femme|mari|copain|copine|compagne|compagnon|mère|père|parents|frère[s]|(sœur|soeur)[s]
plural: "*s $"
singular: fils
people: personnes|pers|convives
meal: dîner|déjeuner|repas|iftar|ftour|menu|manger

some_of_us: |
  {count: <count>} d'entre nous
total: |
  (on est|on sera|nous sommes|nous serons) {count: <count>} [<people>]
  (famille|groupe|équipe) de {count: <count>} [<people>]
  pour {count: <count>} <people>
  <meal> pour {count: <count>} !(<child>|<adult>|<guest>)
members: |
  (mon|ma|mes|nos) [{count: <count>}] {noun: <child>|<guest>|<partner>}
  {count: <quantity>} {noun: <child>|<adult>|<guest>}
some: |
  {count: <quantity>} &([est|sont] <diet>)
speaker: moi
listed_speaker: moi &(/[,+&]/|et)|(et|/[,+&]/) moi
conjunction: et|/[+&]/
predicate_end: /[,.;!?\n)]/|mais|et &(<quantity>)

diet: <vegan>|<vegetarian>|<halal>
vegan: <needs.vegan_word>
vegetarian: <needs.vegetarian_word>
halal: <needs.halal>
negation: pas|non

request: |
  conseill*|recommand*|sugg*|propos*|idée[s]|<meal> pour|quoi (prendre|commander)|on (prend|commande) quoi
other_request: combien|suffi*|près|réserv*|recette|couverts|fourchette[s]|serviette[s]|hier
filler: |
  <meal>|<count>|<unit>|<diet>|on|est|a|nous|sommes|dont|et|avec|pour|un|une|de|en|tout|ce|soir|midi|budget
  max|maximum|environ|moins|par|personne|chacun|faim|bonjour|bonsoir|svp|stp
budget: |
  [<budget_cue>] /\d+(?:[.,]\d\d)? ?/(€|<recommendations.currency>[s])
  <budget_cue> <count>
budget_cue: moins de|max|maximum|budget [de]|jusqu'à|environ
each: chacun[e]|par (personne|tête)
with_mains: (avec|et) [des|les|une|un] (entrée|dessert|boisson|accompagnement)[s]

accept: |
  ^ (oui|ok|parfait|super|/[,.!]/)~4 (ajoute|ajoutez|je prends|on prend) (tout|ça) [svp|stp|merci] $
forget: ^ (oublie|oubliez) le groupe $
exclusion: ^ (sans|pas de) *~3 $
swap_verb: remplace[z]|change[z]
swap: <swap_verb>|à la place|au lieu|autre chose que|(veux|veut|aime) pas
