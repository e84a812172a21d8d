# The English file describes each entry, and supplies those that are omitted.

stop_words: et, de, du, des, au, aux, à, la, le, les, avec, en, ou, and, with, of
partitive: de
plural_suffixes: [s, x]

ordinals:
  {premier: 0, première: 0, 1er: 0, 1ere: 0, deuxième: 1, second: 1, seconde: 1, 2e: 1, 2eme: 1,
   troisième: 2, 3e: 2, 3eme: 2, quatrième: 3, 4e: 3, 4eme: 3, cinquième: 4, 5e: 4, 5eme: 4,
   dernier: -1, dernière: -1}

multiples: [simple, double, triple, quadruple]

formats:
  negation: sans {}
  addition: avec {}
  conjunction: "{} et {}"
  disjunction: "{} ou {}"
  piece_count: "{} pièces"

phonetic_rules:
  ee|y: i
  oo|ou: u
  eau|au: o
  ph: f
  sh: ch
  ck|qu?|c(?![hei]): k
  (?<=[bdgjkrt])h: ""
  (.)\1+: \1

dismissals: >-
  laisse tomber, laissez tomber, oublie, oubliez, oublie ça, oubliez ça, tant pis, pas grave, annule ça

function_words: >-
  frère, sœur, ami, amie, copain, copine, pote, collègue, enfant, fils, fille, femme, mari, mère, père,
  il, elle, ils, elles, lui, eux, se, qui, est, sont, suis, sera, serait, être, ai, as, avez, avoir, ont,
  fait, faire, va, vais, peux, peut, faut, prix, coûte, option, ingrédient, disponible, tout, chose,
  truc, bien, très, trop, plus, moins, si, là, ci, chez, total, sorte, type, choix, assez, vraiment,
  même, autre, laisse, t

small_talk: >-
  journée, soirée, revoir, bientôt, cool, génial, nickel, top, mdr, lol, faim, soif, repas, gentil,
  franchement, évidemment, idéalement, préférence, possible, plaisir, tard, boisson, côté

personal_words: je, nous, vous, tu, parce, car
