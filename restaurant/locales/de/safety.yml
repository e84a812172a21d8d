# German. restaurant/text/safety_vocabulary.py gives the format.
borrows: [en]
spelling: {ae: a, oe: o, ue: u}
suffixes: e, n, en, s, er, es, em
terms:
  allergy: "*allergi*, *alergi*, *allergy*, *intoleran*, *unvertraglich*, *sensitivitat, uberempfindlich*"
  intolerance: >-
    vertrag*, (darf|durfen) (kein|nichts|auf keinen fall), (kann|konnen) (kein|nichts mit), nicht essen (darf|kann), nicht essen,
    reagier*, lebensgefahrlich, gefahrlich, wird (mir|ihm|ihr) (schlecht|ubel), (muss|mussen) auf, bekomm(t|en) mir nicht
  avoidance: (ess|isst|trink|trinkt) [ich|wir] [auch|leider|generell|grundsatzlich] (kein|nichts|nie|weder), verzicht*
  not_before: kein [bekannt|einzig], nicht [mehr], ohne, keinerlei, (niemand|keiner) (ist|hat)
  not_after: (habe|hab|bin|haben) (ich|wir) (kein|nicht)
  without: ohne, kein, (nichts|nix) (mit|vom|von)
  halal: halal*, helal*
  only: nur, ausschliesslich, muss, mussen, unbedingt, strikt, streng, (ich|wir) ess, ess (ich|wir), ernahr*, brauch, wichtig
  question: ob, welch, habt ihr, haben sie, gibt es, gibts, ist (das|der|die|euer|eure|alles), was
  request: >-
    mocht*, hatte*, nehm*, bestell*, gern, will, einmal, zweimal, dreimal, zwei, drei, vier, funf, dazu, empfehl*, empfiehl*, zeig*,
    speisekarte, karte, liefer*
  filler: >-
    fur, mich, ich, bin, hab, hat, ist, sind, wir, er, sie, gegen, auf, ein, ne, sehr, stark, schwer, hoch*, extrem, leider, auch, mein, unser, leid, an,
    unter, der, die, das, den, all, jeglich, bitte, danke, achtung, wichtig, mit, ubrigens, produkt, art, von, noch, da, weil, gegenuber, hallo, info
  person: sohn, tochter, kind, frau, mann, freund, freundin, mutter, vater, bruder, schwester, baby, kolleg*, gast, partner*, jemand
  and: und, oder, sowie, noch
  but: aber, allerdings, jedoch, ausser, deshalb, also
  emergency: >-
    anaphyla*, allergisch (reaktion|schock), allergieschock, atemnot, luftnot, bewusstlos*, nesselsucht, nesselfieber, quaddel*, notarzt,
    krankenwagen, rettungswagen, nicht [mehr] ansprechbar, bewusstsein verloren, kollabier*, kreislaufkollaps, asthmaanfall, atem(problem*|beschwerd*),
    krampfanfall, wacht nicht [mehr] auf, rochel*, keuch*, blau (an|angelaufen), (nicht|kaum) [mehr] schlucken, (ringt|schnappt) nach luft
  collapse: ohnmacht*, umgekippt, zusammengebrochen, erstick*, kipp* [gleich] um
  pen: adrenalin*, notfallpen, notfallset, autoinjektor, notfallspritze
  body: hals, kehle, rachen, lippe, zunge, gesicht, mund, auge, haut, korper, brust
  symptom: >-
    *schwollen*, schwill*, *schwell*, *ausschlag*, juck*, kribbel*, pusteln, flecken, erbrech*, erbricht,
    schwindel*, schwindlig, herzrasen, herz rast, zitter*, ubergibt sich, ubergebe mich, (er|sie) reagiert nicht mehr, (brauch|ruf|ruft) [sofort|schnell|dringend] ein arzt
  constriction: >-
    eng, dick, schnurt, zugeschnurt, blau, taub, pelzig, (geht|macht|ist) zu,
    (wird|werden) [ganz] rot, (ist|sind|fuhlt sich) [ganz|so] komisch
  breath: luft, atme*, atmung, atem
  difficulty: kein, nicht, kaum, schwer, schlecht, pfeif*, problem*, schwierig*
  urgent: hilfe, notfall, jetzt, gerade, grad, was (soll|sollen) (ich|wir)
  onset: nach dem essen, gegessen, seit, plotzlich, benutzt, gespritzt, gegeben, gesetzt, verwendet, verabreicht
  habitual: wenn, falls, immer, sonst, (bekomm|krieg) ich, von, letzt, schon mal, fruher, dabei, trag
  figurative: bauch, hunger, kohldampf, lachen, satt, vollgefressen, preis, lecker
  ignore: allergen*, allergieinfo*, muskatnuss, eigen*
conditions:
  gluten: zoliaki*, zoeliaki*, coliaki*, zoli, (muss|mussen) glutenfrei, (ess|ernahre mich) glutenfrei
  halal_only: (bin|sind|als) [glaubig|praktizierend] (muslim|muslima|muslimin|muslimisch|moslem)
  vegetarian: (bin|sind) vegetarier*, (ess|leb) vegetarisch, ernahre mich vegetarisch
  vegan: (bin|sind) vegan*, (ess|leb) vegan, ernahre mich vegan
foods:
  celery: "*sellerie*"
  crustaceans: krebs*, krustentier*, garnele*, shrimp*, krabbe*, hummer, scampi
  crustaceans + molluscs: meeresfrucht*, schalentier*
  eggs: ei, eier*, eiallergi*, eiweiss*, eigelb, huhnerei*
  fish: fisch*, thunfisch*, lachs*, sardelle*
  gluten: gluten*, weizen*, roggen*, gerste*, hafer, dinkel*, getreide*, mehl
  lupin: lupin*
  milk: milch*, kuhmilch*, laktos*, lactos*, kase*, sahne, butter, joghurt, kasein*, molke*
  molluscs: weichtier*, *muschel*, tintenfisch*, auster, calamari, schnecke
  mustard: senf*
  peanuts: erdnuss*
  peanuts + tree nuts: nuss*
  sesame: sesam*, tahin
  soya: soja*
  sulphites: sulfit*, schwefel*
  tree nuts: schalenfrucht*, haselnuss*, walnuss*, paranuss*, baumnuss*, pekan*, mandel*, cashew*, pistazie*, macadamia*
  alcohol: alkohol
  apple: apfel*
  aubergine: aubergine*
  banana: banane*
  beef: rind, rindfleisch*
  buckwheat: buchweizen*
  carrot: karotte*, mohre*
  chicken: hahnchen, huhn, huhnchen, geflugel
  chickpea: kichererbsen*
  chilli: chili*
  coconut: kokos*
  coriander: koriander*
  corn: mais, maisallergi*
  garlic: knoblauch*
  honey: honig*
  kiwi: kiwi*
  lentil: linse*
  meat: fleisch
  mushroom: pilz*, champignon*
  onion: zwiebel*
  paprika: paprika*
  pea: erbse*
  peach: pfirsich*
  pineapple: ananas*
  pork: schwein*
  strawberry: erdbeer*
  tomato: tomate*
