# Times and days. The captures give the value: weekday_0 is Monday, and month_1 is January.

weekday: |
  {weekday_0: pazartesi}|{weekday_1: salı}|{weekday_2: çarşamba}|{weekday_3: perşembe}
  {weekday_5: cumartesi}|{weekday_4: cuma}|{weekday_6: pazar}
month: |
  {month_1: ocak}|{month_2: şubat}|{month_3: mart}|{month_4: nisan}|{month_5: mayıs}
  {month_6: haziran}|{month_7: temmuz}|{month_8: ağustos}|{month_9: eylül}|{month_10: ekim}
  {month_11: kasım}|{month_12: aralık}
day_part: |
  {morning: sabah}|{afternoon: öğleden sonra|öğle[n]}|{evening: akşam[üstü]}|{night: gece}
day_name: |
  {today: bugün|bu &(<day_part>*)}|{tomorrow: {day_after: öbür gün|yarından sonra}|yarın}
  {day_of_month: /\d{1,2}/} <month>
  [bu |{next: haftaya|gelecek} ]<weekday>[ günü]
day: "{day: <day_name>[ <day_part>[ı|i]]}"
later: "{day: daha sonra[sı]}"

_case: /(?:'?(?:[dt][ae]|y?[ae]))/
_approximate: gibi|civarı*|sularında|için
_unit_word: bir|iki|üç|dört|beş|altı|yedi|sekiz|dokuz
hour: "{hour: /\\d{1,2}/|on [bir|iki]|<_unit_word>}"
minute: "{minute: /[0-5]\\d/}"
_half: "{half_past: buçu(k|ğ)}"
bare_clock: <hour>[/[:.]/<minute>| <_half>]
# Cannot be a quantity or a price.
clock: |
  saat[i] [<day_part> ]<bare_clock>[<_case>]!( * (kala|geçe|var))
  {hour: /\d{1,2}/}(:<minute>[<_case>]|.<minute>(<_case>|&( <_approximate>)))
  <hour> <_half><_case>
  [saat ]<hour>/'?y?[aeiu]/ ({quarter_to: çeyrek (kala|var)}|{quarter_past: çeyrek geçe})
  [saat ]<hour>/'?y?[aeiu]/ {offset: /\d{1,2}/|beş|on|yirmi [beş]} ({before: kala}|geçe)
  {hour: /\d{1,2}/}/'[dt][ae]/
_clock_after_day: <bare_clock>(<_case>|&( <_approximate>)|/(?= ?(?:$|[,;!?\0]))/)

duration: |
  ({half: yarım}|{count: /\d{1,3}/|(on|yirmi|otuz|kırk|elli) [beş]|<_unit_word>})[ {and_half: buçuk}] ({minutes: dakika|dk}|saat)
delay: "{delay: <duration>[ <duration>]}( sonra[ya]| içinde|<_case>)"
asap: "{asap: en kısa (sürede|zamanda)|bir an önce|hemen &($|olsun|gelsin)|hazır olunca}"

time: |
  [<day>[<_case>] ][<day_part>[<_case>] ]<clock>[ <_approximate>]
  (<day>|<day_part>)[<_case>] <_clock_after_day>[ <_approximate>]
  <delay>|<asap>
changed_time: "{hour: /\\d{1,2}/}.<minute>|<hour>/'?[dt][ae]/"
unresolvable: (iftar|sahur)(a|da)|(namaz|ezan)(dan|ından) sonra
day_only: "!(bugün|bu)<day>(<_case>| için)"

answer: |
  <time>|[<day> ][<day_part> ]<bare_clock>[<_case>]|{asap: şimdi|hemen}
answer_filler: tamam|olsun|olur|lütfen|gibi|civarı*|mesela|yaklaşık
value: <answer>|<day>|<later>
