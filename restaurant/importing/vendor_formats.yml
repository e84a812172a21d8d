# The item exports of point-of-sale systems and web shops.
#
# A column is a regular expression that matches a whole heading, in any letter case, or a mapping
# of that `heading` and an `offset` from it. The leftmost match is used.
#
#   signature        Columns that the header must have.
#   adjacent         Headings that the header must have side by side.
#   product          Consecutive rows with equal cells here are the variants of one dish.
#   name, category, description, price
#                    Alternatives: the first non-empty cell is used.
#   variant          The cells that, joined, name a variant.
#   off_sale         Rules, of which one must hold. A rule lists pairs of a column and a test of its
#                    cell: a regular expression, or true or false for a yes or no in any language.
#   modifier         Rules for a row that is an option.
#   modifier_sets    Columns that name a set of modifiers, whose options the export lacks.
#   stores           A column that is repeated for each store.

# help.loyverse.com/help/importing-and-exporting
# Headings are translated into dozens of languages, so columns are identified by their position
# relative to the numbered options and to the bracketed store name.
Loyverse:
  signature: [&loyverse_store '.+\[.+\]']
  adjacent: # The name and the value of each option.
    - &loyverse_option_1 '\D*1\D*'
    - *loyverse_option_1
    - &loyverse_option_2 '\D*2\D*'
    - *loyverse_option_2
    - &loyverse_option_3 '\D*3\D*'
    - *loyverse_option_3
  product: ['.*']
  name: [{heading: '.*', offset: 2}]
  category: [{heading: '.*', offset: 3}]
  # Older exports have no description, and "Sold by weight" is directly before the options.
  description: [{heading: *loyverse_option_1, offset: -2}]
  variant:
    - {heading: *loyverse_option_1, offset: 1}
    - {heading: *loyverse_option_2, offset: 1}
    - {heading: *loyverse_option_3, offset: 1}
  price: [{heading: *loyverse_store, offset: 1}, 'default price|precio por defecto']
  off_sale: [[[*loyverse_store, false]]]
  modifier_sets: '.+ - ".+"'
  stores: '.+\[(.+)\]'

# squareup.com/help/es/ca/article/8211-item-import-spreadsheet-glossary
# The visibility column concerns only Square's own web shop, so it is not read.
Square:
  signature:
    - 'token|jeton|testimoni|identificador.*|ficha|reference handle|トークン|sku'
    - &square_name "item name|nombre del art[ií]culo|nom de l.article|商品名"
    - &square_variation 'variation name|nombre de(?: la)? varia\w+|nom de(?: la)? varia\w+|バリエーション名?|種類名?'
  product: [*square_name, &square_category 'cat[eé]gor\w+|カテゴリー?']
  name: ['customer-facing name', *square_name]
  category: ['reporting category', *square_category]
  description: ['descrip\w+|説明']
  variant: [*square_variation]
  price: ['(?:price|precio|preu|prix) .+|価格 .+', 'price|precio|preu|prix|価格']
  off_sale:
    - [['archived|archivado|arxivat|archivé|アーカイブ.*', true]]
    - [['sellable|vendible|venible|vendable|販売可能?', false]]
    - [[&square_store '(?:enabled|habilitado|activado|activat|activé|有効) (.+)', false]]
  modifier_sets: 'modifier set - .+|.+ (?:modificador|modificateur)s? - .+'
  stores: *square_store

# help.shopify.com/en/manual/products/import-export/using-csv, in its older and newer headings.
Shopify:
  signature: [&shopify_handle '(?:url )?handle', title, 'option1 value']
  product: [*shopify_handle]
  name: [title]
  category: [type, 'product category']
  description: ['body \(html\)|description']
  variant: ['option1 value', 'option2 value', 'option3 value']
  price: ['(?:variant )?price']
  off_sale:
    - [[status, 'draft|archived']]
    - [['published(?: on online store)?', false]]
    - [['gift card', true]]
    - - ['(?:variant )?inventory tracker', '.+']
      - ['variant inventory qty|inventory quantity', '0|-\d+']
      - ['variant inventory policy|continue selling when out of stock', 'deny|false']

# The export of the items database, which does not link modifiers to items.
Toast:
  signature: [guid, name, 'base price']
  product: [guid]
  name: [name]
  category: ['menu group|sales category|category']
  description: [description]
  price: ['base price']
  off_sale: [[[archived, true]]]
  modifier: [[[modifier, true]]]
