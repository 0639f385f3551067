# A whole venue in one file. Copy this folder and make it your own.
version: 1
id: demo # Lower-case letters, digits and hyphens.
name:
  en: Bayt Zaytoun
  ar: بيت زيتون
description:
  en: Charcoal grills, Levantine mezze and Kuwaiti home cooking.
  ar: مشويات على الفحم ومقبلات شامية وطبخ كويتي مثل طبخ البيت.

country: KW
currency: KWD
time_zone: Asia/Kuwait
languages: [en, ar] # A missing translation falls back to the first language.
domain: demo.localhost

# Picture paths are relative to this folder.
logo: pictures/logo.webp
cover: pictures/cover.webp
theme:
  primary: "#2f4a2c" # Colours need their quotes.
  accent: "#b8532f"

# Other looks for the same menu, by number. A layout is list, grid or large.
themes:
  2:
    primary: "#1f4e6b"
    accent: "#a8480f"
    background: "#f4f8fa"
    layout: grid
  3:
    primary: "#2f4a2c"
    accent: "#d9a441"
    dark_mode: "on" # auto, on or off.
    layout: large

payments: [cash, card, online, knet, apple_pay, later] # Online ones need a gateway's keys.

whatsapp: "+44 7700 900123" # Linked from each order. This number is reserved for fiction.
order_link: sms # Sends customers their order's link, by sms or whatsapp.
order_updates: [sms, whatsapp] # Customers can ask for these messages as their order changes.

wallet:
  policy:
    en: Wallet credit does not expire. It can be spent at any of our branches, and is not exchanged for cash.
    ar: رصيد المحفظة لا تنتهي صلاحيته، ويمكن استخدامه في أي من فروعنا، ولا يُستبدل نقدًا.
  packages:
    - name:
        en: A taste
        ar: باقة التذوق
      price: 5.000
    - name:
        en: The regular
        ar: باقة الزبون الدائم
      description:
        en: A month of lunches, with a little extra from us.
        ar: غداء شهر كامل، ومعه هدية صغيرة منا.
      price: 20.000
      credit: 22.000 # What the wallet gains. It is the price by default.
    - name:
        en: The family table
        ar: سفرة العائلة
      price: 50.000
      credit: 57.500

cashback: 5 # The percentage of a completed order that goes to the wallet.

# The ways to order. Keep at least one.
selling:
  delivery:
    gifts: true # Let customers send an order to someone else.
    scheduling: # Take orders for later, as well as for now.
      slot: 30 min
      capacity: 8 # Orders in each slot. Leave this out for no limit.
      min_advance: 30 min # The least notice that you need.
    # What an address needs. A field that is not listed is not asked for.
    fields:
      block: required
      street: required
      avenue: optional
      house_number: required # Asked only for a house.
      building: required # This and the floor are asked for an apartment or a company.
      floor: optional
      apartment: required
      office_number: optional
      paci: optional # The eight-digit number of a Kuwaiti address.
      note: optional
  car_pickup:
    ask_car: true # Ask customers to describe their car.
    scheduling:
      slot: 15 min
      max_advance: 2 days # How far ahead customers can order.
  dinein:
    fast_checkout: true # The cart carries the order form, so there is no checkout page.
    tab: true # A table orders round after round, and splits one bill at the end.

tips: [5, 10, 15] # Suggested tips, in percent.

reservations:
  max_party: 10
  stay: 90 min # How long a table is held.
  min_advance: 1 hour
  choose_table: true
  order_ahead: true # From the items that have reservation among their lists.

feedback: # Five stars, then these questions. It is also offered after each delivered order.
  description:
    en: It takes a minute, and the kitchen reads every word.
    ar: دقيقة من وقتك، وفريق المطبخ يقرأ كل كلمة.
  questions:
    - type: smile
      name: { en: How was the food?, ar: كيف كان الطعام؟ }
    - type: rate
      name: { en: And the service?, ar: وكيف كانت الخدمة؟ }
    - type: slider
      name: { en: How likely are you to recommend us?, ar: ما احتمال أن تنصح بنا؟ }
    - type: choices
      name: { en: What should we do better?, ar: ما الذي يمكننا تحسينه؟ }
      several: true
      options:
        - { en: Speed, ar: السرعة }
        - { en: Portions, ar: حجم الحصص }
        - { en: Packaging, ar: التغليف }
    - type: text
      name: { en: Which dish should we add?, ar: أي طبق تود أن نضيفه؟ }
    - type: phone
      name: { en: "Your number, if you would like a call", ar: رقمك إن أحببت أن نتصل بك }

policies: # Plain text, or simple HTML.
  - name: { en: Cancellations and refunds, ar: الإلغاء والاسترداد }
    text:
      en: |
        <p>You can cancel an order <strong>until we accept it</strong>, and a reservation until it starts.</p>
        <ul><li>An online payment goes back to your card.</li><li>Wallet credit goes back to your wallet.</li></ul>
      ar: |
        <p>يمكنك إلغاء الطلب <strong>قبل أن نقبله</strong>، وإلغاء الحجز قبل موعده.</p>
        <ul><li>يُعاد المبلغ المدفوع إلكترونيًا إلى بطاقتك.</li><li>يُعاد رصيد المحفظة إلى محفظتك.</li></ul>
  - name: { en: Allergies, ar: الحساسية }
    text:
      en: Our kitchen handles nuts, sesame and gluten. With a serious allergy, please talk to us before you order.
      ar: نستخدم في مطبخنا المكسرات والسمسم والغلوتين. إن كانت لديك حساسية شديدة فتواصل معنا قبل الطلب.

