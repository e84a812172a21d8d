# See en/grammar/restaurants.yml.

article: <cues._definite>
origin: von|vom|bei[m]
lead_in: "[von|vom|bei[m]|zu[m|r]]"
switch_request: ^ (bitte|ich|möchte|will|lieber|/,/)~4 (wechsel[n|e]|bestellen) [bitte] $
generic_word: <en>|imbiss|haus|grill|küche
