# See en/grammar/small_talk.yml.

salam: <en>
confirmation: ja*|jo|bestätig*
go_back: zurück
statement: <statement_prefix>~3!(<references.question_opener>)<subject>!(...80<obligation>)
because: weil|da|denn
statement_prefix: <because>|und|aber|also|oh|haha|sorry
subject: |
  (ich|wir) (bin|sind|habe[n]|hab|hatte[n]|war[en]|komme[n]|feiern|sitze[n])
  (es|er) (ist|war|regnet)
  (mein*|unser*) * (ist|sind|war|hat|kommt)
  gestern|heute (ist|war)
obligation: muss|soll*|allerg*|halal|vegan*|vegetar*
