# Times and days. The captures give the value: weekday_0 is Monday, and month_1 is January.

weekday: |
  {weekday_0: senin}|{weekday_1: selasa}|{weekday_2: rabu}|{weekday_3: kamis}|{weekday_4: jum'at}
  {weekday_5: sabtu}|{weekday_6: minggu !(lalu|depan)}
month: |
  {month_1: januari}|{month_2: februari}|{month_3: maret}|{month_4: april}|{month_5: mei}
  {month_6: juni}|{month_7: juli}|{month_8: agustus}|{month_9: september}|{month_10: oktober}
  {month_11: november}|{month_12: desember}
# "Siang" spans noon, so it sets no part of the day.
day_part: "{morning: pagi}|{afternoon: sore}|{evening: petang}|{night: malam|malem}|siang"
day_name: |
  {today: hari ini|<day_part> ini|nanti <day_part>}|{tomorrow: {day_after: lusa}|besok|bsk}
  [tanggal ]{day_of_month: /\d{1,2}/} <month>
  [hari ]<weekday>[ {next: depan}]
day: "{day: <day_name>[ <day_part>]}"
later: "{day: nanti}"

_unit_word: satu|dua|tiga|empat|lima|enam|tujuh|delapan|sembilan
hour: "{hour: /\\d{1,2}/|sepuluh|sebelas|dua belas|<_unit_word>}"
minute: "{minute: /[0-5]\\d/}"
# "Setengah delapan" is half an hour before eight.
bare_clock: |
  {half_to: setengah} <hour>
  <hour> (lewat|lebih|{before: kurang}) {offset: /\d{1,2}/|lima|sepuluh}[ menit]
  <hour> ((lewat|lebih) {quarter_past: seperempat}|kurang {quarter_to: seperempat})
  <hour>[/[:.]/<minute>]
_preposition: (untuk|buat|sekitar|kira kira|pada) [sekitar]
# Cannot be a quantity or a price.
clock: |
  (jam|pukul|pkl[.]) <bare_clock>[[ ]an][ wib]
  {hour: /\d{1,2}/}:<minute>[ wib]

duration: |
  ({half: setengah}|se|{count: /\d{1,3}/|<_unit_word> puluh|lima belas|sepuluh|<_unit_word>})[ {and_half: setengah}]/ ?/({minutes: menit|mnt}|jam)
delay: |
  {delay: <duration>[ <duration>]} (lagi|lg|dari sekarang)
  dalam {delay: <duration>[ <duration>]}
asap: "{asap: secepatnya|sesegera mungkin|sekarang juga|asap}"

time: |
  [<_preposition> ][<day>[,] |<day_part> ][<_preposition> ]<clock>[ <day_part>!( ini)][ nanti][ <day>]
  [<_preposition> ]<delay>|<asap>
changed_time: "{hour: /\\d{1,2}/}.<minute>"
unresolvable: |
  (habis|abis|setelah|sebelum|pas|ba'da) (magh|mag)rib|(habis|setelah) (isya|jumatan|tarawih)
day_only: (untuk|buat) !(hari ini)<day>

answer: |
  <time>|[<day> ]<bare_clock>[ <day_part>]|{asap: sekarang}
answer_filler: ok|oke|ya|aja|saja|deh|dong|kak|mungkin|sekitar
value: <answer>|<day>|<later>
