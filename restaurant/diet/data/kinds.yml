# How each kind of food is judged. The foods themselves are in terms/.
#
#   verdict      without a school or a restaurant's evidence
#   origin       for vegetarians and vegans: plant, meatless, animal_product, uncertain or flesh
#   why          completes a sentence that starts with the food's name and a colon
#   sources      keys in sources.yml
#   schools      the verdict reported to a follower of that school; no certificate changes it
#   disputed     authorities differ: that is always said, and a strict customer avoids it
#   tolerated    many certifiers accept it, and so does a lenient customer
#   slaughtered  it stands or falls with the slaughter
#   guess        it rests on the usual recipe, so a dish's own list of ingredients replaces it
#   beyond_evidence  a restaurant's certificate does not settle it
#   lends        the role that it plays for the next food, as "turkey" does in "turkey ham"
#   holds        what it has without naming it: pork, alcohol or any_meat
#   becomes      the kind that it turns into beside a word with that role; the first that fits.
#                "before_fish" is for a food that comes before one with the role "fish"

# Lawful
plant:
  {verdict: halal, origin: plant, why: "from a plant, a mineral or fermentation", sources: [codex], lends: food}
plain_dish:
  {verdict: halal, origin: meatless, guess: true, why: usually made without meat or alcohol,
   sources: [codex], lends: food, becomes: {vegan: plant}}
prepared:
  {verdict: halal, origin: meatless, guess: true, why: named as made from lawful ingredients,
   sources: [codex], becomes: {vegan: plant}}
soft_drink:
  {verdict: halal, origin: plant, why: "a soft drink, whatever its name suggests", sources: [codex]}
additive:
  {verdict: halal, origin: plant, why: "made from plants or minerals, or synthetically", sources: [e_numbers], lends: additive}
dairy:
  {verdict: halal, origin: animal_product, why: "milk of a lawful animal, which needs no slaughter",
   sources: [codex], lends: food, becomes: {vegan: plant, dairy_free: plant}}
egg:
  {verdict: halal, origin: animal_product, why: the egg of a lawful bird, sources: [codex], lends: food, becomes: {vegan: plant}}
honey:
  {verdict: halal, origin: animal_product, why: made by bees and lawful, sources: [codex], lends: food, becomes: {vegan: plant}}
fish:
  {verdict: halal, origin: flesh, why: "from fish, which needs no slaughter", sources: [seafood], lends: fish,
   becomes: {vegan: plant, vegetarian: prepared}}
locust:
  {verdict: halal, origin: flesh, why: the one insect that is agreed to be lawful, sources: [seafood]}
vegetarian_cheese:
  {verdict: halal, origin: animal_product, why: set without animal rennet, sources: [rennet], lends: food, becomes: {vegan: plant}}
plant_rennet:
  {verdict: halal, origin: plant, why: not taken from an animal, sources: [rennet], lends: rennet}
claimed:
  {verdict: halal, origin: flesh, slaughtered: true, sources: [codex], lends: meat,
   why: "described as halal-certified, which is the seller's claim and has not been checked",
   becomes: {contested: contested_slaughter}}
claimed_product:
  {verdict: halal, origin: uncertain, sources: [codex],
   why: "described as halal-certified, which is the seller's claim and has not been checked"}
explained: # A word such as "emulsifier", once the label has said which. It is never reported.
  {verdict: halal, origin: plant, why: named on the label}

# Forbidden
pork:
  {verdict: haram, origin: flesh, why: from the pig, sources: [codex], lends: pork,
   becomes: {vegan: plant, vegetarian: prepared, before_flavour: meat_flavour, maybe: trace}}
cured_pork:
  {verdict: haram, origin: flesh, why: pork unless another meat is named, sources: [codex], lends: pork,
   becomes: {vegan: plant, vegetarian: prepared, meat: processed_meat, certified: usually_pork,
             called_halal: usually_pork, before_flavour: meat_flavour, maybe: trace}}
pork_dish:
  {verdict: haram, origin: flesh, guess: true, why: made with pork, sources: [codex], holds: pork,
   becomes: {vegan: plant, vegetarian: prepared, meat: usually_pork, fish: usually_pork,
             certified: usually_pork, called_halal: usually_pork}}
blood:
  {verdict: haram, origin: flesh, why: blood or made with it, sources: [codex], becomes: {vegan: plant, vegetarian: prepared, maybe: trace}}
forbidden_animal:
  {verdict: haram, origin: flesh, sources: [codex],
   why: "from an animal that Halal standards exclude, such as a predator, a pest or an amphibian"}
