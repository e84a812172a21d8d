# See en/grammar/recommendations.yml.

currency: ريال|درهم|دينار|جنيه|ليرة|دولار|يورو
past_tense: كان[ت]|عجبني|عجبتني|أعجبني
question_opener: هل|كيف|ايش|شو|وش|ماذا|أي
