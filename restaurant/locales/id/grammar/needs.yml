# What differs from English in lists of foods, questions and kitchen notes.

_not: tidak|tdk|tak|gak|ga|gk|nggak|ngga|enggak|engga|ndak
# Ends a yes-or-no question.
_question_tag: "[atau|apa] (<_not>|bukan|belum|kan|kah) [ya|sih] [kak|min|mas|mbak|bang] &($|/[,.?]/)"

exclusion: <en>|tanpa|bebas|non|(<_not>|jangan) (pakai|pake|mengandung|ada)
list_conjunction: dan|atau|sama|maupun|and|or
list_filler: juga
order_prefix: /\d{1,3}/|satu|dua|tiga|pakai|pake|tambah|ekstra|pesan|mau
stop_word: |
  <en>|<_not>|saya|aku|kami|ini|itu|yang|dan|tapi|untuk|buat|di|ada|apa|mana|ya|dong|kak|aja|saja|pasti

halal: <en>|kehalalan[nya]|halalkah|halalnya
vegetarian_word: <en>|tanpa daging
coeliac: <en>|seliak
person: (anak|istri|suami|ibu|ayah|teman|adik)[ku| saya]
shafii: <en>|syafi'i
hanbali: <en>|hambali

note_refusal: <en>|tanpa|bebas|jangan|bukan|(<_not>|gausah|gapake) [usah|mau] [pakai|pake|dikasih]
note_request: <en>|tambah*|ekstra|tapi|banyakin|/(?<=,\s)/(pakai|pake)
note_postfix_refusal: <en>|dihapus|dibuang|dihilangkan|alergi

question: apa|apakah|adakah|halalkah|mana|(mau|boleh) (tanya|nanya)|<_question_tag>|^ ada