social: # Also instagram, tiktok, snapchat, facebook, x, youtube and tripadvisor.
  website: https://example.com

# Trackers run only for customers who agree. They need ids of your own.
# tracking:
#   ga4: G-XXXXXXXXXX

branches:
  - id: demo
    name:
      en: Salmiya
      ar: السالمية
    address:
      en: Salem Al Mubarak Street, Block 4, Salmiya
      ar: السالمية، قطعة 4، شارع سالم المبارك
    hours: always # Or times, such as 12:00-16:00, 18:00-23:30
    reservation_hours: 12:00-23:30 # Leave this out to use the hours above.
    tables: # For dine-in. Numbers or names. One with seats can also be reserved.
      - { name: 1, seats: 2 }
      - { name: 2, seats: 2 }
      - { name: 3, seats: 2 }
      - { name: 4, seats: 4 }
      - { name: 5, seats: 4 }
      - { name: 6, seats: 4 }
      - { name: 7, seats: 6 }
      - { name: 8, seats: 6 }
      - { name: 9, seats: 10 }
      - 10
      - 11
      - 12

    # Where this branch delivers. The areas of a zone share its fee, minimum order and time.
    zones:
      - name:
          en: Nearby
          ar: المناطق القريبة
        fee: 0.500
        min_order: 2.000
        time: 25 min # How long a delivery takes.
        color: "#3f8f4f" # Its colour on the map.
        areas:
          - name:
              en: Salmiya
              ar: السالمية
            parent: # The larger place that the area belongs to.
              en: Hawalli Governorate
              ar: محافظة حولي
            shape: # GeoJSON. Each corner is [longitude, latitude].
              type: Polygon
              coordinates:
                - [
                    [48.0370, 29.3500],
                    [48.0640, 29.3420],
                    [48.0990, 29.3540],
                    [48.1020, 29.3440],
                    [48.0900, 29.3240],
                    [48.0540, 29.3170],
                    [48.0400, 29.3310],
                    [48.0300, 29.3420],
                  ]
          - name:
              en: Rumaithiya
              ar: الرميثية
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0540, 29.3170],
                    [48.0900, 29.3240],
                    [48.0890, 29.3140],
                    [48.0900, 29.3050],
                    [48.0640, 29.3000],
                  ]
          - name:
              en: Shaab
              ar: الشعب
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0170, 29.3520],
                    [48.0260, 29.3610],
                    [48.0320, 29.3570],
                    [48.0370, 29.3500],
                    [48.0300, 29.3420],
                  ]

      - name:
          en: A little further
          ar: المناطق المتوسطة
        fee: 1.000
        min_order: 4.000
        time: 40 min
        color: "#d9962b"
        areas:
          # This outline covers the western edge of Salmiya. Where zones overlap, the cheapest wins.
          - name:
              en: Hawalli
              ar: حولي
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0170, 29.3520],
                    [48.0300, 29.3420],
                    [48.0450, 29.3410],
                    [48.0490, 29.3340],
                    [48.0400, 29.3310],
                    [48.0120, 29.3240],
                    [48.0060, 29.3400],
                  ]
          - name:
              en: Jabriya
              ar: الجابرية
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0120, 29.3240],
                    [48.0400, 29.3310],
                    [48.0540, 29.3170],
                    [48.0360, 29.3090],
                    [48.0180, 29.3050],
                  ]
          - name:
              en: Bayan
              ar: بيان
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0360, 29.3090],
                    [48.0540, 29.3170],
                    [48.0640, 29.3000],
                    [48.0690, 29.2870],
                    [48.0470, 29.2830],
                  ]
          - name:
              en: Salwa
              ar: سلوى
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0640, 29.3000],
                    [48.0900, 29.3050],
                    [48.0920, 29.2900],
                    [48.0940, 29.2760],
                    [48.0750, 29.2720],
                    [48.0690, 29.2870],
                  ]
          - name:
              en: Mishref
              ar: مشرف
            parent:
              en: Hawalli Governorate
              ar: محافظة حولي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0470, 29.2830],
                    [48.0690, 29.2870],
                    [48.0750, 29.2720],
                    [48.0560, 29.2670],
                    [48.0490, 29.2740],
                  ]

      - name:
          en: Towards the city
          ar: باتجاه العاصمة
        fee: 1.250
        min_order: 5.000
        time: 50 min
        color: "#3b78b5"
        areas:
          - name:
              en: Daiya
              ar: الدعية
            parent:
              en: Capital Governorate
              ar: محافظة العاصمة
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0030, 29.3570],
                    [48.0110, 29.3670],
                    [48.0190, 29.3650],
                    [48.0260, 29.3610],
                    [48.0170, 29.3520],
                  ]
          - name:
              en: Qadsiya
              ar: القادسية
            parent:
              en: Capital Governorate
              ar: محافظة العاصمة
            shape:
              type: Polygon
              coordinates:
                - [
                    [47.9930, 29.3520],
                    [48.0030, 29.3570],
                    [48.0170, 29.3520],
                    [48.0060, 29.3400],
                    [47.9890, 29.3360],
                  ]
          - name:
              en: Rawda
              ar: الروضة
            parent:
              en: Capital Governorate
              ar: محافظة العاصمة
            shape:
              type: Polygon
              coordinates:
                - [
                    [47.9890, 29.3360],
                    [48.0060, 29.3400],
                    [48.0120, 29.3240],
                    [47.9950, 29.3210],
                    [47.9910, 29.3290],
                  ]
          - name:
              en: Surra
              ar: السرة
            parent:
              en: Capital Governorate
              ar: محافظة العاصمة
            shape:
              type: Polygon
              coordinates:
                - [
                    [47.9950, 29.3210],
                    [48.0120, 29.3240],
                    [48.0180, 29.3050],
                    [48.0010, 29.3020],
                    [47.9970, 29.3110],
                  ]
          # An area with no shape is not on the map. Customers choose it by name.
          - name:
              en: Bneid Al Gar
              ar: بنيد القار
            parent:
              en: Capital Governorate
              ar: محافظة العاصمة

      - name:
          en: Past the Sixth Ring Road
          ar: بعد الدائري السادس
        fee: 1.500
        min_order: 6.000
        time: 60 min
        color: "#b8532f"
        areas:
          - name:
              en: Sabah Al Salem
              ar: صباح السالم
            parent:
              en: Mubarak Al Kabeer Governorate
              ar: محافظة مبارك الكبير
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0560, 29.2670],
                    [48.0750, 29.2720],
                    [48.0800, 29.2580],
                    [48.0840, 29.2450],
                    [48.0600, 29.2400],
                    [48.0520, 29.2540],
                  ]
          # A point says where an area is, but holds no pin, so this is chosen by name too.
          - name:
              en: Messila
              ar: المسيلة
            parent:
              en: Mubarak Al Kabeer Governorate
              ar: محافظة مبارك الكبير
            shape:
              type: Point
              coordinates: [48.0890, 29.2660]

    # Other countries that this branch sends orders to, for a fee plus a fee by weight.
    shipping:
      - country: SA
        fee: 3.000
        fee_per_kg: 1.000
        min_order: 10.000
      - country: AE
        fee: 3.500
        fee_per_kg: 1.250
        min_order: 10.000
      - country: BH
        fee: 3.000
        fee_per_kg: 1.000
        min_order: 8.000
      - country: QA
        fee: 3.500
        fee_per_kg: 1.250
        min_order: 10.000
      - country: GB
        fee: 8.000
        fee_per_kg: 3.500
        min_order: 20.000

  - id: demo-fahaheel
    name:
      en: Fahaheel
      ar: الفحيحيل
    address:
      en: Dabbous Street, Block 7, Fahaheel
      ar: الفحيحيل، قطعة 7، شارع الدبوس
    hours: # Hours that end before they start run past midnight. A missing day is closed.
      sat: 08:00-02:00
      sun: 08:00-02:00
      mon: 08:00-02:00
      tue: 08:00-02:00
      wed: 08:00-02:00
      thu: 08:00-03:00
      fri: 08:00-03:00
    type_hours: # A way to order can keep hours of its own.
      delivery: 09:00-01:00
    dated_hours: # These replace the weekly hours, from the first date to the last.
      - from: 2027-02-08 # Ramadan.
        to: 2027-03-09
        hours: 16:00-04:00
      - from: 2027-03-10 # Eid al-Fitr. One day needs no end date.
        hours: closed
    tables: [1, 2, 3, 4, 5, 6]

    zones:
      - name:
          en: Fahaheel
          ar: الفحيحيل
        fee: 0.500
        min_order: 2.500
        time: 30 min
        color: "#2a8c8c"
        areas:
          - name:
              en: Fahaheel
              ar: الفحيحيل
            parent:
              en: Ahmadi Governorate
              ar: محافظة الأحمدي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.1160, 29.0920],
                    [48.1390, 29.0940],
                    [48.1420, 29.0810],
                    [48.1430, 29.0700],
                    [48.1190, 29.0680],
                  ]
          - name:
              en: Mangaf
              ar: المنقف
            parent:
              en: Ahmadi Governorate
              ar: محافظة الأحمدي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.1140, 29.1170],
                    [48.1350, 29.1190],
                    [48.1380, 29.1060],
                    [48.1390, 29.0940],
                    [48.1160, 29.0920],
                  ]
          - name:
              en: Sabahiya
              ar: الصباحية
            parent:
              en: Ahmadi Governorate
              ar: محافظة الأحمدي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0940, 29.1200],
                    [48.1140, 29.1170],
                    [48.1160, 29.0920],
                    [48.0990, 29.0900],
                    [48.0940, 29.1040],
                  ]

      - name:
          en: Up the coast
          ar: شمال الفحيحيل
        fee: 1.250
        min_order: 5.000
        time: 50 min
        color: "#8a5aa8"
        areas:
          - name:
              en: Abu Halifa
              ar: أبو حليفة
            parent:
              en: Ahmadi Governorate
              ar: محافظة الأحمدي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.1120, 29.1380],
                    [48.1310, 29.1400],
                    [48.1340, 29.1300],
                    [48.1350, 29.1190],
                    [48.1140, 29.1170],
                  ]
          - name:
              en: Mahboula
              ar: المهبولة
            parent:
              en: Ahmadi Governorate
              ar: محافظة الأحمدي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.1090, 29.1600],
                    [48.1270, 29.1620],
                    [48.1300, 29.1510],
                    [48.1310, 29.1400],
                    [48.1120, 29.1380],
                  ]
          - name:
              en: Fintas
              ar: الفنطاس
            parent:
              en: Ahmadi Governorate
              ar: محافظة الأحمدي
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.1060, 29.1840],
                    [48.1220, 29.1860],
                    [48.1260, 29.1740],
                    [48.1270, 29.1620],
                    [48.1090, 29.1600],
                  ]
          # Two branches can serve the same area, each on its own terms.
          - name:
              en: Sabah Al Salem
              ar: صباح السالم
            parent:
              en: Mubarak Al Kabeer Governorate
              ar: محافظة مبارك الكبير
            shape:
              type: Polygon
              coordinates:
                - [
                    [48.0560, 29.2670],
                    [48.0750, 29.2720],
                    [48.0800, 29.2580],
                    [48.0840, 29.2450],
                    [48.0600, 29.2400],
                    [48.0520, 29.2540],
                  ]

