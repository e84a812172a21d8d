# The phrases that `word_order` in locale.yml refers to.

definite: nya|nya tadi|tadi|yang tadi|nya yang tadi
relative: yang
one_of_them: satunya
course: (minum|minuman|makan|makanan|camilan|lauk)[nya]
size_label: ukuran[nya]|size|porsinya
level: level|lvl|lv
less: kurang
degree: terlalu|banyak|begitu
intensifier: banget|amat

add: tambah[in|kan]|nambah|ditambah[in|kan]|plus
become: jadi
restriction: saja

negator: tidak
refusal: jangan|tidak (usah|perlu|mau)
contrast: bukan

everything: semua[nya]
past: <order_keywords.past_time>
present: <order_keywords.present_time>
