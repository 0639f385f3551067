# A café with opening hours, three languages and tax included in its prices.
version: 1
id: demo-zurich
name:
  de: Café Limmatschwan
  en: Café Limmatschwan
  ar: مقهى ليماتشفان
description:
  de: Kaffee, Zmorge und Hausgemachtes aus der Backstube, direkt ans Auto gebracht.
  en: Coffee, Swiss breakfasts and home baking, brought out to your car.
  ar: قهوة وفطور سويسري ومخبوزات من فرننا، نوصلها إلى سيارتك.

country: CH
currency: CHF
time_zone: Europe/Zurich
languages: [de, en, ar]

logo: pictures/logo.webp
cover: pictures/cover.webp
theme:
  primary: "#1f4a73"
  accent: "#b5402f"
  background: "#faf6ef"
  layout: large

payments: [cash, online]
disable_otp: true # Customers log in with a password.

selling:
  car_pickup: {}

branches:
  - id: demo-zurich
    name:
      de: Wipkingen
      en: Wipkingen
      ar: فيبكينغن
    address:
      de: Schwanenufer 12, 8037 Zürich
      en: Schwanenufer 12, 8037 Zurich
      ar: شفاننأوفر 12، 8037 زيورخ
    hours:
      mon: 06:30-18:30
      tue: 06:30-18:30
      wed: 06:30-18:30
      thu: 06:30-18:30
      fri: 06:30-19:00
      sat: 08:00-16:00
      sun: closed

taxes:
  - name:
      de: MWST
      en: VAT
      ar: ضريبة القيمة المضافة
    rate: 2.6
    inclusive: true # Already part of every price.

# With a tax number, each receipt is a tax invoice. This one is made up.
tax_id: CHE-000.000.000 MWST
legal_name: Limmatschwan Gastro GmbH

modifiers:
  # The allergen is on the option, so a drink is milk-free with oat or soy.
  milk:
    name:
      de: Milch
      en: Milk
      ar: الحليب
    min: 1
    max: 1
    options:
      - name:
          de: Vollmilch
          en: Whole milk
          ar: حليب كامل الدسم
        allergens: [milk]
      - name:
          de: Laktosefreie Milch
          en: Lactose-free milk
          ar: حليب خالٍ من اللاكتوز
        price: 0.30
        allergens: [milk]
      - name:
          de: Haferdrink
          en: Oat drink
          ar: حليب الشوفان
        price: 0.60
        allergens: [gluten]
      - name:
          de: Sojadrink
          en: Soy drink
          ar: حليب الصويا
        price: 0.60
        allergens: [soy]

