# How customers vote in words. A rule's name is a cue, followed by its vote.

thumb 1: 👍|😍|😋|🤤|❤|👌
thumb -1: 👎|🤢|🤮|bana göre değil|önerme|bir daha asla

feeling 1: beğendim|beğendik|sevdim|sevdik|severim|seviyorum|bayıldım|bayıldık|bayılırım
feeling -1: beğenmedim|beğenmedik|sevmedim|sevmem|sevmiyorum|nefret|bıktım|hoşlanmadım

_good: güzel|iyi|lezzetli|harika|nefis|mükemmel|süper|enfes|şahane|efsane|muhteşem
quality 1: <_good>[di|ydi|ti]
quality -1: (kötü|berbat|rezalet|iğrenç|vasat)[tı|ydü]|<_good> değil[di]
fault -1: (tatsız|bayat|yanık|soğuk|kuru|çiğ)[dı|tı|tu|ydu]|çok (tuzlu|yağlı)[ydu|ydı]
because: çünkü

stop: ama|fakat
and: ve
meal: yemek[ler]|sipariş|her şey|hepsi
ignored: iyi (günler|akşamlar|geceler)
