# Keyed by the English name that is stored: allergens, foods, schools, statuses and opening hours.
names:
  celery: céleri
  crustaceans: crustacés
  eggs: œufs
  fish: poisson
  gluten: gluten
  lupin: lupin
  milk: lait
  molluscs: mollusques
  mustard: moutarde
  peanuts: arachides
  sesame: sésame
  soya: soja
  sulphites: sulfites
  tree nuts: fruits à coque
  pork: porc
  alcohol: alcool
  beef: bœuf
  lamb: agneau
  chicken: poulet
  gelatine: gélatine
  Hanafi: hanafite
  Maliki: malikite
  Shafi'i: chaféite
  Hanbali: hanbalite
  Ja'fari: jafarite
  placed: en attente
  accepted: acceptée
  ready: prête
  out for delivery: en livraison
  completed: terminée
  rejected: refusée
  cancelled: annulée
  expired: expirée
  awaiting payment: en attente de paiement
  abandoned: abandonnée
  "off": fermé
  PH: jours fériés

# As in restaurant/diet/data/explanations.yml.
explanations:
  knowledge: "{why}"
  school: "{why}. J'ai suivi l'école {school}"
  evidence: "{why}. Je me fie au dossier du restaurant"
  strictness: "{why}. Vous m'avez demandé d'être plus strict"
  leniency: "{why}. Vous m'avez demandé d'être souple"
  more_names: "et {count} de plus"

