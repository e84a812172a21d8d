# Words that name an amount of money, with its value in the menu's currency.

fünfer: 5
zehner: 10
zwanni: 20
