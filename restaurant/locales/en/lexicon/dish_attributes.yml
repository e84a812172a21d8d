# Words to look for in the text of a menu's dishes. A request names a family with a `food` cue of
# grammar/recommendation_cues.yml.

fish: fish seafood salmon tuna cod haddock bass bream trout mackerel sardine tilapia hake anchovy
  machli
seafood: seafood fish prawn shrimp crab lobster squid calamari mussel clam scallop octopus salmon
  tuna cod haddock bass
meat: meat chicken lamb beef mutton goat pork duck turkey veal steak mince keema gosht bacon ham
  sausage
pastry: pastry croissant danish muffin scone cake brownie doughnut donut bakery tart baklava
caffeine: coffee espresso latte cappuccino americano mocha macchiato cortado tea chai matcha cola
  coke pepsi energy chocolate cocoa
heavy: fried fries battered creamy cream butter pastry cake burger syrup cola
alcohol: alcohol beer lager ale wine cider cocktail vodka gin rum whisky liqueur prosecco

hot_drink: hot tea coffee chai latte cappuccino espresso americano mocha macchiato cocoa
cold_drink: cold iced ice frozen frappe frappuccino shake milkshake bubble
for_children: kid child children junior
mild_option: mild
