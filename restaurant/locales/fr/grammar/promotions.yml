explicit_cue: code[s] [de] (promo*|réduc*)|coupon[s]|bon de réduction
cue: <explicit_cue>|code[s]
other_code: code (postal|d'entrée|de la porte|porte|d'accès|de l'immeuble)|digicode
cue_before: <cue> [est|c'est] [/[:,=]/] [/["«“]/]
explicit_cue_before: <explicit_cue> [est|c'est] [/[:,=]/] [/["«“]/]
verb: utilis*|appliqu*|essa(ie|yez|yer)
lead_in: "[et|avec] [je (peux|veux|voudrais)|j'ai] [ajout*|<verb>] [un|le|mon|ce] [<cue_before>]"
remark: ^[<cue>] (marche|fonctionne|est|s'applique|sur)
other_request: livr*|emporter|nom|adresse|panier|c'est tout|valid*|/\d+/
filler: ^((bonjour|salut|ok|oui|non|et|aussi|svp|stp|merci|<lead_in> <cue>) [/\W+/])~6$
removal: enl(e|è)v*|retir*|supprim*|annul*|sans
removal_before: <removal> [le|mon|ce] [<cue>]
removal_of_all: ^<removal> [le|mon|ce] <cue> [svp|stp]$
offers: promo*|offre[s]|réduc*|remise[s]|bons plans
