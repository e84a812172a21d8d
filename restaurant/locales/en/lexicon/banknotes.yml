# Words that name an amount of money, with its value in the menu's currency.

fiver: 5
tenner: 10
