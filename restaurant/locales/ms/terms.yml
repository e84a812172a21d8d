names:
  celery: saderi
  crustaceans: krustasea
  eggs: telur
  fish: ikan
  gluten: gluten
  lupin: lupin
  milk: susu
  molluscs: moluska
  mustard: mustard
  peanuts: kacang tanah
  sesame: bijan
  soya: soya
  sulphites: sulfit
  tree nuts: kekacang pokok
  pork: daging babi
  alcohol: alkohol
