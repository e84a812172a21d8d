# Single words that the parsers of recommendation queries and opinions test for.

currency: pound|quid|dollar|buck|euro|rupee|dirham|riyal|ringgit|won|rs
past_tense: (was|were|did)[nt]|/\w{3,}ed/
question_opener: is|are|how[s]|what[s]|which
