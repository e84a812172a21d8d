# Times and days. The captures give the value: weekday_0 is Monday, and month_1 is January.

weekday: |
  {weekday_0: monday}|{weekday_1: tuesday}|{weekday_2: wednesday}|{weekday_3: thursday}
  {weekday_4: friday}|{weekday_5: saturday}|{weekday_6: sunday}
month: |
  {month_1: jan[uary]}|{month_2: feb[ruary]}|{month_3: mar[ch]}|{month_4: apr[il]}|{month_5: may}
  {month_6: jun[e]}|{month_7: jul[y]}|{month_8: aug[ust]}|{month_9: sep[t|tember]}
  {month_10: oct[ober]}|{month_11: nov[ember]}|{month_12: dec[ember]}
day_of_month: |
  [the ]{day_of_month: /\d{1,2}/}[st|nd|rd|th]
date: |
  <day_of_month> [of] <month>
  <month> <day_of_month>/(?![\d:])/
day_part: |
  {morning: morning}|{afternoon: afternoon}|{evening: evening}|{night: night}
day_name: |
  {today: today|this <day_part>}|{night: tonight}
  [[the ]{day_after: day after} ]{tomorrow: tomorrow|tmrw}
  <date>
  [this |{next: next} ]<weekday>[ <date>]
day: |
  {day: [on ]<day_name>[ <day_part>]}
later: |
  {day: later[ on| today| {night: tonight}]}

hour_word: one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
hour: |
  {hour: /\d{1,2}/|<hour_word>}
minute: |
  {minute: /[0-5]\d/}
digit_word: one|two|three|four|five|six|seven|eight|nine
count_word: (twenty|thirty|forty|fifty|ninety)[/[ -]/<digit_word>]|fifteen|<hour_word>
# As in "seven thirty" and "7 30", which may also be two quantities.
spoken_clock: |
  <hour>/[ -]/{minute: /[0-5][05]/|fifteen|(twenty|thirty|forty|fifty)[/[ -]/five]|ten}
  <fraction> <hour>
meridiem: |
  ({am: a}|{pm: p})/\.?m\b\.?/
  o'[ ]clock
# Cannot be anything but a time.
clock: |
  <spoken_clock>/ ?/<meridiem>
  &(<fraction>)<spoken_clock>&($|/\W+/(please|pls|instead))
  <hour>[/[:. ]?/<minute>]/ ?/<meridiem>
  {hour: /\d{1,2}/}:<minute>
  {noon: noon|midday}|{midnight: midnight}
fraction: |
  {half_past: half}[ past| to]|{quarter_to: quarter to}|{quarter_past: quarter}[ past]
  {offset: five|ten|twenty[/[ -]/five]|5|10|20|25}[ min[ute][s]] (past|{before: to})
# Could also be a quantity or a price.
bare_clock: <spoken_clock>|<hour>[/[.h]?/<minute>][/ ?/ish]
preposition: (at|for|by|around|about|@)/ ?/
bound: after|[not ]before|from
clause_end: /(?= ?(?:$|[,;!?]|\.(?!\d)|<continuation>\b))/
continuation: |
  please|pls|instead|and|if|thanks|cheers|[my ]name|for (pick[ ]up|collection|delivery)
  to (collect|pick)
# After one of these, a bare number is a time: "I'll be there in 25".
arrival: |
  [(i|we)('ll| will) ]be (there|in|round|over|down|by|with you)
  [(i|we)('ll| will) ](come|arrive)|(coming|arriving)|see (you|u|ya)
  [have it |(need|want) it ]ready
# Only a time of two parts can follow these: "could we do six forty five".
proposal: (can|could|shall) (we|you) (do|say|make it)|let's say
# The same, but the words stay in the message because they choose the method of handover.
after_handover: /(?:(?<=collect )|(?<=collection )|(?<=up )|(?<=delivery )|(?<=delivered ))/

duration: |
  <count>[{and_half: and a half} ]({minutes: min[ute][s]}|h[ou]r[s])[ {and_half: and a half}]
count: |
  {count: /\d{1,3}(?:\.\d+)?/}/ ?/
  ({half: half[ an]}|[a ]{count: couple}[ of]|an|a|{count: <count_word>})/ /
delay: |
  {delay: in [about|around|like] [/\d{1,2}(?:-| to | or )/]<duration>[ [and] <duration>]}[['s] time| from now| or so]
  [about|around] {delay: <duration>[ [and] <duration>]} from now
bare_delay: |
  in [about|around|like] {delay: {bare_minutes: /\d{1,2}/|<count_word>}}[ish| or so]
asap: |
  {asap: asap|[as ](soon|quick[ly]|fast) as (possible|you can)|(right|straight) away}

time: |
  /(?<!:)/[<arrival> ][[for ]<day>[,] ]<clock_phrase>[ <day>]
  <proposal> <spoken_clock>[ <day>]<clause_end>
  [(can|could) (we|you) ](push|move|put|bring) (it|that|(my|the|our) order) (back|forward) to <bare_clock>[ <day>]<clause_end>
  (<arrival> |<after_handover>)(!(for)(<preposition>|<bound> )[<preposition>]<bare_clock>[ <day>]|<bare_delay>)<clause_end>
  [for ]<day> (at |<preposition>)<bare_clock>(<clause_end>|&( for))
  [<arrival> |for ]<delay>|<asap>
clock_phrase: |
  [<preposition>|<bound> ][<preposition>]<clock>
  at [about |around ]<bare_clock>(<clause_end>|&( <day>))
  [<preposition>][<preposition>]<spoken_clock>&( <day>)
  <preposition>[<preposition>]<spoken_clock><clause_end>
  (by|around|about)/ /<bare_clock>&( <day>)
# During checkout, where "make it 9.30" can hardly be a quantity or a price.
changed_time: |
  /(?:^|(?<=\bit |\bto )|(?<=\bfor |\bsay ))\d{1,2}\./<minute>[ <day>]
  /(?<=\btime to )/<bare_clock>(<clause_end>|&( <day>))
# Stated as the time of handover, but without a value, so the time must be asked for.
unresolvable: |
  (<arrival> |<after_handover>)((<preposition>|<bound> )<unresolvable_time>|<unresolvable_delay>)
unresolvable_time: |
  fajr|d[h]uhr|zuhr|asr|maghrib|isha|jum[m][u]a[h]|tarawee[h]|tarawih|prayer[s]|iftar|suhoor|sehri
  sunset|/\d{1,2}:\d\d/[/ ?/<meridiem>]
unresolvable_delay: next (week[end]|month)|in /\d{4,20}/ (min[ute][s]|h[ou]r[s])
# A day without a time. "For tonight" is left out, as it usually means now.
day_only: |
  (for |/^/|&(on|tomorrow|tmrw))!([on ](today|tonight))<day><day_end>
  for <later><day_end>
day_end: /(?= ?(?:$|[,.;!?\0]|<continuation>\b))/

# An answer to "what time?", once `answer_filler` has been removed.
answer: |
  <time>|!(for)[<preposition>][<preposition>]<bare_clock>[ <day>]|<bare_delay>|{asap: now}
answer_filler: |
  ok|say|maybe|about|around|for|make it|let's|how|then|please|pls|thanks|right &(now)
# As in "8ish".
approximation: |
  /\w{0,9}?/{suffix: ish}
# Every phrase that the rules above extract.
value: <answer>|<day>|<later>