# Write each group of choices once, then list it on any item that offers it.
modifiers:
  # With min 1 and max 1, the customer picks exactly one.
  bread:
    name:
      en: Bread
      ar: الخبز
    min: 1
    max: 1
    options:
      - name:
          en: Saj
          ar: صاج
        price: 0.000
        allergens: [gluten] # What this option adds to the item's own.
      - name:
          en: Pita
          ar: خبز عربي
        price: 0.000
        allergens: [gluten]
      - name:
          en: Wholemeal
          ar: خبز أسمر
        price: 0.100
        allergens: [gluten]

  # With min 0, the group is optional.
  extras:
    name:
      en: Extras
      ar: الإضافات
    min: 0
    max: 3
    options:
      - name:
          en: Garlic sauce
          ar: ثومية
        price: 0.150
        allergens: [eggs]
      - name:
          en: Pickles
          ar: مخلل
        price: 0.100
      - name:
          en: Fries inside
          ar: بطاطا داخل السندويش
        price: 0.200
      - name:
          en: Halloumi
          ar: حلوم
        price: 0.350
        allergens: [milk]

  side:
    name:
      en: Side
      ar: الطبق الجانبي
    min: 1
    max: 1
    options:
      - name:
          en: Saffron rice
          ar: عيش بالزعفران
        price: 0.000
      - name:
          en: Fries
          ar: بطاطا مقلية
        price: 0.000
      - name:
          en: Grilled vegetables
          ar: خضار مشوية
        price: 0.250

  # An option's own max lets the customer take it more than once.
  dips:
    name:
      en: Dips
      ar: الصلصات
    min: 0
    max: 4
    options:
      - name:
          en: Tahini
          ar: طحينة
        price: 0.200
        allergens: [sesame]
        max: 2
      - name:
          en: Toum
          ar: ثومية
        price: 0.200
        allergens: [eggs]
        max: 2
      - name:
          en: Daqoos
          ar: دقوس
        price: 0.150
        max: 2
      - name:
          en: Maabooch
          ar: معبوج
        price: 0.150
        max: 2

  # An option can stand for an item of the menu, with its picture, allergens and own options.
  meal-main:
    name:
      en: Main
      ar: الطبق الرئيسي
    min: 1
    max: 1
    options:
      - item: Chicken shawarma
        default: true
      - item: Beef shawarma
        price: 0.250 # What it adds to the meal.
      - item: Zaytoun burger
        price: 1.000

  meal-side:
    name:
      en: Starter
      ar: المقبلات
    min: 1
    max: 1
    options:
      - item: Hummus
        default: true
      - item: Fattoush
      - item: Lentil soup

  meal-drink:
    name:
      en: Drink
      ar: المشروب
    min: 1
    max: 1
    options:
      - item: Mint lemonade
        default: true
      - item: Karak tea
        price: -0.250

