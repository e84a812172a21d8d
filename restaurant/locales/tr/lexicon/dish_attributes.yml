# Words to look for in the text of a menu's dishes.

fish: balık hamsi levrek çipura somon palamut uskumru alabalık
seafood: balık hamsi levrek çipura somon karides kalamar midye ahtapot
meat: et tavuk kuzu dana kıyma köfte sucuk pastırma ciğer döner kebap kuşbaşı hindi
pastry: börek poğaça simit kek pasta baklava
caffeine: kahve çay kola çikolata
heavy: kızartma kaymak tereyağı şerbet
alcohol: alkol bira şarap rakı

hot_drink: sıcak çay kahve salep
cold_drink: soğuk buzlu ayran limonata şalgam
for_children: çocuk
mild_option: acısız
