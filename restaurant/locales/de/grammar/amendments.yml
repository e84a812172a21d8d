# See en/grammar/amendments.yml.

placed_order: |
  (zu|zur|in|aus|von|bei) [<_determiner>] <_earlier> bestellung
  bestellung [#|nummer|nr[.]] /\d+/ $
  (gerade|eben) bestellt
_determiner: meine[r]|die|der|unsere[r]
_earlier: (erste|letzte|vorherige|bestehende|laufende|selbe|gleiche)[n]
change_request: |
  bestellung [noch|bitte] (ändern|anpassen|ergänzen)
  (änder[e]|ergänze) <_determiner> [*] bestellung
  (zu|zur) [<_determiner>] bestellung ...40 (hinzu*|dazu*)
  ich (habe|hab) ...40 vergessen
addition: hinzu*|dazu*|noch|auch|vergessen|^ und
separate_order: (neue|zweite|separate|weitere|eigene) bestellung|separat|getrennt
staff_request: ^ [ja[,]] [bitte] (frag[e|t]|fragen sie|nachfragen) [bitte] [das personal|sie|nach] $
