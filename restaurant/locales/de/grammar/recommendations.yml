# See en/grammar/recommendations.yml.

currency: euro|franken|dollar|pfund
past_tense: war[en]|hat|hatte[n]|geschmeckt
question_opener: ist|sind|wie|was|welche[r|s|n]
