# Words that are looked for in a menu's own names and descriptions.

# A description with one of these states how spicy the dish is.
heat: mild medium hot spicy spice heat fiery
# An option with one of these chooses how spicy the dish is.
heat_option: mild spicy
# A name or description with one of these states how large the dish is.
portion: serves feeds share sharing dozen whole half
# Foods that cover every ingredient with the allergen of the same name: cod is fish.
allergen_family: fish

# In a list of dish names that staff type.
list_separator: and & , ;
list_filler: today tonight now please more
