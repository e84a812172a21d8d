short_surname: ""
first_word: <word>
interjection: oh|ah|ok|oui|ouais|non|pardon|bonjour|salut|alors|et|euh
introduction: |
  (c'est|c|ce sera|ça sera)[ pour| au nom de]|je suis|moi c'est|je m'appelle|appelez moi
  [mettez|mets] (pour|au nom de)|mettez|mets
closing: svp|stp|merci|s'il (vous|te) plaît