not_slaughtered:
  {verdict: haram, origin: flesh, why: described as not slaughtered in the Halal way, sources: [codex]}
alcohol:
  {verdict: haram, origin: meatless, why: an intoxicating drink, sources: [codex, alcohol], lends: alcohol,
   becomes: {alcohol_free: dealcoholised, before_flavour: drink_flavour, before_vinegar: wine_vinegar, maybe: trace}}
cocktail:
  {verdict: haram, origin: meatless, guess: true, why: an alcoholic drink, sources: [codex], holds: alcohol,
   becomes: {alcohol_free: plain_dish, before_flavour: drink_flavour}}
drink_name: # A brand or cocktail that also names other things: "Corona", but "corona beans".
  {verdict: haram, origin: meatless, guess: true, why: the name of an alcoholic drink, sources: [codex], holds: alcohol,
   becomes: {alcohol_free: dealcoholised, before_dish: unknown}}
alcohol_dish:
  {verdict: haram, origin: uncertain, guess: true, why: "made with wine, beer or spirits", sources: [codex, alcohol], holds: alcohol,
   becomes: {alcohol_free: varies}}
intoxicant:
  {verdict: haram, origin: plant, why: an intoxicant, sources: [codex]}

# It depends on the slaughter
meat: &meat
  {verdict: doubtful, origin: flesh, slaughtered: true, sources: [codex], lends: meat,
   why: "from a lawful animal, but halal only if slaughtered as required",
   becomes:
     {vegan: plant, vegetarian: prepared, not_halal: not_slaughtered, contested: contested_slaughter,
      certified: claimed, called_halal: called_halal, before_flavour: meat_flavour}}
meat_dish:
  {<<: *meat, guess: true, lends: "", holds: any_meat, why: "usually made with meat, which is halal only if slaughtered as required",
   becomes: {vegan: plant, vegetarian: prepared, vegetable: prepared, meat: meat, fish: fish, certified: claimed}}
processed_meat:
  {<<: *meat, why: "not pork, but halal only if the slaughter and any casing are"}
unnamed_meat:
  {<<: *meat, lends: "", holds: any_meat, why: "the animal and its slaughter are not stated",
   becomes: {vegan: plant, vegetarian: prepared, not_halal: not_slaughtered, meat: meat, fish: fish, certified: claimed}}
unnamed_cut: # Words such as "fillet", which also describe things that are not meat.
  {<<: *meat, origin: uncertain, guess: true, lends: "", why: "the animal and its slaughter are not stated",
   becomes: {vegan: plant, vegetarian: prepared, meat: meat, fish: fish, shellfish: explained, pork: explained,
             before_meat: explained, before_fish: explained, before_shellfish: explained, certified: claimed}}
usually_pork:
  {<<: *meat, guess: true, lends: "", holds: any_meat, why: "often made with pork, and the meat is not named",
   becomes: {vegan: plant, vegetarian: prepared, meat: processed_meat, pork: explained}}
called_halal:
  {<<: *meat, tolerated: true, why: "called halal, but with no certificate named",
   becomes: {contested: contested_slaughter}}
contested_slaughter:
  {<<: *meat, disputed: true, sources: [stunning], becomes: {},
   why: "certifiers differ over stunning, machine slaughter and slaughter by non-Muslims"}
gelatine:
  {verdict: doubtful, origin: flesh, sources: [gelatine], holds: any_meat,
   why: "made from skin and bones, often of pigs, and its source is not stated",
   becomes: {vegan: plant, vegetarian: plant, plant: plant, vegetable: plant, fish: fish, meat: meat, certified: claimed, pork: pork,
             before_of_plants: plant}}
animal_fat:
  {verdict: doubtful, origin: uncertain, sources: [e_numbers], why: "can be of animal origin, and its source is not stated",
   becomes: {vegan: plant, vegetarian: prepared, plant: plant, crop: plant, vegetable: plant, fish: fish, meat: meat,
             pork: explained, before_of_plants: plant, certified: claimed_product}}
stock:
  {verdict: doubtful, origin: uncertain, sources: [codex], why: "often made from meat or bones, and its source is not stated",
   becomes: {vegan: plant, vegetarian: prepared, fish: fish, meat: meat, pork: explained, certified: claimed_product}}
meat_flavour:
  {verdict: doubtful, origin: uncertain, sources: [e_numbers], why: may or may not be made from the meat that it tastes of}

