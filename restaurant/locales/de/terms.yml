# Keyed by the English name that is stored: allergens, foods, schools, statuses and opening hours.
names:
  celery: Sellerie
  crustaceans: Krebstiere
  eggs: Eier
  fish: Fisch
  gluten: Gluten
  lupin: Lupinen
  milk: Milch
  molluscs: Weichtiere
  mustard: Senf
  peanuts: Erdnüsse
  sesame: Sesam
  soya: Soja
  sulphites: Sulfite
  tree nuts: Schalenfrüchte
  pork: Schweinefleisch
  alcohol: Alkohol
  beef: Rindfleisch
  lamb: Lamm
  chicken: Hähnchen
  gelatine: Gelatine
  Hanafi: Hanafi
  Maliki: Maliki
  Shafi'i: Schafi'i
  Hanbali: Hanbali
  Ja'fari: Dscha'fari
  placed: aufgegeben
  accepted: angenommen
  ready: fertig
  out for delivery: unterwegs
  completed: abgeschlossen
  rejected: abgelehnt
  cancelled: storniert
  expired: abgelaufen
  awaiting payment: noch nicht bezahlt
  abandoned: abgebrochen
  "off": geschlossen
  PH: Feiertage

# As in restaurant/diet/data/explanations.yml.
explanations:
  knowledge: "{why}"
  school: "{why}. Ich richte mich nach der Rechtsschule {school}"
  evidence: "{why}. Ich richte mich nach den Angaben des Restaurants"
  strictness: "{why}. Sie haben mich gebeten, strenger zu sein"
  leniency: "{why}. Sie haben mich gebeten, nachsichtig zu sein"
  more_names: "und {count} weitere"

