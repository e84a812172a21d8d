# Words that say whether a dish is on sale, whatever their column is called.
on sale: >-
  available, in stock, instock, active, enabled, live, visible, published, unlisted, on sale, low stock, limited,
  disponible, disponibile, disponível, verfügbar, beschikbaar, tersedia, mevcut, aktif, متوفر
off sale: >-
  unavailable, not available, n/a, sold out, soldout, out of stock, outofstock, out, oos, inactive,
  disabled, hidden, draft, archived, discontinued, coming soon, 86, 86'd, agotado, no disponible,
  épuisé, indisponible, esaurito, esgotado, ausverkauft, uitverkocht, habis, tükendi, pasif, غير متوفر, 품절
