# Times and days. The English file describes the captures, and supplies the omitted rules.

weekday: |
  {weekday_0: lundi}|{weekday_1: mardi}|{weekday_2: mercredi}|{weekday_3: jeudi}
  {weekday_4: vendredi}|{weekday_5: samedi}|{weekday_6: dimanche}
month: |
  {month_1: janvier}|{month_2: février}|{month_3: mars}|{month_4: avril}|{month_5: mai}
  {month_6: juin}|{month_7: juillet}|{month_8: août}|{month_9: septembre}
  {month_10: octobre}|{month_11: novembre}|{month_12: décembre}
date: |
  [le ]{day_of_month: /\d{1,2}/}[er] <month>
day_part: |
  {morning: matin}|{afternoon: après midi|aprèm}|{evening: soir}|{night: nuit}
day_name: |
  {today: aujourd'hui|(ce|cet|cette) <day_part>}
  [{day_after: après} ]{tomorrow: demain}
  <date>
  [ce ]<weekday>[ {next: prochain}| <date>]
day: |
  {day: <day_name>[ <day_part>]}
later: |
  {day: plus tard}

hour_word: |
  dix (sept|huit|neuf)|vingt (deux|trois)|une|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze
  treize|quatorze|quinze|seize|vingt
count_word: quarante cinq|vingt cinq|trente|quarante|cinquante|<hour_word>
fraction: |
  et {half_past: demi[e]}|et {quarter_past: quart}|moins [le] {quarter_to: quart}
  {before: moins} {offset: cinq|dix|vingt|5|10|20|25}
clock: |
  <hour>/ ?/(heure[s]|h)[/ ?/{minute: /[0-5]\d/|quinze|trente|quarante cinq}| <fraction>][ (du|de l')[ ]<day_part>]
  {hour: /\d{1,2}/}:<minute>
  {hour: midi} ({minute: /[0-5]\d/}|<fraction>)
  /(?<!ce )(?<!apres.)/{noon: midi}|{midnight: minuit}
bare_clock: <hour>
preposition: (à|pour|vers|aux alentours de|environ)/ /
bound: après|[pas ]avant|à partir de
continuation: svp|stp|s'il|merci|et|si|plutôt|au nom
arrival: |
  (je serai|on sera) là|j'arrive|on arrive|prêt[e]

duration: |
  <count>({minutes: min[ute][s]|mn}|heure[s]|h)[ {and_half: et demie}]
count: |
  {count: /\d{1,3}/}/ ?/
  (une {half: demi[e]}|{count: <count_word>})/[ -]/
delay: |
  {delay: (dans|d'ici) [environ|à peu près] <duration>[ [et] <duration>]}[ environ]
bare_delay: |
  dans {delay: {bare_minutes: /\d{1,2}/}}
asap: |
  {asap: dès que possible|(le plus|au plus) (vite|tôt|rapidement)[ possible]|/(?<!à )(?<!a )(?<!pas )/tout de suite|asap}

time: |
  /(?<!:)/[<arrival> ][[pour ]<day>[,] ][<preposition>|<bound> ][<preposition>]!(<delay>)<clock>[ <day>]
  [<arrival> |pour ]<delay>|<asap>
changed_time: <time>
unresolvable: |
  (<preposition>|<bound> )[le |l']<unresolvable_time>
unresolvable_time: fajr|dhohr|asr|maghreb|maghrib|icha|iftar|ftour|la prière|/\d{2}[h:]\d\d/
day_only: |
  (pour |/^/|&(demain))!(aujourd'hui|ce soir)<day><day_end>
  pour <later><day_end>

answer: |
  <time>|[<preposition>]<bare_clock>[ <day>]|<bare_delay>|{asap: maintenant}
answer_filler: ok|disons|peut être|environ|plutôt|alors|svp|stp|merci|s'il (vous|te) plaît
approximation: ""
