currency: euro|balle|dirham|dinar|franc|dollar
past_tense: était|étaient|aimé|adoré|détesté
question_opener: est|comment|quel|quelle|que
