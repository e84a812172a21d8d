# See en/grammar/times.yml.

weekday: |
  {weekday_0: الاثنين|الاتنين}|{weekday_1: الثلاثاء}|{weekday_2: الأربعاء}|{weekday_3: الخميس}
  {weekday_4: الجمعة}|{weekday_5: السبت}|{weekday_6: الأحد}
day_part: |
  {morning: صباحا|الصبح|الصباح|ص}|{afternoon: [بعد ]الظهر|[بعد ]الضهر|ظهرا|العصر|عصرا}
  {evening: مساء|[في ]المساء|المسا|المغرب|م}|{night: ليلا|بالليل|[في ]الليل}
# Without يوم, الاثنين is "both".
day_name: |
  {today: اليوم|النهارده}|{night: الليلة}
  [{day_after: بعد} ]{tomorrow: [ل](غدا|بكرة|بكرا|باكر|باجر)}
  (يوم |!(الاثنين|الاتنين))<weekday>[ {next: القادم[ة]|الجاي[ة]}]
day: "{day: <day_name>[ <day_part>]}"
later: "{day: لاحقا}"

_hour_word: |
  واحدة|وحدة|اثنين|اتنين|ثنتين|ثلاثة|تلاتة|أربعة|خمسة|ستة|سبعة|ثمانية|تمانية|تمنية|تسعة|عشرة|حداشر|اطناشر
  السادسة|السابعة|الثامنة|التاسعة|العاشرة
hour: "{hour: /\\d{1,2}/|<_hour_word>}"
minute: "{minute: /[0-5]\\d/}"
fraction: |
  و[ ][ال]({half_past: نص|نصف}|{quarter_past: ربع}|{third_past: ثلث|تلت})
  إلا ({quarter_to: ربع[ا]}|{third_to: ثلث[ا]|تلت})
  (و|{before: إلا})[ ]{offset: خمسة|عشرة|/[1-5]?[05]/}[ دقائق| دقايق| دقيقة]
_oclock: "[و][(في|على|عند|حوالي) ][عال|ال|لل]ساعة"
bare_clock: <hour>[/[:.]/<minute>][ <fraction>]
clock_phrase: |
  <_oclock> <bare_clock>
  [(في|على|عند|حوالي) ]({hour: /\d{1,2}/}:<minute>|<bare_clock>&( <day_part>))
continuation: لو سمحت|من فضلك|[و]شكرا|[و]اسمي

duration: |
  {half: نص|نصف} ساعة|{quarter: ربع} ساعة
  [{count: /\d{1,2}/} ](ساعة|ساعات)[ {and_half: و[ ](نص|نصف)}]
  {count: ساعتين}[ {and_half: و[ ](نص|نصف)}]
  {count: /\d{1,3}/|خمس|عشر|عشرين|ثلاثين|تلاتين|أربعين|خمسين}/ ?/{minutes: دقيقة|دقائق|دقايق}
delay: "{delay: (بعد|خلال|كمان) [حوالي] <duration>[ [و] <duration>]}"
asap: "{asap: (في |ب)(أقرب|أسرع) وقت[ ممكن]|بأسرع ما يمكن|فورا|حالا}"

time: |
  /(?<!:)/[<day>[,] ]<clock_phrase>[ <day_part>][ <day>]
  <delay>|<asap>
unresolvable: |
  (بعد|قبل|وقت|على|عند) [صلاة|أذان] (الفجر|العصر|المغرب|العشاء|الصلاة|التراويح|الإفطار|السحور)
day_only: /^/!(اليوم|الليلة|النهارده)<day>/(?= ?(?:$|[,.;!?\0]))/

answer: |
  <time>|<bare_clock>[ <day_part>][ <day>]|{asap: الآن|الحين|هلق|دلوقتي}
answer_filler: طيب|يمكن|تقريبا|خليه|خليها|لو سمحت|من فضلك|شكرا
value: <answer>|<day>|<later>
