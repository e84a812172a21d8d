# Phrases that decide whether a message edits the cart, and how it relates to the previous turn.

cart: keranjang*
past_orders: riwayat

preference_verb: suka|doyan
price_question: berapa|berapaan|harga|harganya
repetition: lagi|ulang
same_again: yang sama $

polite_request: ^ (tolong|bisa|boleh)

conjunction: dan|sama|terus|tambah|sekalian|tapi|\&|+
acknowledgement: ^ (ok|oke|baik|sip) $
condition: (kalau|kalo|klo|jika) (iya|ya|halal|aman|tidak|nggak|gak)
