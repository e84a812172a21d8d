placed_order: |
  (à|dans|sur|de) (ma|la) (première commande|dernière commande|commande précédente)
  commande (#|n°)/ ?\d+/|je viens de (commander|passer)
change_request: |
  (modifi*|chang*) (ma|la) commande|(ajout*|rajout*) ...60 à (ma|la) commande|trop tard pour|j'ai oublié
addition: |
  ajout*|rajout*|oublié|aussi|également|en plus|autre|encore|(ma|la) commande|avec ça|^ et
separate_order: (nouvelle|deuxième|seconde|autre) commande|séparément
staff_request: demande[z] [leur]|[la] (première|même) commande
