fish: poisson saumon thon cabillaud colin dorade sardine anchois merlu truite
seafood: poisson crevette gambas crabe homard calamar moule poulpe saumon thon cabillaud
meat: viande poulet agneau bœuf mouton veau dinde canard porc jambon merguez kefta saucisse lardon
pastry: pâtisserie viennoiserie gâteau tarte beignet
caffeine: café thé coca chocolat
heavy: frit frites pané crème beurre gâteau
alcohol: alcool bière vin cidre rhum
hot_drink: chaud thé café infusion
cold_drink: froid glacé frais
for_children: enfant
mild_option: doux douce
