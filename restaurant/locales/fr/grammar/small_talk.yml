salam: <en>|salem|aleykoum
confirmation: oui|ouais|confirm*|valid*
go_back: retour
statement: <statement_prefix>~3!(<references.question_opener>)<subject>!(...80<obligation>)
because: parce (que|qu')|car|puisque|vu (que|qu')
statement_prefix: <because>|et|mais|donc|oh|bon|mdr|franchement|désolé[e]
subject: |
  j'(ai|adore)|je (suis|meurs|sors|rentre|crève)|on (a|est|fête)|nous (sommes|avons)|il fait|c'est
  (mon|ma|mes) * (est|sont|a|ont)|hier|(longue|grosse|quelle) journée
obligation: faut|doit|allerg*|halal|vegan|végé*