# Categories and their items. Each item has either a price or sizes.
menu:
  - name:
      en: Mezze
      ar: المقبلات
    items:
      - name:
          en: Hummus
          ar: حمص
        description:
          en: Chickpeas whipped with tahini and lemon, under a pool of olive oil.
          ar: حمص ناعم بالطحينة والليمون مع زيت الزيتون البكر.
        picture: pictures/hummus.webp
        price: 1.250
        weight: 0.25 # In kilograms, for shipping fees.
        allergens: [sesame]
        diets: [vegan] # Vegan counts as vegetarian too.
        ingredients:
          - { en: Chickpeas, ar: حمص }
          - { en: Tahini, ar: طحينة }
          - { en: Lemon, ar: ليمون }
          - { en: Olive oil, ar: زيت زيتون }

      - name:
          en: Fattoush
          ar: فتوش
        description:
          en: Crisp lettuce, tomato and radish with fried bread, sumac and pomegranate molasses.
          ar: خس وطماطم وفجل مع الخبز المقرمش والسماق ودبس الرمان.
        picture: pictures/fattoush.webp
        price: 1.500
        weight: 0.3
        allergens: [gluten]
        diets: [vegan]
        ingredients:
          - { en: Lettuce, ar: خس }
          - { en: Tomato, ar: طماطم }
          - { en: Radish, ar: فجل }
          - { en: Fried bread, ar: خبز مقلي }
          - { en: Sumac, ar: سماق }
          - { en: Pomegranate molasses, ar: دبس رمان }

      - name:
          en: Falafel
          ar: فلافل
        description:
          en: Six pieces, green with herbs and fried to order, with tahini for dipping.
          ar: ست حبات بالأعشاب الطازجة تُقلى عند الطلب، مع صلصة الطحينة.
        picture: pictures/falafel.webp
        price: 0.950
        weight: 0.2
        allergens: [sesame]
        diets: [vegan]
        ingredients:
          - { en: Chickpeas, ar: حمص }
          - { en: Parsley, ar: بقدونس }
          - { en: Coriander, ar: كزبرة }
          - { en: Garlic, ar: ثوم }
          - { en: Tahini, ar: طحينة }

      - name:
          en: Mutabbal
          ar: متبل
        description:
          en: Aubergine smoked over the coals, folded with tahini and pomegranate seeds.
          ar: باذنجان مشوي على الفحم بالطحينة وحب الرمان.
        picture: pictures/mutabbal.webp
        price: 1.350
        weight: 0.25
        allergens: [sesame]
        diets: [vegan]
        ingredients:
          - { en: Aubergine, ar: باذنجان }
          - { en: Tahini, ar: طحينة }
          - { en: Pomegranate, ar: رمان }

      - name:
          en: Tabbouleh
          ar: تبولة
        description:
          en: Finely chopped parsley and mint with tomato, bulgur and plenty of lemon.
          ar: بقدونس ونعناع مفروم مع الطماطم والبرغل وعصير الليمون.
        picture: pictures/tabbouleh.webp
        price: 1.400
        weight: 0.25
        allergens: [gluten]
        diets: [vegan]
        ingredients:
          - { en: Parsley, ar: بقدونس }
          - { en: Mint, ar: نعناع }
          - { en: Tomato, ar: طماطم }
          - { en: Bulgur, ar: برغل }
          - { en: Lemon, ar: ليمون }

      - name:
          en: Vine leaves
          ar: ورق عنب
        description:
          en: Rolled with rice and herbs, then simmered slowly in lemon and pomegranate.
          ar: محشو بالأرز والأعشاب ومطبوخ على نار هادئة بالليمون ودبس الرمان.
        picture: pictures/vine-leaves.webp
        price: 1.650
        weight: 0.3
        # With no allergens key, an item is never taken to be free of one.
        diets: [vegan]

      - name:
          en: Fried kibbeh
          ar: كبة مقلية
        description:
          en: Four crisp bulgur shells filled with spiced lamb and pine nuts.
          ar: أربع حبات مقرمشة محشوة بلحم الغنم المتبل والصنوبر.
        picture: pictures/fried-kibbeh.webp
        price: 1.750
        weight: 0.25
        allergens: [gluten, nuts]
        diets: [halal]
        ingredients:
          - { en: Bulgur, ar: برغل }
          - { en: Lamb, ar: لحم غنم }
          - { en: Onion, ar: بصل }
          - { en: Pine nuts, ar: صنوبر }

  - name:
      en: Soups and bakes
      ar: الشوربات والمعجنات
    items:
      - name:
          en: Lentil soup
          ar: شوربة عدس
        description:
          en: Red lentils and cumin, with toasted bread and a slice of lemon.
          ar: عدس أحمر بالكمون، يقدم مع الخبز المحمص والليمون.
        picture: pictures/lentil-soup.webp
        price: 1.000
        weight: 0.4
        allergens: [gluten]
        diets: [vegan]

      - name:
          en: Zaatar manousheh
          ar: منقوشة زعتر
        description:
          en: Wild thyme, sesame and olive oil on dough straight from the oven.
          ar: زعتر بلدي وسمسم وزيت زيتون على عجينة طازجة من الفرن.
        picture: pictures/zaatar-manousheh.webp
        price: 0.750
        weight: 0.15
        hours: 06:00-11:30 # Breakfast only.
        allergens: [gluten, sesame]
        diets: [vegan]

      - name:
          en: Cheese sambousek
          ar: سمبوسة جبن
        description:
          en: Five golden pastries filled with akkawi cheese and mint.
          ar: خمس حبات ذهبية محشوة بجبن العكاوي والنعناع.
        picture: pictures/cheese-sambousek.webp
        price: 1.100
        weight: 0.2
        allergens: [gluten, milk]
        diets: [vegetarian]

  - name:
      en: From the grill
      ar: المشويات
    items:
      - name:
          en: Mixed grill
          ar: مشويات مشكلة
        description:
          en: A skewer each of lamb tikka, kebab and shish tawook, with your choice of side.
          ar: سيخ تكة لحم وسيخ كباب وسيخ شيش طاووق، مع طبق جانبي من اختيارك.
        picture: pictures/mixed-grill.webp
        price: 5.750
        weight: 0.7
        modifiers: [side, dips]
        allergens: [milk]
        diets: [halal]

      - name:
          en: Shish tawook
          ar: شيش طاووق
        description:
          en: Chicken marinated overnight in yoghurt, garlic and lemon, then charred on the coals.
          ar: دجاج منقوع ليلة كاملة بالروب والثوم والليمون، مشوي على الفحم.
        picture: pictures/shish-tawook.webp
        price: 3.500
        weight: 0.55
        modifiers: [side, dips]
        allergens: [milk]
        diets: [halal]
        ingredients:
          - { en: Chicken, ar: دجاج }
          - { en: Yoghurt, ar: روب }
          - { en: Garlic, ar: ثوم }
          - { en: Lemon, ar: ليمون }
        tags:
          - { en: Popular, ar: الأكثر طلباً }

      - name:
          en: Lamb kebab
          ar: كباب لحم
        description:
          en: Three skewers of minced lamb with parsley and onion, served with warm bread.
          ar: ثلاثة أسياخ من لحم الغنم المفروم بالبقدونس والبصل، مع خبز حار.
        picture: pictures/lamb-kebab.webp
        price: 3.950
        weight: 0.45
        allergens: [gluten]
        diets: [halal]
        tags:
          - { en: Spicy, ar: حار }

      - name:
          en: Lamb chops
          ar: ريش غنم
        description:
          en: Rubbed with thyme and seven spices, and grilled until the edges crisp.
          ar: ريش طرية متبلة بالزعتر والبهارات السبعة، مشوية على الفحم.
        picture: pictures/lamb-chops.webp
        price: 6.250
        weight: 0.6
        modifiers: [side]
        preparation_minutes: 25
        allergens: [] # An empty list says that it has none.
        diets: [halal]

      - name:
          en: Grilled zubaidi
          ar: زبيدي مشوي
        description:
          en: A whole silver pomfret stuffed with coriander, garlic and dried lime.
          ar: سمكة زبيدي كاملة محشوة بالكزبرة والثوم واللومي.
        picture: pictures/grilled-zubaidi.webp
        price: 7.500
        weight: 0.65
        branches: [demo] # Sold only at these branches.
        preparation_minutes: 35
        allergens: [fish]
        diets: [halal]

  - name:
      en: Sandwiches
      ar: السندويشات
    items:
      - name:
          en: Chicken shawarma
          ar: شاورما دجاج
        description:
          en: Carved from the spit and rolled with garlic sauce in the bread you choose.
          ar: دجاج من السيخ مع الثومية، ملفوف بالخبز الذي تختاره.
        picture: pictures/chicken-shawarma.webp
        sizes:
          - name:
              en: Regular
              ar: عادي
            price: 1.250
            weight: 0.25
          - name:
              en: Large
              ar: كبير
            price: 1.750
            weight: 0.4
        modifiers: [bread, extras]
        allergens: [gluten, milk, eggs]
        diets: [halal]

      - name:
          en: Beef shawarma
          ar: شاورما لحم
        description:
          en: Spiced beef with tahini, tomato and sumac onions.
          ar: شرائح لحم متبلة مع الطحينة والطماطم والبصل بالسماق.
        picture: pictures/beef-shawarma.webp
        sizes:
          - name:
              en: Regular
              ar: عادي
            price: 1.500
            weight: 0.25
          - name:
              en: Large
              ar: كبير
            price: 2.000
            weight: 0.4
        modifiers: [bread, extras]
        price_display: options # Show each size with its price.
        allergens: [gluten, sesame]
        diets: [halal]

      - name:
          en: Halloumi pita
          ar: سندويش حلوم
        description:
          en: Grilled halloumi, tomato and fresh mint in a warm pita pocket.
          ar: حلوم مشوي مع الطماطم والنعناع في خبز عربي دافئ.
        picture: pictures/halloumi-pita.webp
        price: 1.350
        weight: 0.22
        allergens: [gluten, milk]
        diets: [vegetarian]

      - name:
          en: Zaytoun burger
          ar: برجر زيتون
        description:
          en: A charcoal lamb patty with halloumi, tomato and olive relish in a sesame bun.
          ar: لحم غنم مشوي على الفحم مع الحلوم والطماطم وصلصة الزيتون في خبز السمسم.
        picture: pictures/zaytoun-burger.webp
        price: 2.750
        weight: 0.35
        allergens: [gluten, milk, sesame]
        diets: [halal]
        tags:
          - { en: New, ar: جديد }

  - name:
      en: Kuwaiti kitchen
      ar: المطبخ الكويتي
    pinned: # Moves to the top of the menu during these hours.
      fri: always
    items:
      - name:
          en: Chicken machboos
          ar: مجبوس دجاج
        description:
          en: Roast chicken on saffron basmati with onion and raisin hashu, and daqoos on the side.
          ar: دجاج محمر على عيش بسمتي بالزعفران مع الحشو والدقوس.
        picture: pictures/chicken-machboos.webp
        price: 3.750
        weight: 0.85
        allergens: []
        diets: [halal]
        ingredients:
          - { en: Chicken, ar: دجاج }
          - { en: Basmati rice, ar: عيش بسمتي }
          - { en: Saffron, ar: زعفران }
          - { en: Onion, ar: بصل }
          - { en: Raisins, ar: زبيب }
        tags:
          - { en: Popular, ar: الأكثر طلباً }

      - name:
          en: Lamb machboos
          ar: مجبوس لحم
        description:
          en: Lamb on the bone, cooked until tender with cardamom and dried lime, over spiced rice.
          ar: لحم غنم بالعظم مطبوخ بالهيل واللومي على عيش مبهّر.
        picture: pictures/lamb-machboos.webp
        price: 4.950
        weight: 0.9
        preparation_minutes: 30
        allergens: []
        diets: [halal]

      - name:
          en: Murabyan
          ar: مربين
        description:
          en: Gulf prawns and rice cooked in one pot with dill, coriander and dried lime.
          ar: ربيان مطبوخ مع العيش بالشبت والكزبرة واللومي.
        picture: pictures/murabyan.webp
        price: 4.500
        weight: 0.7
        allergens: [crustaceans]
        diets: [halal]
        ingredients:
          - { en: Prawns, ar: ربيان }
          - { en: Basmati rice, ar: عيش بسمتي }
          - { en: Dill, ar: شبت }
          - { en: Coriander, ar: كزبرة }
          - { en: Dried lime, ar: لومي }
        tags:
          - { en: Spicy, ar: حار }

      - name:
          en: Margoog
          ar: مرقوق
        description:
          en: Thin dough simmered in a tomato broth with lamb, pumpkin and courgette.
          ar: رقائق عجين مطبوخة في مرق الطماطم مع اللحم والقرع والكوسا.
        picture: pictures/margoog.webp
        price: 3.250
        weight: 0.75
        allergens: [gluten]
        diets: [halal]

  - name:
      en: Sweets
      ar: الحلويات
    items:
      - name:
          en: Kunafa
          ar: كنافة
        description:
          en: Crisp, buttery pastry over melted cheese, with blossom syrup and pistachios.
          ar: كنافة مقرمشة بالسمن والجبن الذائب، مع الشيرة والفستق.
        picture: pictures/kunafa.webp
        price: 1.950
        weight: 0.3
        allergens: [gluten, milk, nuts]
        diets: [vegetarian]
        ingredients:
          - { en: Kunafa pastry, ar: عجينة كنافة }
          - { en: Cheese, ar: جبن }
          - { en: Ghee, ar: سمن }
          - { en: Syrup, ar: شيرة }
          - { en: Pistachios, ar: فستق }
        tags:
          - { en: Popular, ar: الأكثر طلباً }

      - name:
          en: Luqaimat
          ar: لقيمات
        description:
          en: Hot saffron dumplings with date syrup and sesame.
          ar: لقيمات حارة بالزعفران مع دبس التمر والسمسم.
        picture: pictures/luqaimat.webp
        price: 1.250
        weight: 0.25
        allergens: [gluten, milk, sesame]
        diets: [vegetarian]

      - name:
          en: Pistachio baklava
          ar: بقلاوة بالفستق
        description:
          en: Fine layers of pastry baked in ghee and packed with pistachios.
          ar: رقائق هشة مخبوزة بالسمن ومحشوة بالفستق الحلبي.
        picture: pictures/pistachio-baklava.webp
        sizes:
          - name:
              en: 4 pieces
              ar: 4 قطع
            price: 1.500
            weight: 0.15
            shipping_weight: 0.25 # With its box. Shipping uses this in place of the weight.
          - name:
              en: 12 pieces
              ar: 12 قطعة
            price: 4.000
            weight: 0.45
            shipping_weight: 0.6
        price_display: range # Show the lowest and the highest price.
        allergens: [gluten, milk, nuts]
        diets: [vegetarian]

      - name:
          en: Celebration cake
          ar: كيكة المناسبات
        description:
          en: Vanilla sponge and cream for eight. Tell us in the note what words to write on it.
          ar: كيكة فانيلا بالكريمة تكفي ثمانية أشخاص. اكتب في الملاحظة العبارة التي تريدها عليها.
        picture: pictures/celebration-cake.webp
        price: 8.500
        weight: 1.2
        shipping_weight: 1.6
        note_required: true # The customer must write a note to order this.
        preparation_minutes: 1440 # A day's notice.
        allergens: [gluten, milk, eggs]
        diets: [vegetarian]

      - name:
          en: Date maamoul
          ar: معمول بالتمر
        description:
          en: Buttery semolina biscuits filled with spiced dates, sold by weight.
          ar: معمول السميد بالسمن محشو بالتمر والهيل، يباع بالوزن.
        picture: pictures/date-maamoul.webp
        price: 1.750
        weight: 0.25
        shipping_weight: 0.35
        unit: # The price is for this much.
          en: 250 g
          ar: 250 غرام
        allergens: [gluten, milk]
        diets: [vegetarian]
        tags:
          - { en: New, ar: جديد }

  - name:
      en: Drinks
      ar: المشروبات
    subcategories: # One level deep.
      - name:
          en: Hot drinks
          ar: المشروبات الساخنة
        items:
          - name:
              en: Karak tea
              ar: شاي كرك
            description:
              en: Strong tea boiled with milk, cardamom and a pinch of saffron.
              ar: شاي ثقيل مغلي بالحليب والهيل ورشة زعفران.
            picture: pictures/karak-tea.webp
            sizes:
              - name:
                  en: Cup
                  ar: كوب
                price: 0.400
                weight: 0.2
              - name:
                  en: Flask
                  ar: مطارة
                price: 2.000
                weight: 1
            allergens: [milk]
            diets: [vegetarian]

          - name:
              en: Arabic coffee
              ar: قهوة عربية
            description:
              en: A dallah of light-roast coffee with cardamom, served with dates.
              ar: دلة قهوة شقراء بالهيل، تقدم مع التمر.
            picture: pictures/arabic-coffee.webp
            price: 1.500
            weight: 0.75
            allergens: []
            diets: [vegan]

      - name:
          en: Cold drinks
          ar: المشروبات الباردة
        items:
          - name:
              en: Mint lemonade
              ar: ليمون بالنعناع
            description:
              en: Fresh lemons blended with mint leaves and crushed ice.
              ar: ليمون طازج مخفوق مع النعناع والثلج المجروش.
            picture: pictures/mint-lemonade.webp
            price: 1.100
            weight: 0.4
            allergens: []
            diets: [vegan]

          - name:
              en: Orange juice
              ar: عصير برتقال
            description:
              en: Squeezed when you order, with nothing added.
              ar: يُعصر طازجاً عند الطلب، بدون أي إضافات.
            picture: pictures/orange-juice.webp
            sizes:
              - name:
                  en: Glass
                  ar: كأس
                price: 1.250
                weight: 0.35
              - name:
                  en: 1 litre bottle
                  ar: قنينة لتر
                price: 3.250
                weight: 1.05
            price_display: on_selection # Show the price once a size is chosen.
            allergens: []
            diets: [vegan]

  - name:
      en: Feasts for your table
      ar: ولائم لطاولتك
    items:
      - name:
          en: Whole lamb shoulder
          ar: كتف خروف كامل
        description:
          en: Roasted for six hours and served on spiced rice. Feeds four.
          ar: مشوي ست ساعات ويُقدَّم على عيش مبهّر. يكفي أربعة أشخاص.
        picture: pictures/lamb-machboos.webp
        price: 18.500
        allergens: []
        diets: [halal]
        lists: [reservation] # Sold only to those who order ahead with a reservation.

      - name:
          en: Mezze on arrival
          ar: مقبلات عند الوصول
        description:
          en: Six cold mezze and warm bread, on the table when you sit down.
          ar: ستة أصناف من المقبلات الباردة مع خبز ساخن، جاهزة على طاولتك عند وصولك.
        picture: pictures/mutabbal.webp
        price: 6.000
        allergens: [gluten, sesame]
        diets: [vegetarian]
        lists: [reservation]

  - name:
      en: Meal deals
      ar: الوجبات
    description:
      en: Happy hour takes 20% off, every day from 3 to 6 pm.
      ar: خصم 20% في الساعة السعيدة، كل يوم من 3 إلى 6 مساءً.
    items:
      - name:
          en: Lunch box
          ar: وجبة الغداء
        description:
          en: A sandwich, a starter and a drink.
          ar: سندويش ومقبلات ومشروب.
        picture: pictures/chicken-shawarma.webp
        price: 3.250
        weight: 0.9
        allergens: [] # Each dish brings its own.
        diets: [halal]
        modifiers: [meal-main, meal-side, meal-drink]

