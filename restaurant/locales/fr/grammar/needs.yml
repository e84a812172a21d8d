# What differs from English in lists of foods, questions and kitchen notes.

exclusion: <en>|sans|(pas|ni) (de|d')
list_conjunction: and|or|et|ou|ni|ni (de|d')
list_filler: de|du|des|d'|la|le|les|l'|au|aux|à
indefinite_article: un|une
order_prefix: /\d{1,3}/|un|une|deux|trois|quatre|le|la|les|supplément|avec
stop_word: |
  <en>|je|/j'/*|il|elle|ils|elles|nous|vous|tu|ce|c'est|ça|est|sont|dans|sur|pour|avec|sans|et|ou|mais
  que|qui|un|une|svp|stp|merci|pas|plat[s]|dedans|aussi|mon|ma|mes|votre|vos|y|ya|s'il

halal: <en>|hallal
vegan_word: <en>|végane[s]|végétalien[ne][s]
vegetarian_word: <en>|végétarien[ne][s]|végé[s]|sans viande
coeliac: <en>|(c|cœ|coe|cé)liaque[s]
person: <en>|(mon|ma|mes|notre|nos) <relation>
relation: <en>|fils|fille[s]|enfant[s]|femme|mari|copain|copine|ami[e][s]|frère|sœur|soeur|mère|père

note_refusal: <en>|sans|(pas|ni|jamais|aucun[e]) [de|d']|enlev*|retir*|évit*|à la place (de|du|des)
note_request: <en>|ajout*|rajout*|mais|supplément|(beaucoup|plus) (de|d')|/(?<=,\s)|(?<=et\s)/avec
note_postfix_refusal: <en>|allergique[s]

question: |
  ^ [(et|mais|donc|alors|ok|bonjour|bonsoir|salut|salam)/\W{1,3}/]<question_opener>
  (est|sont|contient|contiennent|a) [t] (il|elle|ils|elles)|est ce (que|qu')
  (est|sont|c'est|c) [bien|vraiment] (<halal>|<vegan_word>|<vegetarian_word>) [ou pas] $
question_opener: |
  est ce|qu'est ce|quel*|lequel|lesquel*|laquelle|[il] y a|ya|avez vous|vous avez|c'est quoi|comment
  pourquoi|où|qui|puis je
first_person: <en>|je|/j'/*|nous|mon|ma
