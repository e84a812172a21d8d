heat: doux épicé piquant pimenté relevé
heat_option: doux épicé piquant
portion: personnes partager douzaine entier demi
allergen_family: poisson
list_separator: et
list_filler: aujourd'hui soir svp plus
