# Edits that are meant for an order that has already been placed.

placed_order: (pesanan|orderan|order) [saya] [yang] (tadi|sebelumnya|barusan|pertama)
change_request: |
  (ubah|ganti|edit) (pesanan|orderan)*|tambah* ...60 (ke|di) (pesanan|orderan)*|lupa (pesan|pesen)
addition: tambah*|nambah*|lupa|juga|sekalian|lagi|^ (sama|dan)
separate_order: (pesanan|orderan|order) (baru|kedua|terpisah)
staff_request: "[(ya|iya) /\\W*/] [tolong] tanya[kan|in] [[ke] staf] [ya|dong] /\\W*/"
