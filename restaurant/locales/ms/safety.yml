# Malay. A message is Malay if it has one word that Indonesian lacks, or two of the words here.
# restaurant/text/safety_vocabulary.py gives the format.
borrows: [id, en]
suffixes: nya, lah
terms:
  allergy: alah, alahan, elergik
  intolerance: (takleh|xleh|xboleh|takboleh|takbole) [makan|mkn|minum]
  avoidance: xmakan, takmakan
  not_before: tiada, takde, xde, takda, xda, tade, takdak
  without: taknak, xnak, tanak, takmau, takmo
  only: sahaja, je, jer, shj
  request: nak, mahu, tapau
  filler: kat, teruk, kerana, sbb, encik, cik
  person: isteri
  emergency: tak sedar*, tidak sedar*, gegata, semput, sawan, lelah teruk
  collapse: pengsan, pitam, rebah
  body: tekak
  symptom: sembap
  constriction: ketat, tersekat, tersumbat
  difficulty: takleh, xleh, xboleh, takboleh
  urgent: kecemasan
  onset: (lepas|selepas|lps) (makan|mkn), cucuk
  figurative: kebulur
  common: tak, boleh, letak, bagi, kawan, bernafas, nafas, sotong, dah, kena, tau, sikit, alergik, sebab, mcm, hantar, ringgit, ais, kejap, jom, senarai, perisa, pinggan, ketul, cakap, melayu
foods:
  celery: saderi
  crustaceans: ketam, belacan
  fish: bilis
  milk: tenusu
  molluscs: kupang, siput, kepah, lala
  mustard: biji sawi
  peanuts + tree nuts: kekacang
  sesame: bijan
  soya: kacang soya, tauhu
  tree nuts: gajus, badam, kacang (gajus|badam)
  chilli: cili
  mushroom: cendawan
  pineapple: nenas
  pork: "[daging] khinzir"
  strawberry: strawberi
