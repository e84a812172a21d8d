# Single words that the parsers of recommendation queries and opinions test for.

currency: rp|rupiah|euro|dolar
past_tense: tadi|kemarin|barusan|rasanya
question_opener: apa|apakah|mana|gimana|bagaimana
