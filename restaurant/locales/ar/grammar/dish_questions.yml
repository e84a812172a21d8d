# See en/grammar/dish_questions.yml.

copula_opener: <references.question_prefix> (هل|واش) !(يوجد|في|فيه|عندكم|لديكم|يمكن*|ممكن)
content: |
  [هل] (يأتي|يجي|بيجي|ييجي) {container: /.{1,60}?/} مع {content: /.{1,40}/}
  {container: /^.{1,60}?/} [يجي|بيجي] (معه|معها|معاه|معاها) {content: /.{1,40}/}
parts: (ايش|شو|وش|ماذا) (يجي|بيجي|يأتي) مع*
restaurant: عندكم|لديكم|المنيو|القائمة
conjunction: و
comparison: "[ال]فرق"
attachment: مع
definite_article: ال
definite_determiner: ال
generic_group_word: إضافات|إضافة
