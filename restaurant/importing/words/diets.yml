# Diet tags, their abbreviations, and schema.org's names for them.
vegan: vegan, vg, ve, vgn, vegano, vegana, végan, VeganDiet
vegetarian: vegetarian, v, veggie, vegetarisch, vegetariano, vegetariana, végétarien, VegetarianDiet
gluten_free: gluten free, gf, glutenfrei, sin gluten, sans gluten, senza glutine, GlutenFreeDiet
dairy_free: dairy free, df
nut_free: nut free, nf