# Schools or certifiers differ
prawn:
  {verdict: doubtful, origin: flesh, disputed: true, tolerated: true, sources: [seafood, prawns, jafari], lends: shellfish,
   why: "schools differ: lawful for Malikis, Shafi'is, Hanbalis and Ja'faris, while Hanafi scholars are divided",
   schools: {Hanafi: doubtful, Maliki: halal, Shafi'i: halal, Hanbali: halal, Ja'fari: halal},
   becomes: {vegan: plant, vegetarian: prepared}}
shellfish:
  {verdict: doubtful, origin: flesh, disputed: true, sources: [seafood, prawns, jafari], lends: shellfish,
   why: "schools differ: lawful for Malikis, Shafi'is and Hanbalis, but not for Hanafis or Ja'faris",
   schools: {Hanafi: haram, Maliki: halal, Shafi'i: halal, Hanbali: halal, Ja'fari: haram},
   becomes: {vegan: plant, vegetarian: prepared}}
scaleless_fish:
  {verdict: doubtful, origin: flesh, disputed: true, tolerated: true, sources: [seafood, jafari], lends: fish,
   why: "schools differ: Sunni schools generally allow it, while Ja'faris eat only fish with scales",
   schools: {Hanafi: halal, Maliki: halal, Shafi'i: halal, Hanbali: halal, Ja'fari: haram}}
disputed_animal:
  {verdict: doubtful, origin: flesh, disputed: true, sources: [codex], why: schools differ over whether this animal may be eaten}
carmine:
  {verdict: doubtful, origin: flesh, disputed: true, tolerated: true, sources: [carmine], lends: additive, schools: {Hanafi: haram},
   why: "a red dye from cochineal insects; certifiers differ, and Hanafi scholars generally reject it"}
insect:
  {verdict: doubtful, origin: flesh, disputed: true, sources: [carmine], schools: {Hanafi: haram},
   why: "an insect; most schools reject these, while Malikis allow some"}
secretion:
  {verdict: doubtful, origin: animal_product, disputed: true, tolerated: true, sources: [e_numbers], lends: additive,
   why: "secreted by an animal and often dissolved in alcohol; certifiers differ"}
cheese:
  {verdict: doubtful, origin: animal_product, disputed: true, tolerated: true, sources: [rennet], lends: food,
   why: "may be made with animal rennet, over which schools and certifiers differ",
   becomes: {vegan: plant, dairy_free: prepared, vegetarian: vegetarian_cheese, rennet: vegetarian_cheese, certified: claimed_product}}
rennet:
  {verdict: doubtful, origin: flesh, disputed: true, tolerated: true, sources: [rennet],
   why: "involves rennet from a calf's stomach; schools differ when the animal was not slaughtered as required",
   becomes: {vegan: plant, vegetarian: vegetarian_cheese, certified: claimed_product}}
unnamed_rennet:
  {verdict: doubtful, origin: uncertain, disputed: true, tolerated: true, sources: [rennet],
   why: "can be animal or microbial, and schools differ over animal rennet",
   becomes: {vegan: plant_rennet, vegetarian: plant_rennet, plant: plant_rennet, vegetable: plant_rennet, meat: rennet,
             before_of_plants: plant_rennet, certified: claimed_product}}
