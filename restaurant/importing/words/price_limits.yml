# A menu in these currencies whose median price is this much or more is probably in minor units.
"100": EUR, GBP, USD, CHF, CAD, AUD, NZD, SGD, BND, KWD, BHD, OMR, JOD, AZN, BGN, BAM
"400": AED, SAR, QAR, MYR, PLN, RON, BRL, ILS, PEN, GEL
"2000": DKK, NOK, SEK, CNY, HKD, MXN, ZAR, MAD, CZK, THB
"8000": INR, PHP, TRY, EGP, UAH, BDT
