# See en/grammar/times.yml.

weekday: |
  {weekday_0: montag}|{weekday_1: dienstag}|{weekday_2: mittwoch}|{weekday_3: donnerstag}
  {weekday_4: freitag}|{weekday_5: samstag|sonnabend}|{weekday_6: sonntag}
month: |
  {month_1: januar}|{month_2: februar}|{month_3: märz}|{month_4: april}|{month_5: mai}
  {month_6: juni}|{month_7: juli}|{month_8: august}|{month_9: september}|{month_10: oktober}
  {month_11: november}|{month_12: dezember}
date: "{day_of_month: /\\d{1,2}/}[.] <month>"
day_part: |
  {morning: früh|morgens|vormittag[s]}|{afternoon: [nach]mittag[s]}|{evening: abend[s]}
  {night: nacht[s]}
day_name: |
  {today: heute}|{day_after: {tomorrow: übermorgen}}|/(?<!guten )/{tomorrow: morgen}|<date>
  [diesen |{next: nächsten} ]<weekday>
day: "{day: [am ]<day_name>[ <day_part>]}"
later: "{day: später}"

hour: "{hour: /\\d{1,2}/|<_hour_word>}"
_hour_word: ein[s]|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|/\w{3,5}zehn|(?:\w{3,4}und)?zwanzig/
minute: "{minute: /[0-5]\\d/}"
_count_word: <_hour_word>|/(?:\w{3,6}und)?\w{3,4}(?:zig|ßig|ssig)/
# "Halb acht" is 7:30.
fraction: |
  {half_to: halb}|{quarter_to: viertel vor|dreiviertel}|{quarter_past: viertel nach}
  {offset: fünf|zehn|zwanzig|5|10|20} (nach|{before: vor})
# Cannot be anything but a time.
clock: |
  <fraction> <hour>[ uhr]
  <hour>[/[:.]/<minute>]/ ?/(uhr|h)[ <minute>/(?![\d\/ -]{4})/]
  {hour: /\d{1,2}/}:<minute>
  {midnight: mitternacht}
bare_clock: <hour>[/\./<minute>]
preposition: "[so ](um|gegen|für|auf|ab|bis|ca[.]|circa|etwa)"
clause_end: /(?= ?(?:$|[,;!?]|\.(?!\d)|<continuation>\b))/
continuation: bitte|und|danke|ab|abhol*|liefer*|zum|zur|vorbei|da|fertig|[mein ]name|<day_part>

duration: |
  {half: [einer ]halben stunde}|{quarter: [einer ]viertel[ ]stunde}
  {and_half: anderthalb|eineinhalb} stunden
  {count: /\d{1,3}/|einer|<_count_word>}/ ?/({minutes: min[uten]}|stunde[n]|std)
delay: "{delay: in [etwa|ca[.]|circa|ungefähr|so] <duration>[ [und] <duration>]}"
asap: "{asap: so (schnell|bald|früh) (wie möglich|es geht)|schnellstmöglich|sofort|asap}"

time: |
  /(?<!:)/[[für ]<day>[,] ]<clock_phrase>[ <day>| <day_part>]
  <delay>|<asap>
clock_phrase: |
  [<preposition> ][<preposition> ]<clock>
  [so ](um|gegen) <bare_clock>(<clause_end>|&( <day>))
changed_time: |
  [<preposition> ]{hour: /\d{1,2}/}/\./<minute><clause_end>
unresolvable: |
  (zum|nach dem|vor dem) (iftar|fastenbrechen|maghrib|gebet|freitagsgebet)
day_only: |
  (für |/^/)!(heute)<day><day_end>
  für <later><day_end>
day_end: /(?= ?(?:$|[,.;!?\0]|<continuation>\b))/

answer: |
  <time>|[<preposition> ]<bare_clock>[ <day>| <day_part>]|{asap: jetzt|gleich}
answer_filler: ok|vielleicht|ungefähr|dann|bitte|danke|sagen wir|lieber|doch
value: <answer>|<day>|<later>
