# See en/lexicon/language.yml.

stop_words: und, mit, von, vom, in, im, auf, nach, der, die, das, oder, and, with
partitive: von
plural_suffixes: [s]

ordinals:
  {erste: 0, ersten: 0, erster: 0, erstes: 0, zweite: 1, zweiten: 1, zweiter: 1, zweites: 1,
   dritte: 2, dritten: 2, dritter: 2, drittes: 2, vierte: 3, vierten: 3, vierter: 3, viertes: 3,
   fünfte: 4, fünften: 4, fünfter: 4, fünftes: 4, sechste: 5, sechsten: 5, sechster: 5,
   sechstes: 5, letzte: -1, letzten: -1, letzter: -1, letztes: -1}

multiples: [einfach, doppelt, dreifach, vierfach]

formats:
  negation: ohne {}
  addition: mit {}
  conjunction: "{} und {}"
  disjunction: "{} oder {}"
  piece_count: "{} Stück"

phonetic_rules:
  sch: sh
  ie|ee|y: i
  ou|oo: u
  ph: f
  w: v
  ck|q|c(?![hei]): k
  (?<=[bdgjkrtaeou])h: ""
  (.)\1+: \1

vowels: aeiouh

dismissals: egal, egal vergiss es, vergiss es, vergiss das, lass es, lass mal, lass gut sein, dann nicht, dann eben nicht

function_words: >-
  habt, haben, ist, sind, war, wäre, bin, sein, hat, habe, hatte, wird, kann, können, könnte, geht, gibt, kommt,
  lass, lassen, nimm, tu, gib, bring, schick, um, an, am, ab, da, wie, wenn, weil, dass, man, alles,
  sehr, echt, wirklich, genug, gesagt, bestellt, vergessen, klingt, passt, toll, nett, schön, sorte,
  art, bestellung, warenkorb, gericht, frau, mann, sohn, tochter, kind, freund, freundin, kollege,
  mama, papa, mutter, vater, schwester, oma, opa, er, ihm, seine, ihre, zurück, zusammen, nichts

small_talk: >-
  abend, tag, morgen, hunger, hungrig, durst, lieb, grüße, gruß, tschüss, leute, digga, alter, mega,
  cool, haha, lol, ehrlich, wahrscheinlich, später, nachher, wichtig, hier, essen, trinken, inshallah

personal_words: ich, wir, du, ihr, euch, mein, meine, meinen, unser, weil