# The `why` of each kind in restaurant/diet/data/kinds.yml.
halal_reasons:
  plant: "d'origine végétale ou minérale, ou issu d'une fermentation"
  plain_dish: "habituellement sans viande ni alcool"
  prepared: "fait d'ingrédients licites, d'après son nom"
  soft_drink: "une boisson sans alcool, quoi qu'en dise son nom"
  additive: "d'origine végétale, minérale ou synthétique"
  dairy: "lait d'un animal licite, qui ne demande aucun abattage"
  egg: "l'œuf d'un oiseau licite"
  honey: "produit par les abeilles, et licite"
  fish: "issu du poisson, qui ne demande aucun abattage"
  locust: "le seul insecte unanimement reconnu licite"
  vegetarian_cheese: "caillé sans présure animale"
  plant_rennet: "ne provient pas d'un animal"
  claimed: "présenté comme certifié halal, ce que le vendeur affirme et qui n'a pas été vérifié"
  claimed_product: "présenté comme certifié halal, ce que le vendeur affirme et qui n'a pas été vérifié"
  explained: "précisé sur l'étiquette"
  pork: "issu du porc"
  cured_pork: "du porc, sauf si une autre viande est nommée"
  pork_dish: "préparé avec du porc"
  blood: "du sang, ou préparé avec du sang"
  forbidden_animal: "issu d'un animal exclu par les normes halal, comme un prédateur, un nuisible ou un amphibien"
  not_slaughtered: "décrit comme non abattu selon le rite halal"
  alcohol: "une boisson enivrante"
  cocktail: "une boisson alcoolisée"
  drink_name: "le nom d'une boisson alcoolisée"
  alcohol_dish: "préparé avec du vin, de la bière ou un spiritueux"
  intoxicant: "une substance enivrante"
  meat: "issu d'un animal licite, mais halal seulement s'il est abattu selon le rite"
  meat_dish: "habituellement à base de viande, qui n'est halal que si l'abattage est conforme"
  processed_meat: "pas du porc, mais halal seulement si l'abattage et le boyau le sont"
  unnamed_meat: "l'animal et son abattage ne sont pas précisés"
  unnamed_cut: "l'animal et son abattage ne sont pas précisés"
  usually_pork: "souvent à base de porc, et la viande n'est pas précisée"
  called_halal: "dit halal, mais aucun certificat n'est cité"
  contested_slaughter: "les certificateurs divergent sur l'étourdissement, l'abattage mécanique et l'abattage par des non-musulmans"
  gelatine: "tiré de peau et d'os, souvent de porc, et son origine n'est pas précisée"
  animal_fat: "peut être d'origine animale, et son origine n'est pas précisée"
  stock: "souvent à base de viande ou d'os, et son origine n'est pas précisée"
  meat_flavour: "peut provenir ou non de la viande dont il a le goût"
  prawn: "les écoles divergent : licite pour les malikites, chaféites, hanbalites et jafarites, tandis que les hanafites sont partagés"
  shellfish: "les écoles divergent : licite pour les malikites, chaféites et hanbalites, mais pas pour les hanafites ni les jafarites"
  scaleless_fish: "les écoles divergent : les écoles sunnites l'autorisent en général, mais les jafarites ne mangent que des poissons à écailles"
  disputed_animal: "les écoles divergent sur la licéité de cet animal"
  carmine: "un colorant rouge tiré de la cochenille ; les certificateurs divergent, et les hanafites le rejettent en général"
  insect: "un insecte ; la plupart des écoles les rejettent, mais les malikites en autorisent certains"
  secretion: "sécrété par un animal et souvent dissous dans l'alcool ; les certificateurs divergent"
  cheese: "peut contenir de la présure animale, sur laquelle écoles et certificateurs divergent"
  rennet: "contient de la présure de veau ; les écoles divergent si l'animal n'a pas été abattu selon le rite"
  unnamed_rennet: "peut être animale ou microbienne, et les écoles divergent sur la présure animale"
  wine_vinegar: "les écoles divergent : les hanafites acceptent le vin devenu vinaigre, mais pas les chaféites ni les hanbalites si c'est intentionnel"
  spirit_vinegar: "issu d'alcool distillé ; largement accepté, mais certains l'assimilent au vinaigre de vin"
  extract: "contient en général un peu d'alcool, et les certificateurs divergent sur la quantité admise"
  dealcoholised: "imite une boisson alcoolisée et peut en garder des traces ; les certificateurs divergent"
  drink_flavour: "peut être fait avec la boisson dont il a le goût ; les certificateurs divergent"
  either_source: "peut être d'origine végétale ou animale, et son origine n'est pas précisée"
  animal_additive: "issu d'animaux dont l'espèce et l'abattage ne sont pas précisés"
  flavouring: "peut contenir des extraits animaux ou de l'alcool, et son origine n'est pas précisée"
  unnamed_additive: "l'étiquette ne dit pas lequel"
  often_gelatine: "souvent gélifié avec de la gélatine"
  often_alcohol: "souvent, mais pas toujours, préparé avec de l'alcool"
  often_lard: "souvent préparé avec du saindoux, du porc ou du bouillon de viande"
  often_shellfish: "souvent préparé avec de la pâte de crevette, de la sauce d'huître ou de la viande"
  often_carmine: "souvent coloré au carmin, qui est tiré d'insectes"
  fermented: "cela peut produire de l'alcool, dont le degré n'est pas précisé"
  cheese_dish: "contient en général du fromage, dont la présure divise écoles et certificateurs"
  varies: "les recettes varient, et ses ingrédients ne sont pas indiqués"
  form: "sa composition n'est pas précisée"
  something_added: "avec quoi, ce n'est pas précisé"
  something_treated: "l'aliment ainsi traité n'est pas nommé, et c'est souvent de la viande"
  mixed_category: "cette partie de la carte comprend du porc ou de l'alcool, et rien n'indique que cet article fasse exception"
  disclaimed: "le texte le dit lui-même : il peut contenir plus que ce qu'il cite"
  trace: "interdit, et l'étiquette dit qu'il peut y en avoir"
  unknown: "un ingrédient que je ne connais pas, et que je ne peux donc pas garantir"
  unlisted: "aucune liste d'ingrédients n'est enregistrée"
  nothing: "aucun ingrédient n'est nommé"
  shared_fryer: "les friteuses servent aussi à des aliments dont on ne sait pas s'ils sont halal"
