# How customers vote in words. A rule's name is a cue, followed by its vote.

thumb 1: 👍|😍|😋|🤤|❤|👌
thumb -1: 👎|🤢|🤮|bukan selera saya|jangan (sarankan|saranin|rekomendasikan)|kapok

feeling 1: suka|doyan|puas|ketagihan
feeling -1: benci|bosan|bosen|kecewa|(tidak|kurang) (suka|doyan)

quality 1: enak|lezat|mantap|mantul|sedap|nikmat|juara|top
quality -1: jelek|buruk|parah|mengecewakan
fault -1: hambar|keasinan|kemanisan|kepedasan|gosong|alot|basi|terlalu
because: karena|soalnya

not: tidak|kurang|bukan
stop: tapi
and: dan
meal: makanan[nya]|pesanan[nya]|semua[nya]|rasanya
