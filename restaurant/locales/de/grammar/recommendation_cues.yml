# See en/grammar/recommendation_cues.yml.

_number: "0"
_money: ¤
_ending: <cues._ending>

mode usual: übliche[s]|wie immer|mein lieblingsessen
mode new: neu[<_ending>]|noch (nie|nicht) (probiert|bestellt|gegessen|hatte)
mode different: überrasch[e|en|t|ung]|ausgefallen[<_ending>]|abwechslung|alternative[n]
mode popular: beliebt[<_ending>|este|esten|estes]|bestseller|renner|die meisten|am meisten|meistbestellt[<_ending>]
more: ander<_ending>|mehr|weitere[s]|sonst|nichts davon
among: (von|unter) (denen|diesen|den beiden)|davon
new_request: empfiehl[st]|empfehlen|empfehlung|vorschlag|was soll
similar: ähnlich[<_ending>] [wie]|so wie|in der art von
pairing: passt [gut|am besten] [zu|zum|zur|dazu]|passend [zu|zum|zur]|dazu
preference: ich (mag|liebe|bevorzuge)|ich esse gern[e]|ich stehe auf

not: nicht[s]|kein[<_ending>]|ohne|außer|weniger|nicht (zu|so)
or: oder
and: und
stop: aber|sondern|vielleicht
free: frei[<_ending>]
ignored: |
  weiß nicht|keine ahnung|nicht entscheiden|nicht sicher|pro person|essen|gericht[e]
  <_number> (minuten|uhr|gramm)

taste sweet: süß[<_ending>]
taste salty: salzig[<_ending>]
taste sour: sauer|saur<_ending>|säuerlich[<_ending>]
taste bitter: bitter[<_ending>]
taste umami: umami
taste astringent: herb[<_ending>]
taste salty umami: (herzhaft|deftig|würzig)[<_ending>]
spicy: (scharf|pikant|feurig|schärfst)[<_ending>]
mild: mild[<_ending>]

meal breakfast: frühstück|brunch|sahur
meal lunch: mittag[s]|mittagessen
meal dinner: abendessen|abendbrot|heute abend|iftar
meal snack: snack[s]|kleinigkeit|zwischendurch
course main: hauptgericht[e]|hauptspeise[n]|hauptgang|sättigend[<_ending>]|satt
course starter: vorspeise[n]|vorweg
course side: beilage[n]
course dessert: nachtisch|nachspeise[n]|dessert[s]
course drink: getränk[e]|trinken|durst|erfrischend[<_ending>]
temperature cold: kalte[s] getränk[e]|kaltes zu trinken
temperature hot: (heiße|warme)[s] getränk[e]|(heißes|warmes) zu trinken|heißgetränk[e]
caffeine: koffein
light: leicht[<_ending>]
light healthy: gesund[<_ending>]|gesündeste[n]

diet vegetarian: vegetarisch[<_ending>]|vegetarier[in]|veggie|fleischlos[<_ending>]|ohne fleisch
diet vegan: vegan[<_ending>]|pflanzlich[<_ending>]
diet halal_only: halal|helal

high: viel|reich an|hoch
low: wenig|arm an|low
nutrient protein_g: eiweiß|protein[e]|(eiweiß|protein)reich[<_ending>]
nutrient fat_g: fett|fettig[<_ending>]|fettarm[<_ending>]
nutrient carbohydrate_g: kohlenhydrate[n]|carb[s]|keto
nutrient cholesterol_mg: cholesterin
nutrient sodium_mg: salz|natrium|salzarm[<_ending>]
nutrient calories: kalorien|kcal|kalorienarm[<_ending>]

cheap: (günstig|billig|preiswert|günstigst|billigst)[<_ending>]|nicht (so|zu) teuer
expensive: teuerst<_ending>
cheaper: günstigeres|billigeres|zu teuer
under: (unter|weniger als) (<_number>|<_money>)
budget: |
  <_money>
  (budget [von]|maximal|max|höchstens|bis [zu]|nicht mehr als) (<_number>|<_money>)
for: für <_number>
children: kind[er|ern]|kleinkind

food fish: fisch
food seafood: meeresfrüchte[n]
food meat: fleisch
food pastry: gebäck
food alcohol: alkohol
