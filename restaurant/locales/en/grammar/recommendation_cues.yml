# How customers ask for a suggestion. A rule's name is a cue, followed by its values.
# The longest phrase wins. Every number in a message is read as 0, and every price as ¤.

_number: "0"
_money: ¤

# What is being asked for
mode usual: |
  usual|usuals|usually|regular order|my regular
  my (favourite|favourites|favorite|favorites|go to)
  (normally|always) (have|get|order|eat)
mode new: |
  new
  (never|not|havent) (had|tried|ordered)
  untried|dont usually|dont normally|not my usual
  (other than|apart from|instead of|bored of|tired of) my usual
mode different: |
  different|surprise|adventurous|unusual|for a change|a change|mix it up|branch out|comfort zone
  alternative|alternatives
mode popular: |
  popular
  (best|top) (seller|sellers|selling)
  bestseller|bestsellers|most ordered
  (people|others|everyone|everybody|customers) (like|love|order|get|orders|gets|usually order|usually get)
  crowd pleaser|trending|sells
more: |
  else|more|others|other|another|next
  none of (those|these|them)
  not (those|these|them)
  try again|different ones
among: |
  which (<_number>|ones|is|are|would you|do you|should i)
  (of|from|between|out of) (these|those|them|the <_number>)
new_request: recommend|recommendation|recommendations|suggest|what should|whats good|what is good
similar: |
  like|liked|love|loved|enjoyed|similar|resembling|reminds me of|close to|along the lines of
  in the style of
  same (sort|kind) of
pairing: |
  (go|goes|pair|pairs|work|works) (with|well with|best with|nicely with)
  good with|nice with|best with
  (have|get|eat|order|add) with
  pairing|pair|alongside|accompany|accompaniment|complement|complements
  with (this|that|it|these|those|them|my|the)
  wash it down
preference: |
  i (like|love|prefer|enjoy)
  i really (like|love|enjoy)
  im into|im a fan of|my taste is|tooth

# Conjunctions and negation
not: |
  (dont|do not|never) (recommend|suggest)
  not|no|nothing|without|never|dont|doesnt|isnt|arent|cant|didnt|too|less|avoid|except|hate|hated
  dislike|non|anything but
  (other than|apart from|instead of|rather than)
  (bored|tired|sick) of
  (dont|didnt|doesnt|do not|did not|does not) (like|love|enjoy)
or: or|nor
and: and
stop: but|though|just|maybe|so
free: free
ignored: |
  (under|below|less than|within|about|around) <_number> (minutes|mins|min|g|mg|grams)
  (id|would|wed|feel|feeling) like
  (id|would) love
  (dont|do not) (know|mind|care)
  not sure|no idea
  (cant|cannot) decide
  why not|no thanks|each other
  per (person|head)|a head|pp|apiece
  <_number> (minutes|mins|min|g|mg|grams|pm|am)
  new here|im new|am new|food|dish|dishes|meal|meals|option|options|special|hot food|hot meal
  side of the menu

# Tastes
taste sweet: sweet|sweeter|sweetest|sugary|sugar
taste salty: salty|saltier|saltiest
taste sour: sour|sourer|tangy|tangier|zesty|citrusy|acidic|sharp|zingy
taste bitter: bitter
taste umami: umami|meaty
taste astringent: astringent|tannic
taste salty umami: savoury|savory
spicy: spicy|spicey|spicier|spiciest|spice|hot|hotter|hottest|fiery|heat|kick|chilli|chili
mild: mild|milder|mildest|plain|gentle|bland

# Meals and courses
meal breakfast: breakfast|brunch|brekkie|morning|suhoor|sehri
meal lunch: lunch|lunchtime|midday
meal dinner: dinner|dinnertime|supper|tonight|evening|iftar|for tea
meal snack: snack|snacks|nibble|nibbles|peckish|munchies|quick bite|teatime
course main: |
  main|mains
  main (course|dish|meal)
  filling|hearty|substantial|starving
course starter: starter|starters|appetiser|appetisers|appetizer|appetizers|to start
course side: side|sides|side dish
course dessert: dessert|desserts|desert|pudding|puddings|afters|sweets|to finish
course drink: drink|drinks|beverage|beverages|thirsty|soft drink|refreshing
temperature cold: |
  (cold|iced|cool|chilled) (drink|drinks)
  something cold to drink
temperature hot: |
  (hot|warm) (drink|drinks)
  something (hot|warm) to drink
caffeine: caffeine|caffeinated
light: light|lighter
light healthy: healthy|healthier|healthiest|nutritious

# Diets, for this query only
diet vegetarian: |
  vegetarian|vegetarians|veggie|veg|meatless|meat free
  (no|without|without any) meat
diet vegan: vegan|vegans|plant based
diet halal_only: halal

# Nutrients. One that is named alone takes the direction that most people want.
high: high|higher|highest|most|rich|lots of|plenty of|loads of|packed|full of
low: low|lower|lowest|least|little|reduced|light on|watching
nutrient protein_g: protein|proteins
nutrient fat_g: fat|fats|fatty|greasy|oily|lean
nutrient saturated_fat_g: |
  saturated|saturates
  (saturated|sat) (fat|fats)
nutrient carbohydrate_g: carb|carbs|carbohydrate|carbohydrates|keto
nutrient cholesterol_mg: cholesterol
nutrient sodium_mg: sodium|salt
nutrient calories: |
  calorie|calories|kcal|cal
  (<_number>|under <_number>|below <_number>|less than <_number>) (calories|kcal|cal|cals)

# Budget
cheap: |
  cheap|cheapest|inexpensive|affordable|bargain|good value|best value|on a budget|tight budget
  broke|least (expensive|pricey|costly)|lowest (price|priced|cost)|costs the least
  not (expensive|pricey)
  (not|nothing) too (expensive|pricey|dear)
  budget friendly
expensive: most (expensive|pricey|costly)|dearest|priciest|highest (price|priced)|costs the most
cheaper: |
  cheaper|less expensive
  too (expensive|pricey|dear)
under: (under|below|less than|cheaper than) (<_number>|<_money>)
budget: |
  <_money>
  (budget|budget is|budget of|max|maximum|at most|up to|within|around|about|spend|got|only have|i have|we have) (<_number>|<_money>)
  (no|not|nothing) (more than|over|above) (<_number>|<_money>)
  (<_number>|<_money>) (budget|max|tops|or less|or under|to spend)
for: for <_number>
children: |
  kid|kids|child|children|childrens|toddler|toddlers
  little (<_number>|ones)
  fussy|picky
  (<_number>|for <_number>) (year|yr|years) old
  <_number> year olds
  <_number> yo

# Words for a family of foods in lexicon/dish_attributes.yml
food fish: fish
food seafood: seafood
food meat: meat|non veg
food pastry: pastry|pastries|baked goods|bakes
food caffeine: stimulants
food heavy: heavy
food alcohol: alcohol|alcoholic|booze
