# Appended to en/lexicon/dish_attributes.yml.

fish: fisch lachs thunfisch kabeljau forelle dorade sardelle seelachs
seafood: fisch meeresfrüchte garnele krabbe tintenfisch muschel lachs thunfisch scampi
meat: fleisch hähnchen huhn lamm rind kalb pute ente schwein hack wurst schinken speck sucuk salami
pastry: gebäck kuchen torte börek strudel
caffeine: kaffee tee schokolade kakao spezi
heavy: frittiert paniert pommes sahne kuchen sirup
alcohol: alkohol bier wein sekt radler schnaps likör
hot_drink: heiß tee kaffee kakao mokka
cold_drink: kalt eis gekühlt schorle
for_children: kind kinder
