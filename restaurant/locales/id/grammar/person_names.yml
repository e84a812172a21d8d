# What differs from English in the name that an order is placed under.

short_surname: ""
first_word: <word>
interjection: oh|ok|oke|ya|iya|eh|maaf|halo
introduction: "[atas] nama[nya] [saya|aku]|saya|aku|untuk|buat|panggil [saja|aja]"
closing: "[aja|saja] (ya|kak|ya kak)|aja|saja|makasih"
