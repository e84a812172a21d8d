# See en/grammar/incidents.yml.

problem: |
  (kam|war|waren) [*] (kalt|verbrannt|roh|matschig|ausgelaufen|verschüttet)
  (hat|haben) gefehlt|fehlte[n]
  nie (angekommen|gekommen)
  falsche* ...30 (bekommen|geliefert|erhalten)
praise: /(?<!nicht )/(lecker|super|toll|perfekt|klasse)
delay: |
  (ich|wir) (komme[n]|bin|sind|werde[n]) [*~3 minuten|etwas|ein bisschen] (zu spät|später dran)
  (ich|wir) verspäte[n] (mich|uns)
  (stehe[n]|stecke[n]) im stau
arrival: (ich bin|wir sind|bin) [schon|jetzt|gleich] (da $|draußen|vor der tür|unterwegs|auf dem weg)
other_request: stornier*|fertig|wie lange|wo
