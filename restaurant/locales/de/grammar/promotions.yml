# Overrides en/grammar/promotions.yml.

explicit_cue: (gutschein|rabatt|aktions|promo)[ ]code[s]|gutschein|coupon
other_code: (tür|qr|zugangs)[ ]code
cue_before: <cue> [ist|lautet] [/[:,=]/] [/["„“']/]
explicit_cue_before: <explicit_cue> [ist|lautet] [/[:,=]/] [/["„“']/]
verb: nutze|benutze|verwende|probiere
lead_in: >-
  [und|mit] [ich (habe|hab)|kann ich] [noch|bitte] [<verb>] [einen|den|dem|mein[en]] [<cue_before>]
  [/["„“']/]
remark: ^[<cue>] (einlösen|anwenden|verwenden|nutzen|gilt|gültig|funktioniert)
other_request: kasse|abhol*|liefer*|name|telefon*|adresse|bar|karte|warenkorb|/\d+/
filler: ^((hallo|hi|ok|ja|und|bitte|danke|einlösen|<lead_in> <cue>) [/\W+/])~6$
removal: entfern[e]|lösch[e]|ohne
removal_before: <removal> [den|meinen] [<cue>]
removal_of_all: ^[bitte] (<removal> [den|meinen] <cue>|[den] <cue> (entfernen|löschen)) [bitte]$
offers: angebote|aktion[en]|rabatt*
