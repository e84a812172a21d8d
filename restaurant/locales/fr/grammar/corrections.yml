new_then_old: |
  {new: /\w+/}[,] [et] (pas|non pas|au lieu (de|du)) [le|au] {old: /\w+/}
old_then_new: |
  pas [le|au] {old: /\w+/}[,] [mais|c'est] [le|au] {new: /\w+/}
label: numéro|rue|adresse|nom|prénom|s'écrit|<addresses.flat>
new_postcode: |
  code postal<details.copula> {new: <addresses.postcode>}
