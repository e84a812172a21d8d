# See en/grammar/opinion_cues.yml.

thumb 1: 👍|😍|😋|🤤|❤|👌|daumen hoch
thumb -1: 👎|🤢|🤮|daumen runter|nichts davon|nicht mein (geschmack|fall|ding)|nichts für mich|nie wieder
feeling 1: (ich|wir) (mag|mögen|liebe[n])|mag ich|gefällt mir|geschmeckt|schmeckt
feeling -1: |
  hasse|ich mag kein[e|en]|mag ich nicht|gefällt mir nicht
  nicht (geschmeckt|gefallen)|schmeckt [mir] nicht
quality 1: gut|lecker|super|toll|klasse|köstlich|fantastisch|perfekt|hervorragend|spitze|hammer|mega
quality -1: schlecht|eklig|furchtbar|schrecklich|enttäuschend|enttäuscht|mies|ungenießbar|langweilig
fault -1: zu|fad[e]|trocken|matschig|fettig|verbrannt|kalt|zäh|versalzen|überteuert
because: weil|denn
not: nicht|nie|kaum|nicht so
stop: aber|jedoch|allerdings
and: und
meal: essen|bestellung|alles
ignored: guten (morgen|tag|abend)|letztes mal|letzte woche
