import type { Language } from "~/domain/language";

/** What a column of an owner's own sheet can hold. */
export type Heading =
  | "name"
  | "price"
  | "category"
  | "subcategory"
  | "description"
  | "size"
  | "picture"
  | "tags"
  | "allergens"
  | "modifiers"
  | "diets"
  | "calories"
  | "hidden"
  | "visible"
  | "soldOut"
  | "inStock"
  | "id";

/** Beside the headers: the words for yes and no, for sizes, for a total, and for a whole menu. */
export type Topic = Heading | "yes" | "no" | "sizes" | "total" | "menu";

type Words = Readonly<Partial<Record<Topic, string>> & Record<"name" | "price" | "menu", string>>;

/**
 * Model-translated. Bars stand between words, and the likeliest comes first. A word that several
 * languages share is taken to be in the first of them.
 */
// biome-ignore format: a table
export const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    name: "name|item name|product name|dish name|menu item|menu item name|food name|food item|item|items|product|dish|title|food|drink",
    price: "price|item price|unit price|selling price|regular price|sale price|sales price|retail price|menu price|default price|base price|standard price|sell price|list price|online price|product price|dish price|price each|prices|rate|mrp",
    category: "category|categories|category name|item category|menu category|section|menu section|group|menu group",
    subcategory: "subcategory|sub category", description: "description|item description|product description|desc|details",
    size: "size|variation|variant|variation name|portion|sizes",
    picture: "picture|image|photo|image url|picture url|photo url|images|image file|image name", tags: "tags|tag|labels",
    allergens: "allergens|allergen|allergies", calories: "calories|kcal|calories kcal|energy kcal",
    hidden: "hidden|hide|is hidden|archived|inactive|disabled|deleted|discontinued|unavailable|unpublished|unlisted|offline",
    visible: "visible|show|shown|is visible|published|active|is active|enabled|available|is available|for sale|available for sale|on menu|show on menu|show online|online|is online|online status|live|is live|is published|is enabled|visibility|availability|status",
    soldOut: "sold out|out of stock", yes: "yes|y|true|1|x|✓|✔|on", no: "no|n|false|0|off",
    sizes: "small|medium|large|regular|half|full|whole|quarter|single|double|triple|mini|family|jumbo|extra large|tall|grande|venti|glass|bottle|carafe|pint|half pint|pitcher|jug|cup|bowl|slice|sm|med|lg|reg|xs|s|m|l|xl|xxl",
    total: "total|totals|grand total|subtotal|sub total", menu: "Menu",
    modifiers: "modifiers|modifier groups", diets: "diets|diet", inStock: "in stock", id: "sku|plu",
  },
  ar: {
    name: "الاسم|اسم|اسم الصنف|الصنف|اسم المنتج|المنتج|اسم الطبق|الطبق|الوجبة", price: "السعر|سعر|سعر البيع|سعر الوحدة|سعر الصنف|سعر المنتج|الثمن",
    category: "الفئة|فئة|القسم|قسم|التصنيف", subcategory: "الفئة الفرعية|القسم الفرعي", description: "الوصف|وصف|التفاصيل", size: "الحجم|حجم|المقاس",
    picture: "الصورة|صورة", tags: "الوسوم|وسوم", allergens: "مسببات الحساسية|الحساسية", calories: "السعرات|السعرات الحرارية|سعرات حرارية",
    hidden: "مخفي|إخفاء|غير متاح|غير متوفر", visible: "ظاهر|متاح|متوفر|نشط|الحالة", soldOut: "نفد", yes: "نعم", no: "لا",
    sizes: "صغير|وسط|متوسط|كبير|عادي|نصف|ربع|كامل|عائلي", total: "المجموع|الإجمالي", menu: "القائمة", modifiers: "الإضافات", diets: "الحمية",
  },
  es: {
    name: "nombre|nombre del producto|nombre del artículo|nombre del plato|producto|artículo|plato|platillo",
    price: "precio|precio de venta|precio unitario|precio venta|precio base|precio por defecto|pvp", category: "categoría|categorías|sección|familia", subcategory: "subcategoría",
    description: "descripción|detalle", size: "tamaño|variante|porción", picture: "imagen|foto", tags: "etiquetas", allergens: "alérgenos",
    calories: "calorías", hidden: "oculto|ocultar|inactivo|no disponible", visible: "visible|activo|disponible|publicado|estado", soldOut: "agotado",
    yes: "sí|verdadero", no: "no|falso",
    sizes: "pequeño|pequeña|chico|chica|mediano|mediana|grande|media|medio|entero|entera|ración|media ración|tapa|copa|botella|familiar",
    total: "total", menu: "Menú",
  },
  fr: {
    name: "nom|nom du produit|nom du plat|nom de l'article|produit|article|plat|désignation|libellé", price: "prix|prix de vente|prix unitaire|prix de base|prix public|tarif",
    category: "catégorie|catégories|rubrique|famille", subcategory: "sous-catégorie", description: "description|descriptif", size: "taille|variante",
    picture: "image|photo", tags: "étiquettes", allergens: "allergènes", calories: "calories", hidden: "masqué|caché|inactif|indisponible",
    visible: "visible|actif|disponible|publié|statut", soldOut: "épuisé", yes: "oui|vrai", no: "non|faux",
    sizes: "petit|petite|moyen|moyenne|grand|grande|demi|entier|verre|bouteille", total: "total", menu: "Menu",
  },
  de: {
    name: "name|artikelname|produktname|artikel|gericht|produkt|bezeichnung|speise", price: "preis|verkaufspreis|einzelpreis|vk-preis|vk|vk brutto|bruttopreis|standardpreis",
    category: "kategorie|warengruppe|gruppe|rubrik", subcategory: "unterkategorie", description: "beschreibung", size: "größe|variante",
    picture: "bild|foto", tags: "schlagwörter", allergens: "allergene", calories: "kalorien", hidden: "versteckt|ausgeblendet|verborgen|inaktiv",
    visible: "sichtbar|aktiv|verfügbar|veröffentlicht", soldOut: "ausverkauft", yes: "ja|j|wahr", no: "nein|falsch",
    sizes: "klein|mittel|groß|normal|halb|ganz|glas|flasche", total: "summe|gesamt", menu: "Speisekarte",
  },
  pt: {
    name: "nome|nome do produto|nome do item|produto|item|prato|artigo", price: "preço|preço de venda|preço unitário|valor|preço base|preço padrão",
    category: "categoria|seção|secção", subcategory: "subcategoria", description: "descrição", size: "tamanho|variação", picture: "imagem|foto",
    tags: "etiquetas", allergens: "alergénios|alérgenos|alergênicos", calories: "calorias", hidden: "oculto|inativo|indisponível",
    visible: "visível|ativo|disponível|publicado", soldOut: "esgotado", yes: "sim|s|verdadeiro", no: "não|falso",
    sizes: "pequeno|pequena|médio|média|grande|meia|inteira|inteiro|taça|garrafa", total: "total", menu: "Menu",
  },
  it: {
    name: "nome|nome prodotto|nome del piatto|prodotto|piatto|articolo", price: "prezzo|prezzo di vendita|prezzo unitario|prezzo base|prezzo di listino",
    category: "categoria|sezione|reparto", subcategory: "sottocategoria", description: "descrizione", size: "formato|dimensione|taglia",
    picture: "immagine|foto", tags: "etichette", allergens: "allergeni", calories: "calorie", hidden: "nascosto|non disponibile",
    visible: "visibile|attivo|disponibile|pubblicato|stato", soldOut: "esaurito", yes: "sì|vero", no: "no|falso",
    sizes: "piccolo|piccola|medio|media|grande|mezza|intera|calice|bottiglia", total: "totale", menu: "Menù",
  },
  ru: {
    name: "название|наименование|название блюда|наименование товара|название товара|блюдо|товар|позиция", price: "цена|стоимость|цена продажи",
    category: "категория|раздел|группа", subcategory: "подкатегория", description: "описание", size: "размер|порция",
    picture: "фото|изображение|картинка", tags: "теги|метки", allergens: "аллергены", calories: "калории|калорийность|ккал",
    hidden: "скрыт|скрыто|скрытый|скрыть", visible: "активен|доступен|в продаже|показывать|опубликован|статус", soldOut: "распродано|нет в наличии",
    yes: "да|истина", no: "нет|ложь", sizes: "маленький|маленькая|средний|средняя|большой|большая|половина|бокал|бутылка", total: "итого|всего",
    menu: "Меню",
  },
  zh: {
    name: "名称|名稱|品名|菜名|品项|品項|商品名称|商品名稱|菜品名称|菜品名稱|产品名称|產品名稱|餐點名稱|品項名稱|菜品|商品|餐點|项目|項目", price: "价格|價格|单价|單價|售价|售價|价钱|價錢", category: "分类|分類|类别|類別|种类|種類",
    subcategory: "子分类|子分類", description: "描述|说明|說明|介绍|介紹|简介|簡介", size: "规格|規格|份量|尺寸", picture: "图片|圖片|照片", tags: "标签|標籤", allergens: "过敏原|過敏原",
    calories: "热量|熱量|卡路里", hidden: "隐藏|隱藏|下架", visible: "显示|顯示|上架|状态|狀態", soldOut: "售罄|售完", yes: "是", no: "否",
    sizes: "小|中|大|小份|中份|大份|小杯|中杯|大杯|小碗|大碗|半份|半只|半隻|整只|全隻", total: "合计|合計|总计|總計", menu: "菜单",
  },
  ja: {
    name: "商品名|名前|品名|料理名|メニュー名|名称|メニュー", price: "価格|値段|税込価格|単価|料金|金額|販売価格", category: "カテゴリ|カテゴリー|カテゴリ名|分類|部門", subcategory: "サブカテゴリ",
    description: "説明|商品説明", size: "サイズ", picture: "画像|写真", tags: "タグ", allergens: "アレルゲン|アレルギー", calories: "カロリー", hidden: "非表示|非公開", visible: "表示|公開",
    soldOut: "売り切れ|品切れ", yes: "はい|○", no: "いいえ|×", sizes: "小|中|大|並|並盛|大盛|大盛り|ハーフ|グラス|ボトル", total: "合計", menu: "メニュー",
  },
  ko: {
    name: "이름|메뉴명|상품명|품명|제품명|메뉴|품목", price: "가격|판매가|단가|금액", category: "카테고리|분류|구분", subcategory: "하위 카테고리|소분류", description: "설명|메뉴 설명", size: "사이즈|크기",
    picture: "사진|이미지", tags: "태그", allergens: "알레르기", calories: "칼로리|열량", hidden: "숨김|비공개", visible: "노출|공개|표시", soldOut: "품절", yes: "예|네",
    no: "아니요|아니오", sizes: "소|중|대|보통|곱빼기", total: "합계", menu: "메뉴",
  },
  tr: {
    name: "ad|adı|isim|ürün adı|ürün ismi|yemek adı|ürün|yemek", price: "fiyat|fiyatı|satış fiyatı|birim fiyat", category: "kategori|grup",
    subcategory: "alt kategori", description: "açıklama", size: "boyut|boy|porsiyon", picture: "resim|görsel|fotoğraf", tags: "etiketler",
    allergens: "alerjenler", calories: "kalori", hidden: "gizli|pasif", visible: "görünür|aktif|satışta|durum", soldOut: "tükendi", yes: "evet|doğru",
    no: "hayır|yanlış", sizes: "küçük|orta|büyük|yarım|tam", total: "toplam", menu: "Menü",
  },
  nl: {
    name: "naam|productnaam|artikelnaam|gerecht|product|artikel", price: "prijs|verkoopprijs", category: "categorie|groep", subcategory: "subcategorie",
    description: "beschrijving|omschrijving", size: "maat|formaat|grootte", picture: "afbeelding|foto", tags: "labels", allergens: "allergenen",
    calories: "calorieën", hidden: "verborgen", visible: "zichtbaar|actief|beschikbaar", soldOut: "uitverkocht", yes: "ja|waar", no: "nee|onwaar",
    sizes: "klein|middel|groot|half|heel|glas|fles", total: "totaal", menu: "Menu",
  },
  pl: {
    name: "nazwa|nazwa produktu|nazwa dania|produkt|danie|potrawa", price: "cena|cena brutto|cena sprzedaży", category: "kategoria|grupa",
    subcategory: "podkategoria", description: "opis", size: "rozmiar|wielkość|porcja", picture: "zdjęcie|obraz", tags: "tagi", allergens: "alergeny",
    calories: "kalorie", hidden: "ukryty|ukryte", visible: "widoczny|aktywny|dostępny", soldOut: "wyprzedane", yes: "tak|prawda", no: "nie|fałsz",
    sizes: "mały|mała|średni|średnia|duży|duża", total: "razem|suma", menu: "Menu",
  },
  hi: {
    name: "नाम|आइटम का नाम|व्यंजन का नाम|उत्पाद का नाम|आइटम|व्यंजन|उत्पाद", price: "कीमत|मूल्य|दाम|दर", category: "श्रेणी|वर्ग",
    subcategory: "उपश्रेणी", description: "विवरण", size: "आकार|साइज़", picture: "चित्र|फ़ोटो|तस्वीर", tags: "टैग", allergens: "एलर्जी",
    calories: "कैलोरी", hidden: "छिपा हुआ|छिपा|छुपा", visible: "उपलब्ध|सक्रिय", soldOut: "बिक गया", yes: "हाँ", no: "नहीं",
    sizes: "छोटा|मध्यम|बड़ा|हाफ|फुल|आधा|पूरा", total: "कुल", menu: "मेन्यू",
  },
  bn: {
    name: "নাম|পণ্যের নাম|খাবারের নাম|আইটেমের নাম|আইটেম|পণ্য|খাবার", price: "দাম|মূল্য", category: "বিভাগ|ক্যাটাগরি|শ্রেণি|শ্রেণী",
    subcategory: "উপবিভাগ", description: "বিবরণ|বর্ণনা", size: "আকার|সাইজ", picture: "ছবি", tags: "ট্যাগ", allergens: "অ্যালার্জেন",
    calories: "ক্যালোরি", hidden: "লুকানো", visible: "দৃশ্যমান|সক্রিয়|উপলব্ধ", soldOut: "বিক্রি শেষ", yes: "হ্যাঁ", no: "না",
    sizes: "ছোট|মাঝারি|বড়|হাফ|ফুল", total: "মোট", menu: "মেনু",
  },
  fa: {
    name: "نام|نام غذا|نام محصول|نام کالا|غذا|محصول|کالا|عنوان", price: "قیمت|قیمت فروش|بها", category: "دسته‌بندی|دسته بندی|دسته|گروه",
    subcategory: "زیردسته", description: "توضیحات|توضیح|شرح", size: "اندازه|سایز", picture: "تصویر|عکس", tags: "برچسب‌ها", allergens: "حساسیت‌زاها",
    calories: "کالری", hidden: "پنهان|مخفی|غیرفعال", visible: "فعال|نمایش|موجود|وضعیت", soldOut: "ناموجود|تمام شد", yes: "بله|بلی", no: "خیر|نه",
    sizes: "کوچک|متوسط|بزرگ|نصف|کامل", total: "جمع", menu: "منو",
  },
  ur: {
    name: "نام|آئٹم کا نام|ڈش کا نام|آئٹم|ڈش|پکوان", price: "قیمت|دام|ریٹ", category: "زمرہ|کیٹیگری", subcategory: "ذیلی زمرہ", description: "تفصیل",
    size: "سائز", picture: "تصویر", tags: "ٹیگز", allergens: "الرجی", calories: "کیلوریز", hidden: "پوشیدہ", visible: "دستیاب|فعال", soldOut: "ختم",
    yes: "ہاں|جی ہاں", no: "نہیں", sizes: "چھوٹا|درمیانہ|بڑا|ہاف|فل", total: "میزان", menu: "مینو",
  },
  vi: {
    name: "tên|tên món|tên món ăn|tên sản phẩm|tên hàng|tên mặt hàng|món|món ăn|sản phẩm", price: "giá|giá bán|đơn giá|giá tiền",
    category: "danh mục|nhóm|loại|nhóm hàng", subcategory: "danh mục con", description: "mô tả", size: "kích cỡ|kích thước|cỡ",
    picture: "hình ảnh|ảnh|hình", tags: "nhãn", allergens: "chất gây dị ứng", calories: "calo", hidden: "ẩn", visible: "hiển thị|đang bán|trạng thái",
    soldOut: "hết hàng|hết món", yes: "có", no: "không", sizes: "nhỏ|vừa|lớn", total: "tổng|tổng cộng", menu: "Thực đơn",
  },
  th: {
    name: "ชื่อ|ชื่อเมนู|ชื่อสินค้า|ชื่ออาหาร|รายการ|รายการอาหาร|เมนู|สินค้า", price: "ราคา|ราคาขาย", category: "หมวดหมู่|หมวด|ประเภท",
    subcategory: "หมวดหมู่ย่อย", description: "รายละเอียด|คำอธิบาย", size: "ขนาด", picture: "รูปภาพ|รูป", tags: "แท็ก", allergens: "สารก่อภูมิแพ้",
    calories: "แคลอรี|แคลอรี่", hidden: "ซ่อน", visible: "แสดง|พร้อมขาย|สถานะ", soldOut: "สินค้าหมด", yes: "ใช่", no: "ไม่|ไม่ใช่",
    sizes: "เล็ก|กลาง|ใหญ่|ธรรมดา|พิเศษ", total: "รวม", menu: "เมนู",
  },
  ms: {
    name: "nama|nama produk|nama item|nama menu|nama makanan|nama barang|produk|hidangan", price: "harga|harga jual|harga jualan", category: "kategori",
    subcategory: "subkategori", description: "penerangan|keterangan|perihal|deskripsi", size: "saiz|ukuran", picture: "gambar|imej|foto", tags: "tag",
    allergens: "alergen", calories: "kalori", hidden: "tersembunyi|sembunyi|disembunyikan", visible: "aktif|tersedia|papar",
    soldOut: "habis|habis dijual", yes: "ya", no: "tidak", sizes: "kecil|sederhana|sedang|besar|biasa", total: "jumlah", menu: "Menu",
  },
  el: {
    name: "όνομα|ονομασία|όνομα προϊόντος|προϊόν|πιάτο|είδος", price: "τιμή|τιμή πώλησης", category: "κατηγορία", subcategory: "υποκατηγορία",
    description: "περιγραφή", size: "μέγεθος", picture: "εικόνα|φωτογραφία", tags: "ετικέτες", allergens: "αλλεργιογόνα", calories: "θερμίδες",
    hidden: "κρυφό|απόκρυψη", visible: "ορατό|ενεργό|διαθέσιμο", soldOut: "εξαντλήθηκε", yes: "ναι", no: "όχι",
    sizes: "μικρό|μικρή|μεσαίο|μεσαία|μεγάλο|μεγάλη", total: "σύνολο", menu: "Μενού",
  },
  ro: {
    name: "nume|denumire|nume produs|denumire produs|produs|preparat", price: "preț|preț de vânzare|preț unitar", category: "categorie",
    subcategory: "subcategorie", description: "descriere", size: "mărime|dimensiune|porție", picture: "imagine|poză|fotografie", tags: "etichete",
    allergens: "alergeni", calories: "calorii", hidden: "ascuns", visible: "vizibil|activ|disponibil", soldOut: "epuizat", yes: "da", no: "nu",
    sizes: "mic|mică|mediu|medie|mare", total: "total", menu: "Meniu",
  },
  hu: {
    name: "név|megnevezés|terméknév|termék neve|étel neve|termék|étel", price: "ár|eladási ár|egységár|bruttó ár", category: "kategória|csoport",
    subcategory: "alkategória", description: "leírás", size: "méret|adag", picture: "kép|fotó", tags: "címkék", allergens: "allergének",
    calories: "kalória", hidden: "rejtett", visible: "látható|aktív|elérhető", soldOut: "elfogyott", yes: "igen|igaz", no: "nem|hamis",
    sizes: "kicsi|kis|közepes|nagy", total: "összesen", menu: "Étlap",
  },
  sv: {
    name: "namn|produktnamn|artikelnamn|rätt|maträtt|produkt|artikel", price: "pris|försäljningspris", category: "kategori|varugrupp",
    subcategory: "underkategori", description: "beskrivning", size: "storlek", picture: "bild|foto", tags: "taggar", allergens: "allergener",
    calories: "kalorier", hidden: "dold", visible: "synlig|aktiv|tillgänglig", soldOut: "slutsåld", yes: "ja|sant", no: "nej|falskt",
    sizes: "liten|mellan|stor|halv|hel", total: "summa|totalt", menu: "Meny",
  },
  no: {
    name: "navn|produktnavn|varenavn|rett|produkt|vare", price: "pris|salgspris", category: "kategori|varegruppe", subcategory: "underkategori",
    description: "beskrivelse", size: "størrelse", picture: "bilde|foto", tags: "etiketter", allergens: "allergener", calories: "kalorier",
    hidden: "skjult", visible: "synlig|aktiv|tilgjengelig", soldOut: "utsolgt", yes: "ja|sann", no: "nei|usann", sizes: "liten|middels|stor|halv|hel",
    total: "totalt", menu: "Meny",
  },
  nn: {
    name: "namn|produktnamn|varenamn|rett|produkt|vare", price: "pris|salspris", category: "kategori|varegruppe", subcategory: "underkategori",
    description: "skildring|beskriving", size: "storleik", picture: "bilete|bilde", tags: "merkelappar", allergens: "allergen", calories: "kaloriar",
    hidden: "gøymd|skjult", visible: "synleg|aktiv|tilgjengeleg", soldOut: "utseld", yes: "ja", no: "nei", sizes: "liten|middels|stor|halv|heil",
    total: "totalt", menu: "Meny",
  },
  fi: {
    name: "nimi|tuotteen nimi|tuotenimi|tuote|annos|ruoka", price: "hinta|myyntihinta", category: "kategoria|tuoteryhmä|luokka|ryhmä",
    subcategory: "alakategoria", description: "kuvaus", size: "koko", picture: "kuva", tags: "tunnisteet", allergens: "allergeenit",
    calories: "kalorit", hidden: "piilotettu", visible: "näkyvissä|aktiivinen|saatavilla", soldOut: "loppuunmyyty", yes: "kyllä|tosi", no: "ei|epätosi",
    sizes: "pieni|keskikoko|iso|suuri", total: "yhteensä", menu: "Ruokalista",
  },
  et: {
    name: "nimi|nimetus|toote nimi|toode|roog", price: "hind|müügihind", category: "kategooria|rühm", subcategory: "alamkategooria",
    description: "kirjeldus", size: "suurus", picture: "pilt|foto", tags: "sildid", allergens: "allergeenid", calories: "kalorid", hidden: "peidetud",
    visible: "nähtav|aktiivne|saadaval", soldOut: "läbi müüdud", yes: "jah", no: "ei", sizes: "väike|keskmine|suur", total: "kokku", menu: "Menüü",
  },
  ca: {
    name: "nom|nom del producte|producte|plat|article", price: "preu|preu de venda", category: "categoria|secció", subcategory: "subcategoria",
    description: "descripció", size: "mida", picture: "imatge|foto", tags: "etiquetes", allergens: "al·lèrgens", calories: "calories",
    hidden: "ocult|amagat", visible: "visible|actiu|disponible", soldOut: "esgotat|exhaurit", yes: "sí", no: "no",
    sizes: "petit|petita|mitjà|mitjana|gran|mitja", total: "total", menu: "Menú",
  },
  hr: {
    name: "naziv|ime|naziv proizvoda|naziv artikla|proizvod|jelo|artikl", price: "cijena|prodajna cijena", category: "kategorija|grupa",
    subcategory: "potkategorija", description: "opis", size: "veličina|porcija", picture: "slika|fotografija", tags: "oznake", allergens: "alergeni",
    calories: "kalorije", hidden: "skriveno|skriven", visible: "vidljivo|aktivno|dostupno", soldOut: "rasprodano", yes: "da", no: "ne",
    sizes: "mali|mala|srednji|srednja|veliki|velika", total: "ukupno", menu: "Jelovnik",
  },
  bg: {
    name: "име|наименование|име на продукта|продукт|ястие|артикул", price: "цена|продажна цена", category: "категория|група",
    subcategory: "подкатегория", description: "описание", size: "размер|порция", picture: "снимка|изображение", tags: "етикети", allergens: "алергени",
    calories: "калории", hidden: "скрит|скрито", visible: "видим|активен|наличен", soldOut: "изчерпан|изчерпано", yes: "да", no: "не",
    sizes: "малък|малка|среден|средна|голям|голяма", total: "общо", menu: "Меню",
  },
  sq: {
    name: "emri|emër|emërtimi|emri i produktit|produkti|artikulli|pjata", price: "çmimi|çmim", category: "kategoria|kategori",
    subcategory: "nënkategoria", description: "përshkrimi|përshkrim", size: "madhësia", picture: "foto|imazhi|fotografia", tags: "etiketat",
    allergens: "alergjenët", calories: "kaloritë", hidden: "i fshehur|fshehur", visible: "i dukshëm|aktiv|në dispozicion", soldOut: "mbaruar",
    yes: "po", no: "jo", sizes: "e vogël|e mesme|e madhe", total: "totali", menu: "Menyja",
  },
  az: {
    name: "ad|adı|məhsulun adı|yeməyin adı|məhsul|yemək", price: "qiymət|qiyməti|satış qiyməti", category: "kateqoriya|bölmə",
    subcategory: "alt kateqoriya", description: "təsvir|açıqlama", size: "ölçü", picture: "şəkil|foto", tags: "etiketlər", allergens: "allergenlər",
    calories: "kalori", hidden: "gizli", visible: "görünən|aktiv|mövcud", soldOut: "bitib|tükənib", yes: "bəli|hə", no: "xeyr|yox",
    sizes: "kiçik|orta|böyük", total: "cəmi", menu: "Menyu",
  },
  hy: {
    name: "անուն|անվանում|ապրանքի անվանում|ապրանք|ուտեստ", price: "գին|գինը|արժեք", category: "կատեգորիա|բաժին|խումբ", subcategory: "ենթակատեգորիա",
    description: "նկարագրություն", size: "չափ|չափս", picture: "նկար|լուսանկար", tags: "պիտակներ", allergens: "ալերգեններ", calories: "կալորիա",
    hidden: "թաքցված", visible: "տեսանելի|ակտիվ|հասանելի", soldOut: "սպառված", yes: "այո", no: "ոչ", sizes: "փոքր|միջին|մեծ", total: "ընդամենը",
    menu: "Ճաշացանկ",
  },
  ka: {
    name: "სახელი|დასახელება|სახელწოდება|პროდუქტი|კერძი", price: "ფასი", category: "კატეგორია", subcategory: "ქვეკატეგორია", description: "აღწერა",
    size: "ზომა", picture: "სურათი|ფოტო", tags: "თეგები", allergens: "ალერგენები", calories: "კალორია", hidden: "დამალული",
    visible: "ხილული|აქტიური|ხელმისაწვდომი", soldOut: "ამოიწურა", yes: "დიახ|კი", no: "არა", sizes: "პატარა|საშუალო|დიდი", total: "ჯამი|სულ",
    menu: "მენიუ",
  },
  km: {
    name: "ឈ្មោះ|ឈ្មោះម្ហូប|ឈ្មោះទំនិញ|ឈ្មោះផលិតផល|មុខម្ហូប|ទំនិញ|ផលិតផល", price: "តម្លៃ|តំលៃ", category: "ប្រភេទ", subcategory: "ប្រភេទរង",
    description: "ការពិពណ៌នា|ពិពណ៌នា|បរិយាយ", size: "ទំហំ", picture: "រូបភាព|រូបថត", tags: "ស្លាក", allergens: "អាឡែស៊ី", calories: "កាឡូរី",
    hidden: "លាក់", visible: "បង្ហាញ", soldOut: "អស់ស្តុក|លក់អស់", yes: "បាទ|ចាស", no: "ទេ", sizes: "តូច|មធ្យម|ធំ", total: "សរុប", menu: "ម៉ឺនុយ",
  },
  lo: {
    name: "ຊື່|ຊື່ອາຫານ|ຊື່ສິນຄ້າ|ຊື່ເມນູ|ລາຍການ|ສິນຄ້າ|ເມນູ", price: "ລາຄາ", category: "ໝວດໝູ່|ໝວດ|ປະເພດ", subcategory: "ໝວດຍ່ອຍ",
    description: "ລາຍລະອຽດ|ຄຳອະທິບາຍ", size: "ຂະໜາດ", picture: "ຮູບພາບ|ຮູບ", tags: "ແທັກ", allergens: "ສານກໍ່ພູມແພ້", calories: "ແຄລໍຣີ",
    hidden: "ເຊື່ອງ", visible: "ສະແດງ", soldOut: "ຂາຍໝົດ", yes: "ແມ່ນ", no: "ບໍ່|ບໍ່ແມ່ນ", sizes: "ນ້ອຍ|ກາງ|ໃຫຍ່", total: "ລວມ", menu: "ເມນູ",
  },
  mn: {
    name: "нэр|хоолны нэр|барааны нэр|бүтээгдэхүүний нэр|бүтээгдэхүүн|хоол", price: "үнэ|нэгж үнэ", category: "ангилал|төрөл",
    subcategory: "дэд ангилал", description: "тайлбар", size: "хэмжээ", picture: "зураг", tags: "шошго", allergens: "харшил үүсгэгч",
    calories: "илчлэг|калори", hidden: "нуусан|нуух", visible: "идэвхтэй|харагдах", soldOut: "дууссан", yes: "тийм", no: "үгүй",
    sizes: "жижиг|дунд|том", total: "нийт", menu: "Цэс",
  },
  ku: {
    name: "nav|navê berhemê|navê xwarinê|berhem|xwarin|ناو", price: "biha|buha|nirx|نرخ", category: "kategorî|beş|پۆل", subcategory: "binkategorî",
    description: "danasîn|şirove|rave", size: "mezinahî", picture: "wêne|وێنە", tags: "etîket", allergens: "alerjen", calories: "kalorî",
    hidden: "veşartî", visible: "xuya|çalak|berdest", soldOut: "qediya", yes: "erê|belê", no: "na", sizes: "biçûk|navîn|mezin", total: "tevahî",
    menu: "Menû",
  },
  ha: {
    name: "suna|sunan abinci|sunan kaya|abinci|kaya", price: "farashi|kuɗi|kudi", category: "rukuni|nau'i", subcategory: "ƙaramin rukuni",
    description: "bayani|kwatanci", size: "girma", picture: "hoto", tags: "alamomi", allergens: "abubuwan rashin lafiya", calories: "kalori",
    hidden: "ɓoye|boye|a ɓoye", visible: "akwai|a bayyane", soldOut: "ya ƙare", yes: "eh|ee", no: "a'a", sizes: "ƙarami|matsakaici|babba",
    total: "jimla", menu: "Jerin abinci",
  },
};
