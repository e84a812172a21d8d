# Where the rulings in kinds.yml come from. Which foods belong to a kind is general culinary
# knowledge. All of it is model-written, and no scholar has reviewed it.
codex:
  title: Codex Alimentarius, General Guidelines for Use of the Term "Halal" (CAC/GL 24-1997)
  url: http://www.halalfoundation.org/guidelineHal.htm
e_numbers:
  title: IFANCA, a list of questionable E-numbers
  url: https://ifanca.org/resources/list-of-some-questionable-e-numbers-to-be-aware-of/
seafood:
  title: Darul Ifta Birmingham, Seafood in the four madhabs
  url: https://daruliftabirmingham.co.uk/home/seafood-in-the-four-madhab
prawns:
  title: Halal.Wiki, Seafood
  url: https://www.halalcheck.net/en/wiki/Seafood
jafari:
  title: "'Aalim Network, on seafood in the Ja'fari school"
  url: https://www.al-islam.org/organizations/AalimNetwork/msg00283.html
carmine:
  title: SeekersGuidance, answers on cochineal
  url: https://seekersguidance.org/tag/cochineal/
rennet:
  title: Salman al-Awdah, Cheese with animal rennet
  url: https://www.central-mosque.com/fiqh/cheese.htm
vinegar:
  title: The schools' rulings on wine vinegar, after Ibn Rushd
  url: https://caiz-mi.com/?p=1608
alcohol:
  title: Islamic Religious Council of Singapore, fatwa on ethanol in flavourings
  url: https://www.muis.gov.sg/officeofthemufti/Fatwa/English-Ethanol
gelatine:
  title: Mufti Muhammed Saeed Motara, on gelatine from animals not slaughtered as required
  url: https://www.iftadua.co.za/gelatin-sourced-from-animals-not-slaughtered-in-an-islamic-manner/13380/
stunning:
  title: Fuseini, Wotton, Hadley and Knowles, Animal Welfare 26 (2017), on modern slaughter methods
  url: https://doi.org/10.7120/09627286.26.3.301

# Consulted for the French and German vocabulary in languages/. They give no rulings.
allergen_names:
  title: Open Food Facts, taxonomy of allergens
  url: https://github.com/openfoodfacts/openfoodfacts-server/blob/0022b783abd775b13dc20ee7001f6b36141b73c2/taxonomies/allergens.txt
additive_classes:
  title: Open Food Facts, taxonomy of additive classes
  url: https://github.com/openfoodfacts/openfoodfacts-server/blob/00e7703774beb5839ac0c65cc16aa3ab6f95ae19/taxonomies/additives_classes.txt
processing_words:
  title: Open Food Facts, taxonomy of ingredient processing
  url: https://github.com/openfoodfacts/openfoodfacts-server/blob/008ef4dea486bc39bbc40b1a76ffbe1ebdce8fcd/taxonomies/ingredients_processing.txt
