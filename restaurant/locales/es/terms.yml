names:
  celery: apio
  crustaceans: crustáceos
  eggs: huevo
  fish: pescado
  gluten: gluten
  lupin: altramuces
  milk: leche
  molluscs: moluscos
  mustard: mostaza
  peanuts: cacahuetes
  sesame: sésamo
  soya: soja
  sulphites: sulfitos
  tree nuts: frutos de cáscara
  pork: cerdo
  alcohol: alcohol
