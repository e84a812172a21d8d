# Words to look for in the text of a menu's dishes.

fish: ikan lele gurame nila bandeng tongkol teri kakap tenggiri
seafood: ikan lele gurame udang cumi kepiting kerang
meat: daging ayam sapi kambing bebek iga buntut bakso rendang sosis
pastry: kue roti bolu martabak
caffeine: kopi teh cokelat coklat
heavy: goreng santan
alcohol: alkohol bir arak

hot_drink: panas hangat kopi wedang bandrek
cold_drink: es dingin jus
for_children: anak
mild_option: tidak