# A smart category gathers items from anywhere on the menu. Here and below, refer to an item or a
# category by its name in the first language, or by its key.
smart_categories:
  - name:
      en: Most loved
      ar: الأطباق المفضلة
    items: [Chicken machboos, Shish tawook, Kunafa, Mint lemonade]

# The cart suggests the first three that are not in it.
suggestions: [Luqaimat, Karak tea, Pistachio baklava, Mint lemonade, Hummus]

# Discounts need no code. Each has either a percent or an amount.
discounts:
  - category: Kuwaiti kitchen
    percent: 15
    lists: [car_pickup] # Leave this out to cover every way to order.
  - item: Zaytoun burger
    amount: 0.500
  - category: Meal deals
    percent: 20
    hours: 15:00-18:00 # A happy hour. Add from and to for dates.

# Codes that a customer types in.
coupons:
  - code: WELCOME10
    percent: 10
  - code: KD1OFF
    amount: 1.000
    min_order: 5.000
  - code: SWEET50
    percent: 50
    items: [Kunafa, Luqaimat, Pistachio baklava, Celebration cake, Date maamoul]
    max_items: 2 # Covers at most two of them in an order.
  - code: MEMBERS
    percent: 20
    only_for: customers # Or guests.
  - code: SUMMER
    percent: 15
    to: 2025-08-31 # This one has ended.
  - code: HELLO
    amount: 1.500
    first_order: true # Or per_customer: 1, for one use each.
  - code: FREEDEL
    free_delivery: true
    min_order: 5.000

# A banner promotes a coupon or an item. Add from and to dates to schedule it.
banners:
  - name:
      en: Welcome offer
      ar: عرض الترحيب
    description:
      en: Take 10% off with the code WELCOME10.
      ar: خصم 10% على طلبك مع الرمز WELCOME10.
    picture: pictures/mixed-grill.webp
    coupon: WELCOME10
  - name:
      en: New on the grill
      ar: جديدنا على الفحم
    description:
      en: Try our lamb and halloumi burger.
      ar: جرّب برجر لحم الغنم بالحلوم.
    picture: pictures/zaytoun-burger.webp
    item: Zaytoun burger
