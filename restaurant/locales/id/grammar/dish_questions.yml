# The forms of a question about a dish. The words for its aspect are in dish_aspects.yml.

copula_opener: |
  <references.question_prefix> (apakah|apa) !(ada|itu|saja|aja|yang|isi*|beda*|bahan*)
  ^ !(...60 (ada|bisa|boleh|jual))/[^,.;!?]{1,60}?/ <needs._question_tag>
content: |
  ^ [apakah] {container: /.{1,60}?/} (sudah|udah) (sama|termasuk|pakai|pake|dengan) {content: /\w+/}
parts: (dapat|dapet|isinya) apa
restaurant: kalian|di sini|menu|masih|kak|apakah $
price_of_that: ^ jadi berapa $

conjunction: dan|sama
comparison: beda*
attachment: pakai|pake|tambah
definite_determiner: nya
generic_group_word: ekstra|tambahan|pilihan
