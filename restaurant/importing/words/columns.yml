# The headings that each column may have, best first.
name: >-
  dish name, item name, menu item name, product name, food name, menu item, name, dish, item, product,
  food item, food, title, dishes, items, products, menu items, menu name, item title, display name, drink,
  pizza, particulars, gericht, speise, artikelname, produktname, bezeichnung, artikel, produkt, nom du plat,
  nom, plat, produit, désignation, libellé, article, nombre del plato, nombre, plato, platillo, producto,
  artículo, nome, piatto, prodotto, prato, produto, naam, gerecht, navn, namn, rätt, ret, nimi, nazwa, danie,
  název, név, denumire, ürün adı, ürün, yemek adı, yemek, adı, ad, nama menu, nama produk, nama makanan, nama,
  makanan, tên món, món, tên, название, наименование, блюдо, назва, όνομα, ονομασία, πιάτο, προϊόν, اسم الصنف,
  اسم الطبق, الصنف, الاسم, اسم, الطبق, المنتج, نام, שם, מנה, नाम, ชื่อเมนู, ชื่อ, เมนู, รายการ, 菜名, 菜品名称, 菜品,
  名称, 名稱, 品名, 品項, 商品名, 料理名, メニュー, 메뉴명, 메뉴, 음식명, 상품명, 이름, menu
price: >-
  price, prices, selling price, sell price, menu price, item price, product price, regular price, base price,
  unit price, retail price, list price, preis, verkaufspreis, prix, tarif, precio, pvp,
  prezzo, preço, prijs, pris, hinta, cena, ár, preț, fiyat, fiyatı, harga, giá, đơn giá, цена, ціна,
  стоимость, τιμή, السعر, سعر, قیمت, מחיר, मूल्य, कीमत, ราคา, 价格, 價格, 单价, 售价, 価格, 値段, 가격, 판매가
# Taken for the price only where no column has one of the headings above.
loose price: >-
  rate, mrp, sale price, sales price, sell, selling, retail, rrp, srp, vk, amount, cost, valor, importe, charge,
  costo, coste, custo, coût, kosten, ek, maliyet, 金额, 金額
# The price of the row's size, beside or in place of the dish's own.
variant price: variant price, variation price, size price
category: >-
  category, category name, categories, menu category, section, menu section, section name, course,
  menu group, item group, group, group name, department, product category, heading, collection, food type, type,
  kategorie, warengruppe, gruppe, catégorie, rubrique, famille, categoría, sección, sezione, categorie,
  kategori, kategoria, jenis, danh mục, loại, категория, раздел, категорія, κατηγορία, الفئة, القسم,
  التصنيف, קטגוריה, หมวดหมู่, 分类, 类别, 類別, 分類, カテゴリ, カテゴリー, 분류, 카테고리, 구분
subcategory: subcategory, sub category, subsection, sub section, subgroup, unterkategorie, subcategoría
description: >-
  description, item description, product description, dish description, descriptions, desc, details,
  short description, body html, about, beschreibung, descripción, descrizione, descrição, omschrijving,
  beschrijving, beskrivelse, beskrivning, opis, popis, açıklama, deskripsi, keterangan, mô tả, описание,
  опис, περιγραφή, الوصف, وصف, תיאור, 描述, 说明, 説明, 설명
id: id, dish id, item id, product id, sku, plu, item code, product code, code, handle, slug
number: item no, item number, dish no, dish number, menu no, menu number, no, nr, number, nummer
variant: >-
  size, sizes, variation name, variation, variant name, variant, option value, attribute value s, portion,
  portion size, größe, taille, tamaño, tamanho, porsiyon, ukuran, размер, الحجم, 规格, サイズ
available: >-
  available, availability, in stock, on sale, active, enabled, status, visible, published, stock status,
  available for sale, verfügbar, aktiv, disponible, disponibile, disponível, activo, ativo, actif,
  beschikbaar, tersedia, durum, aktif, dostępny, в наличии, متوفر
unavailable: >-
  sold out, out of stock, unavailable, not available, archived, hidden, disabled, inactive, deleted,
  ausverkauft, agotado, épuisé, esaurito, esgotado, uitverkocht, slut, udsolgt, habis, tükendi, 売り切れ, 품절
aliases: aliases, alias, other names, other name, also known as, also called, aka, synonyms, nicknames
ingredients: >-
  ingredients, ingredient, ingredient list, zutaten, ingredientes, ingredienti, ingrediënten, składniki,
  içindekiler, bahan, состав, المكونات, 配料, 재료
allergens: >-
  allergens, allergen, allergies, allergy, allergy info, allergen info, allergen information,
  allergy information, contains, contains allergens, allergene, allergènes, alérgenos, allergeni,
  allergenen, alergeny, alerjenler, аллергены
may_contain: may contain, may contains, may contain traces of, may contain traces, traces, may, spuren
meals: meals, meal times, meal time, mealtime, served at, served for, daypart
option_groups: options, option groups, choices, modifiers, extras, add ons, addons
option_of: option of
group_id: group id
choose: choose
item: is dish
default: default
prices: surcharge by size
hours: hours, serving hours, available hours, hours available
diets: diets, diet, dietary, dietary tags, dietary info, dietary preferences, suitable for, tags
discount: discount
promotion_code: promo code, promotion code, discount code
minimum: minimum spend, minimum order
on_dishes: on dishes
on_categories: on categories
expires: expires, valid until
once_per_customer: once per customer
export_id: export id
currency: currency, currency code, währung, devise, moneda
sweet: sweet, sweetness
salty: salty, saltiness
sour: sour, sourness
bitter: bitter, bitterness
umami: umami, savoury, savory
astringent: astringent, astringency
protein_g: protein, proteins
fat_g: fat, total fat, fats
saturated_fat_g: saturated fat, saturates, sat fat, saturated fats, of which saturates
carbohydrate_g: carbohydrate, carbohydrates, carbs, total carbohydrate, total carbohydrates
cholesterol_mg: cholesterol, chol
sodium_mg: sodium
# Known, and never to be mistaken for a name or a price.
unused: >-
  s no, sr no, sl no, sno, serial, serial no, index, sort order, sort, order, position, rank, qty, quantity,
  stock, count, calories, kcal, cal, energy, weight, rating, tax, vat, gst, tax rate, total, date, image,
  photo, url, notes, token, barcode, restaurant, restaurant name, prep time, profit, margin,
  markup, additives, zusatzstoffe, kalorien, calorías, kalori, gewicht, peso, poids, mwst, tva, iva, kdv, stok
