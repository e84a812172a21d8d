cart: panier*
past_orders: (mes|nos) [*] commandes

preference_verb: aime|déteste
auxiliary: est|sont
price_question: combien
article: le|la|les|un|une
demonstrative: ce|cet|cette|ces
bare_no: non
negative_prefix: non
consequence: donc|alors
repetition: encore|même|pareil
same_again: même chose $
plural: "*s $"

polite_request: |
  ^ (*/[^\w\s]*/)~3 (tu peux|peux tu|vous pouvez|pouvez vous|pourriez vous|je peux|puis je|on peut)
  ^ (svp|stp)

conjunction: et|plus|aussi|avec|mais|\&|+
trailing_addition: /[,.!](?=[^,.!]*\b<additive>\b)/
additive: aussi|également
acknowledgement: ^ (ok|okay|d'accord|bon|bien|super|parfait) $

with_pronoun: "avec {pronoun: ça|ceci} [svp|stp|merci] $"
condition: si (oui|non|c'est)|sinon
possibility_question: |
  <modification_request>
  (existe|se fait) (en|sans|avec)
modification_request: (peux|peut|pouvez|possible) [vous|tu|de] (l'|le |la |les )(avoir|faire)

omission: (tu as|t'as|vous avez) oublié [d'ajouter|de mettre]
