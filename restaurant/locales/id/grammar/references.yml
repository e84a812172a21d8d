# Words that refer to earlier messages.

pronoun: itu|ini|tersebut
every_dish: dua duanya|keduanya|semuanya

follow_up_prefix: >-
  ^((ok|oke|oh|hmm|terus|trus)/\W{1,3}/)~3
  [{topic_shift: [(bagaimana|gimana) ](kalau|kalo|klo)!( (gitu|begitu|bisa))|bagaimana dengan}]
order_marker: dong|juga|aja|saja|deh|tolong
indefinite_pronoun: sesuatu

question_prefix: ^((terus|tapi|ok|oke|oh|eh|halo|kak|maaf)/\W{1,3}/)~3
question_opener: |
  <question_prefix> (apa|apakah|berapa|brp|ada)
  ^ /[^,.;!?]{1,80}?/ (berapa|brp|<needs._question_tag>)
