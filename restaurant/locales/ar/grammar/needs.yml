# The words of en/grammar/needs.yml that questions about dishes use. Statements of a need are
# recognised by safety.yml.

halal: "[ال]حلال|حلالا|halal"
vegan_word: نباتي[ة] صرف[ة]|فيجن|فيغن|فيجان
vegetarian_word: "[ال|لل]نباتي[ة|ا|ين] !(صرف*)"
allergy: /\w{0,3}حساسي\w{1,3}/
coeliac: سيلياك|[ال]داء [ال]بطني
question: |
  <references.question_prefix> [و](هل|واش|ماذا|ايش|شو|وش|شنو|أي|ما (هو|هي)|عندكم|لديكم|من وين|منين)
  (ولا|أو|أم) (لا|لأ) $
  ^ /(?:ال\w+ )(?:\w+ ){0,3}/(حلال $|فيه|فيها)
exclusion: بدون|دون|بلا|من غير|(خالي|خال|خالية|الخالية) من|(ما|ليس) (فيه|فيها)
list_conjunction: و|أو|ولا

note_refusal: <en>|[و](بدون|دون|بلا|بلاش|من غير|لا|مش|مو|شيل|بدل)
note_request: <en>|[و](مع|زيادة|إضافة|ضيف|أضف|حط|لكن|بس)
