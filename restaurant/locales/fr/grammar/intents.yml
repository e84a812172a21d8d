# Phrases that decide an intent before the classifier. Each rule is named after its intent.

recommend: |
  (me|nous) (conseill|recommand|sugg|propos)*|(conseill|recommand|sugg|propos)* (moi|nous)
  (conseill|recommand|sugg)(es|ez|erais|eriez) (tu|vous|quoi)
show_cart: |
  (quoi|qu'il y a|j'ai) dans (mon|le) panier|^ (le|mon) total $
ask_dish: |
  (y a quoi|qu'il y a|qu'y a t il) dans !((le|la|votre|vos|les) (menu|carte|commande|panier|coin|quartier)*)
order: |
  ^ [et] encore (/\d{1,2}/|deux|trois|quatre|cinq) [svp|stp] $
  (peux|pouvez|pourriez) [tu|vous] [me|m'] (l'|le|la|les|en) (enlever|retirer|supprimer|ajouter|rajouter)
