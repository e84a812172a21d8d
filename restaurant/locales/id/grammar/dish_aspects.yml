# What a question asks about a dish. The longest phrase wins.

price: berapa[an]|harga[nya]|biaya[nya]|mahal|gratis|bayar
portion: |
  (isi|isinya|dapat|dapet) berapa|berapa (orang|tusuk|potong|biji|buah|pcs|banyak)|seberapa (besar|banyak)
  porsinya (besar|banyak|kecil)|kenyang
heat: pedas (tidak|banget|kah|ya)|pedasnya|seberapa pedas
stock: ada|adakah|tersedia|ready|jual|habis|masih|punya
ingredients: |
  isinya|apa isi|isi apa|bahan[nya]|komposisi[nya]|terbuat|dibuat dari|dari apa|pakai apa
difference: beda[nya]|perbedaan
unrecorded: kafein

which: mana|apa saja|pilihan
opinion: enak|bagus|laris|favorit