menu:
  - name:
      de: Kaffee und Schoggi
      en: Coffee and chocolate
      ar: القهوة والشوكولاتة
    highlighted: true # Stands out at the top of the menu.
    items:
      - name:
          de: Cappuccino
          en: Cappuccino
          ar: كابتشينو
        description:
          de: Doppelter Espresso mit feinem Milchschaum.
          en: A double espresso under silky foam.
          ar: إسبريسو مزدوج مع رغوة حليب ناعمة.
        picture: pictures/cappuccino.webp
        price: 5.80
        allergens: []
        diets: [vegetarian]
        modifiers: [milk]

      - name:
          de: Schale
          en: Milk coffee
          ar: قهوة بالحليب
        description:
          de: Der Schweizer Klassiker, halb Kaffee, halb warme Milch.
          en: The Swiss classic, half coffee and half warm milk.
          ar: على الطريقة السويسرية، نصفها قهوة ونصفها حليب دافئ.
        picture: pictures/schale.webp
        price: 5.20
        allergens: []
        diets: [vegetarian]
        modifiers: [milk]

      - name:
          de: Espresso
          en: Espresso
          ar: إسبريسو
        description:
          de: Unsere Hausmischung, kräftig und in Zürich geröstet.
          en: Our bold house blend, roasted in Zurich.
          ar: خلطتنا الخاصة بنكهتها القوية، محمصة في زيورخ.
        picture: pictures/espresso.webp
        price: 4.40
        allergens: []
        diets: [vegan]

      - name:
          de: Heisse Schoggi
          en: Hot chocolate
          ar: شوكولاتة ساخنة
        description:
          de: Geschmolzene dunkle Schokolade mit Milch nach Wahl.
          en: Melted dark chocolate with the milk of your choice.
          ar: شوكولاتة داكنة مذابة مع الحليب الذي تختاره.
        picture: pictures/hot-chocolate.webp
        price: 6.30
        allergens: [soy]
        diets: [vegetarian]
        modifiers: [milk]

  - name:
      de: Zmorge und Zmittag
      en: Breakfast and lunch
      ar: الفطور والغداء
    items:
      - name:
          de: Buttergipfeli
          en: Butter croissant
          ar: كرواسون بالزبدة
        description:
          de: Jeden Morgen frisch gebacken, mit Schweizer Butter.
          en: Baked every morning with Swiss butter.
          ar: يُخبز كل صباح بالزبدة السويسرية.
        picture: pictures/gipfeli.webp
        price: 2.30
        allergens: [gluten, milk, eggs]
        diets: [vegetarian]

      - name:
          de: Birchermüesli
          en: Bircher muesli
          ar: موسلي بيرشر
        description:
          de: Haferflocken mit Joghurt, Apfel, Haselnüssen und Beeren.
          en: Oats soaked with yoghurt, apple, hazelnuts and berries.
          ar: شوفان منقوع بالزبادي مع التفاح والبندق والتوت.
        picture: pictures/birchermuesli.webp
        price: 8.90
        allergens: [gluten, milk, nuts]
        diets: [vegetarian]

      - name:
          de: Butterbrezel
          en: Buttered pretzel
          ar: بريتزل بالزبدة
        description:
          de: Laugenbrezel mit grobem Salz und reichlich Butter.
          en: A soft pretzel with coarse salt and plenty of butter.
          ar: بريتزل طري بالملح الخشن مع طبقة سخية من الزبدة.
        picture: pictures/pretzel.webp
        price: 4.60
        allergens: [gluten, milk]
        diets: [vegetarian]

      - name:
          de: Rösti mit Spiegelei
          en: Rösti with a fried egg
          ar: روستي مع بيضة مقلية
        description:
          de: In Butter goldbraun gebraten, mit Freilandei und Schnittlauch.
          en: Grated potato fried golden in butter, with a free-range egg and chives.
          ar: بطاطا مبشورة محمرة بالزبدة، مع بيضة وثوم معمر.
        picture: pictures/roesti.webp
        price: 16.50
        allergens: [milk, eggs]
        diets: [vegetarian]

  - name:
      de: Süsses
      en: Cakes and sweets
      ar: الحلويات
    items:
      - name:
          de: Rüeblitorte
          en: Carrot cake
          ar: كعكة الجزر
        description:
          de: Saftig nach Aargauer Art, mit Mandeln und Zitronenglasur.
          en: Moist, Aargau-style cake with almonds and lemon icing.
          ar: كعكة طرية على طريقة أرغاو، باللوز وطبقة سكر بالليمون.
        picture: pictures/carrot-cake.webp
        price: 6.70
        allergens: [gluten, eggs, nuts]
        diets: [vegetarian]

      - name:
          de: Apfelwähe
          en: Apple tart
          ar: فطيرة التفاح
        description:
          de: Thurgauer Äpfel und Rahmguss auf dünnem Kuchenteig.
          en: Thurgau apples and cream custard on thin pastry.
          ar: تفاح من تورغاو مع كاسترد القشدة على عجينة رقيقة.
        picture: pictures/apple-tart.webp
        price: 5.90
        allergens: [gluten, milk, eggs]
        diets: [vegetarian]

      - name:
          de: Schoggikuchen
          en: Chocolate cake
          ar: كعكة الشوكولاتة
        description:
          de: Mit viel dunkler Schokolade und weichem Kern.
          en: Rich with dark chocolate and soft in the middle.
          ar: غنية بالشوكولاتة الداكنة وطرية من الداخل.
        picture: pictures/chocolate-cake.webp
        price: 6.20
        allergens: [gluten, milk, eggs, soy]
        diets: [vegetarian]

      - name:
          de: Vermicelles
          en: Chestnut vermicelles
          ar: حلوى الكستناء
        description:
          de: Marronipüree auf Meringue, mit Schlagrahm.
          en: Strands of chestnut purée over meringue, with whipped cream.
          ar: خيوط من مهروس الكستناء فوق المرنغ، مع القشدة المخفوقة.
        picture: pictures/vermicelles.webp
        price: 7.80
        allergens: [milk, eggs]
        diets: [vegetarian]

discounts:
  - item: Rüeblitorte
    percent: 15

coupons:
  - code: GRUEZI
    percent: 7
