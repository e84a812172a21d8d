# Edits that are meant for an order that has already been placed.

placed_order: (verdiğim|önceki|az önceki|deminki|mevcut|aynı) sipariş*
change_request: |
  sipariş(i|imi|te|imde) (değiştir*|değişiklik)
  sipariş(e|ime) ...60 ekle*|eklemeyi unuttum
addition: ekle*|unut*|bir de|daha|ayrıca|yanına|sipariş(e|ime)
separate_order: (yeni|ikinci|ayrı|başka) [bir] sipariş*
staff_request: "[evet /\\W*/] [personele] sor[un] [lütfen] /\\W*/"