# The `why` of each kind in restaurant/diet/data/kinds.yml.
halal_reasons:
  plant: "pflanzlich, mineralisch oder durch Fermentation gewonnen"
  plain_dish: "üblicherweise ohne Fleisch und Alkohol"
  prepared: "dem Namen nach aus erlaubten Zutaten"
  soft_drink: "trotz des Namens ein alkoholfreies Getränk"
  additive: "pflanzlich, mineralisch oder synthetisch hergestellt"
  dairy: "Milch eines erlaubten Tieres, die keine Schlachtung erfordert"
  egg: "das Ei eines erlaubten Vogels"
  honey: "von Bienen erzeugt und erlaubt"
  fish: "von Fisch, der keine Schlachtung erfordert"
  locust: "das einzige Insekt, das einhellig als erlaubt gilt"
  vegetarian_cheese: "ohne tierisches Lab hergestellt"
  plant_rennet: "nicht von einem Tier gewonnen"
  claimed: "als halal-zertifiziert bezeichnet; das ist eine ungeprüfte Angabe des Verkäufers"
  claimed_product: "als halal-zertifiziert bezeichnet; das ist eine ungeprüfte Angabe des Verkäufers"
  explained: "auf dem Etikett genannt"
  pork: "vom Schwein"
  cured_pork: "Schwein, sofern kein anderes Fleisch genannt ist"
  pork_dish: "mit Schweinefleisch zubereitet"
  blood: "Blut oder damit hergestellt"
  forbidden_animal: "von einem Tier, das Halal-Standards ausschließen, etwa einem Raubtier, Schädling oder Lurch"
  not_slaughtered: "als nicht halal geschlachtet beschrieben"
  alcohol: "ein berauschendes Getränk"
  cocktail: "ein alkoholisches Getränk"
  drink_name: "der Name eines alkoholischen Getränks"
  alcohol_dish: "mit Wein, Bier oder Spirituosen zubereitet"
  intoxicant: "ein Rauschmittel"
  meat: "von einem erlaubten Tier, aber nur bei vorschriftsmäßiger Schlachtung halal"
  meat_dish: "meist mit Fleisch, das nur bei vorschriftsmäßiger Schlachtung halal ist"
  processed_meat: "kein Schwein, aber nur halal, wenn Schlachtung und Hülle es sind"
  unnamed_meat: "Tier und Schlachtung sind nicht angegeben"
  unnamed_cut: "Tier und Schlachtung sind nicht angegeben"
  usually_pork: "oft mit Schwein, und das Fleisch ist nicht genannt"
  called_halal: "als halal bezeichnet, aber ohne genanntes Zertifikat"
  contested_slaughter: "Zertifizierer sind über Betäubung, maschinelle Schlachtung und Schlachtung durch Nichtmuslime uneins"
  gelatine: "aus Haut und Knochen, oft vom Schwein, und die Herkunft ist nicht angegeben"
  animal_fat: "kann tierisch sein, und die Herkunft ist nicht angegeben"
  stock: "oft aus Fleisch oder Knochen, und die Herkunft ist nicht angegeben"
  meat_flavour: "kann aus dem Fleisch stammen, nach dem es schmeckt, oder auch nicht"
  prawn: "die Rechtsschulen sind uneins: für Malikiten, Schafiiten, Hanbaliten und Dschafariten erlaubt, unter Hanafiten umstritten"
  shellfish: "die Rechtsschulen sind uneins: für Malikiten, Schafiiten und Hanbaliten erlaubt, nicht aber für Hanafiten und Dschafariten"
  scaleless_fish: "die Rechtsschulen sind uneins: sunnitische erlauben es meist, Dschafariten essen nur Fisch mit Schuppen"
  disputed_animal: "die Rechtsschulen sind uneins, ob dieses Tier gegessen werden darf"
  carmine: "ein roter Farbstoff aus Schildläusen; Zertifizierer sind uneins, hanafitische Gelehrte lehnen ihn meist ab"
  insect: "ein Insekt; die meisten Rechtsschulen lehnen Insekten ab, Malikiten erlauben manche"
  secretion: "von einem Tier abgesondert und oft in Alkohol gelöst; Zertifizierer sind uneins"
  cheese: "kann tierisches Lab enthalten, über das Rechtsschulen und Zertifizierer uneins sind"
  rennet: "enthält Lab aus Kälbermagen; die Rechtsschulen sind uneins, wenn das Tier nicht vorschriftsmäßig geschlachtet wurde"
  unnamed_rennet: "kann tierisch oder mikrobiell sein, und über tierisches Lab sind die Rechtsschulen uneins"
  wine_vinegar: "die Rechtsschulen sind uneins: Hanafiten akzeptieren zu Essig gewordenen Wein, Schafiiten und Hanbaliten nicht, wenn es absichtlich geschah"
  spirit_vinegar: "aus destilliertem Alkohol; weithin akzeptiert, manche behandeln ihn aber wie Weinessig"
  extract: "enthält meist etwas Alkohol, und Zertifizierer sind uneins, wie viel erlaubt ist"
  dealcoholised: "ahmt ein alkoholisches Getränk nach und kann Spuren davon enthalten; Zertifizierer sind uneins"
  drink_flavour: "kann mit dem Getränk hergestellt sein, nach dem es schmeckt; Zertifizierer sind uneins"
  either_source: "kann pflanzlich oder tierisch sein, und die Herkunft ist nicht angegeben"
  animal_additive: "von Tieren, deren Art und Schlachtung nicht angegeben sind"
  flavouring: "kann tierische Extrakte oder Alkohol enthalten, und die Herkunft ist nicht angegeben"
  unnamed_additive: "das Etikett nennt nicht, welcher"
  often_gelatine: "oft mit Gelatine hergestellt"
  often_alcohol: "oft, aber nicht immer, mit Alkohol zubereitet"
  often_lard: "oft mit Schmalz, Schweinefleisch oder Fleischbrühe zubereitet"
  often_shellfish: "oft mit Garnelenpaste, Austernsoße oder Fleisch zubereitet"
  often_carmine: "oft mit Karmin gefärbt, das aus Insekten gewonnen wird"
  fermented: "dabei kann Alkohol entstehen, und der Gehalt ist nicht angegeben"
  cheese_dish: "enthält meist Käse, über dessen Lab Rechtsschulen und Zertifizierer uneins sind"
  varies: "die Rezepte sind verschieden, und die Zutaten sind nicht angegeben"
  form: "woraus es besteht, ist nicht angegeben"
  something_added: "womit, ist nicht angegeben"
  something_treated: "das so behandelte Lebensmittel ist nicht genannt und oft Fleisch"
  mixed_category: "dieser Teil der Karte enthält Schwein oder Alkohol, und nichts weist diesen Artikel als Ausnahme aus"
  disclaimed: "der Text sagt es selbst, es kann also mehr enthalten sein als genannt"
  trace: "verboten, und laut Etikett kann es enthalten sein"
  unknown: "eine Zutat, die ich nicht kenne und für die ich daher nicht bürgen kann"
  unlisted: "es liegt keine Zutatenliste vor"
  nothing: "es ist keine Zutat genannt"
  shared_fryer: "die Fritteusen werden auch für Speisen genutzt, die nicht als halal bekannt sind"
