# See en/grammar/contact_words.yml.

speech: |
  ich|mich|mir|mein|meine|wir|uns|du|dich|dir|sie|ihr|euch|er|es|das|ist|sind|bin|war|wäre|hat|habe
  hab|habt|haben|hätte|kann|können|könnt|möchte|nehme|brauche|soll|muss|gibt|was|wie|warum|wieso|wann
  wo|wer|welche|nicht|nichts|kein|keine|etwas|egal|ja|nein|nee|ok|okay|bitte|danke|sorry|doch|aber
  weil|wenn|dann|noch|nur|auch|lieber|statt|warte|moment|mach|nimm|gib|zeig|ändern|entfernen|löschen
  stornieren|bestellen|bestellung|bestätigen|kasse|hilfe|speisekarte|warenkorb|falsch|hallo|hi|hey
  tschüss|später|morgen|heute|sofort|minuten|uhr|liefern|lieferung|abholen|abholung|zahlen|bezahlen
  bar|karte|passt|stimmt|genau|salam|checkout
not_in_name: |
  und|oder|so|die|ein|eine|einen|einmal|zweimal|für|zu|zum|zur|an|auf|um|mit|ohne|aus|hier|telefon
  tel|handy|nummer|telefonnummer|handynummer|name|adresse|zwei|drei|vier|fünf|mehr|extra|halal|vegan
  fertig|weiter|unter|erreichbar|lautet
given_name: <en>|ernst|kai|wolf|klein|lang|lange|jung|schwarz|weiß|groß|frau|herr|mal|can
street_type: <en>|str|gasse|allee|chaussee|damm|ufer
ambiguous_street_type: weg|ring|markt|hof|park|haus|wohnung|etage|stock|hotel|büro
street_suffix: straße|str|weg|gasse|allee|platz|ring|damm|ufer|chaussee|steig|pfad|graben|markt
direction: |
  tür|tor|stock|etage|og|eg|klingel|eingang|hinterhaus|vorderhaus|hinterhof|gegenüber|hinter|neben
  ecke|links|rechts