wine_vinegar:
  {verdict: doubtful, origin: plant, disputed: true, tolerated: true, sources: [vinegar],
   why: "schools differ: Hanafis accept wine that has turned to vinegar, but Shafi'is and Hanbalis not if that was done on purpose",
   schools: {Hanafi: halal, Shafi'i: haram, Hanbali: haram}, becomes: {certified: claimed_product}}
spirit_vinegar:
  {verdict: doubtful, origin: plant, disputed: true, tolerated: true, sources: [vinegar], schools: {Hanafi: halal},
   why: "made from distilled alcohol; widely accepted, though some treat it like wine vinegar"}
extract:
  {verdict: doubtful, origin: plant, disputed: true, tolerated: true, sources: [alcohol],
   why: "usually holds a little alcohol, and certifiers differ over how much is allowed",
   becomes: {alcohol_free: plant, certified: claimed_product}}
dealcoholised:
  {verdict: doubtful, origin: meatless, disputed: true, sources: [alcohol],
   why: "imitates an alcoholic drink and may keep a trace of it; certifiers differ"}
drink_flavour:
  {verdict: doubtful, origin: plant, disputed: true, sources: [alcohol],
   why: "may be made with the drink that it tastes of; certifiers differ"}

# It depends on the source or the recipe
either_source:
  {verdict: doubtful, origin: uncertain, sources: [e_numbers], lends: additive,
   why: "can be made from plants or from animals, and its source is not stated",
   becomes: {vegan: additive, vegetarian: prepared, plant: additive, crop: additive, vegetable: additive, fish: fish, egg: egg,
             before_of_plants: additive, certified: claimed_product}}
animal_additive:
  {verdict: doubtful, origin: flesh, sources: [e_numbers], lends: additive,
   why: "made from animals whose kind and slaughter are not stated", becomes: {fish: fish, certified: claimed_product}}
flavouring:
  {verdict: doubtful, origin: uncertain, tolerated: true, sources: [e_numbers, alcohol], lends: flavour,
   why: "can hold animal extracts or alcohol, and its source is not stated", becomes: {certified: claimed_product}}
unnamed_additive:
  {verdict: doubtful, origin: uncertain, sources: [e_numbers], why: the label does not say which one,
   becomes: {additive: explained, before_additive: explained, vegan: additive, plant: additive, crop: additive, vegetable: additive}}
often_gelatine:
  {verdict: doubtful, origin: uncertain, guess: true, sources: [gelatine], why: often set with gelatine,
   becomes: {vegan: plant, vegetarian: prepared, certified: claimed_product}}
often_alcohol:
  {verdict: doubtful, origin: uncertain, guess: true, sources: [alcohol], why: "often, though not always, made with alcohol",
   becomes: {certified: claimed_product}}
often_lard:
  {verdict: doubtful, origin: uncertain, guess: true, sources: [codex], why: "often made with lard, pork or meat stock", holds: any_meat,
   becomes: {vegan: plant, vegetarian: prepared}}
often_shellfish:
  {verdict: doubtful, origin: uncertain, guess: true, sources: [seafood],
   why: "often made with shrimp paste, oyster sauce or meat", becomes: {vegan: plant, certified: claimed_product}}
often_carmine:
  {verdict: doubtful, origin: uncertain, guess: true, sources: [carmine], why: "often coloured with carmine, which is made from insects",
   becomes: {vegan: plant, certified: claimed_product}}
fermented:
  {verdict: doubtful, origin: plant, sources: [alcohol], why: "that can make alcohol, and the strength is not stated"}
cheese_dish:
  {verdict: doubtful, origin: animal_product, guess: true, disputed: true, tolerated: true, sources: [rennet],
   why: "usually has cheese, and schools and certifiers differ over its rennet", becomes: {vegan: plant, certified: claimed_product}}
varies:
  {verdict: doubtful, origin: uncertain, guess: true, why: "recipes vary, and its ingredients are not given",
   becomes: {vegan: plant, vegetarian: prepared, vegetable: prepared, meat: meat_dish, certified: claimed_product}}
form: # Words such as "sauce" and "salad", which are whatever the food before them is.
  {verdict: doubtful, origin: uncertain, guess: true, why: what it is made of is not stated,
   becomes: {vegan: plant, vegetarian: prepared, plant: prepared, crop: prepared, vegetable: prepared, food: prepared, egg: prepared,
             fish: explained, shellfish: explained, meat: explained, pork: explained, alcohol: explained}}
something_added: # Words such as "stuffed", which speak of an ingredient without naming it.
  {verdict: doubtful, origin: uncertain, guess: true, why: with what is not stated,
   becomes: {vegan: plant, vegetarian: prepared, certified: claimed_product}}
something_treated: # As in a label that starts "Cured with: water, salt".
  {verdict: doubtful, origin: uncertain, guess: true, why: "the food that this was done to is not named, and is often meat"}
mixed_category:
  {verdict: doubtful, origin: uncertain, beyond_evidence: true, sources: [codex],
   why: "this part of the menu includes pork or alcohol, and nothing on record sets this item apart"}
disclaimed:
  {verdict: doubtful, origin: uncertain, why: "the text says so itself, so it may hold more than it names"}
trace:
  {verdict: doubtful, origin: uncertain, sources: [codex], why: "forbidden, and the label says that it may be present"}

# Not on record
unknown:
  {verdict: doubtful, origin: uncertain, guess: true, why: "not an ingredient that I know, so I can't vouch for it"}
unlisted:
  {verdict: doubtful, origin: uncertain, guess: true, slaughtered: true, why: no list of ingredients is on record}
nothing:
  {verdict: doubtful, origin: uncertain, why: no ingredient is named}
shared_fryer:
  {verdict: doubtful, origin: uncertain, sources: [codex], why: the fryers are shared with food that is not known to be halal}
