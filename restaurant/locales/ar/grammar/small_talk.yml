# See en/grammar/small_talk.yml.

salam: <en>
confirmation: نعم|أيوه|أكد*|تأكيد
go_back: رجوع|ارجع
statement: <statement_prefix>~3!(<references.question_opener>)<subject>!(...80<obligation>)
because: لأن[ي|ه|نا]|عشان|علشان
statement_prefix: <because>|والله|بصراحة
subject: "[أنا|إحنا] (جوعان*|جعان*|ميت|تعبان*|مستعجل*)|عندي|عندنا|الجو|أمس|امبارح"
obligation: لازم|حساسي*|حلال|نباتي*
