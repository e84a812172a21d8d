# Single words that the parsers of recommendation queries and opinions test for.

currency: lira|liranın|liraya|liralık|liram|tl|euro|dolar|sterlin
past_tense: /\w{3,}[dt][iu][mk]?/
question_opener: hangi|hangisi|ne|nasıl
