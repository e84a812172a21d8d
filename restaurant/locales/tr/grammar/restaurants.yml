# How customers name a restaurant.

switch_request: ^ (lütfen|/'\w+/|restoran*|geç*|değiştir*|sipariş|ver*|istiyorum|/,/)~6 $
possessive: "/'\\w+/"
generic_word: restoran|restoranı|lokanta|lokantası|mutfağı|evi|salonu|helal|<en>
