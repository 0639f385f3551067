# A venue that sells services, each booked for a time.
version: 1
id: demo-salon
name:
  en: Dar Nuwair Salon
  ar: صالون دار النوير
description:
  en: Nails, hair, skin care and henna for women, by appointment.
  ar: عناية بالأظافر والشعر والبشرة ونقش حناء للسيدات، بموعد مسبق.

country: KW
currency: KWD
time_zone: Asia/Kuwait
languages: [en, ar]

logo: pictures/logo.webp
cover: pictures/cover.webp
theme:
  primary: "#5b2a4e"
  accent: "#b03f63"
  background: "#fdf8f8"
  layout: grid

payments: [cash, card]

selling:
  product_service:
    scheduling:
      only: true # Every order needs a time. None is taken for now.
      slot: 60 min
      capacity: 2 # Bookings in each slot.
      min_advance: 1 hour # The least notice that you need.
      max_advance: 14 days # How far ahead customers can book.

reservations: # An appointment with no order, such as a consultation.
  of: [service]
  places: 2 # How many people you can see at once.
  max_party: 2
  stay: 30 min
  min_advance: 1 hour
  max_advance: 14 days

branches:
  - id: demo-salon
    name:
      en: Jabriya
      ar: الجابرية
    address:
      en: Street 105, Block 7, Jabriya
      ar: الجابرية، قطعة 7، شارع 105
    hours: # Slots are cut from these hours.
      sat: 10:00-21:00
      sun: 10:00-21:00
      mon: 10:00-21:00
      tue: 10:00-21:00
      wed: 10:00-21:00
      thu: 10:00-21:00
      fri: 14:00-21:00

modifiers:
  nail_extras:
    name:
      en: Nail extras
      ar: إضافات الأظافر
    min: 0
    max: 3
    options:
      - name:
          en: French tips
          ar: فرنش
        price: 2.000
      - name:
          en: Nail art
          ar: رسم على الأظافر
        price: 3.000
      - name:
          en: Old gel removal
          ar: إزالة الجل القديم
        price: 2.500
      - name:
          en: Paraffin wax
          ar: شمع البارافين
        price: 3.500

  hair_extras:
    name:
      en: Hair extras
      ar: إضافات الشعر
    min: 0
    max: 2
    options:
      - name:
          en: Repair mask
          ar: ماسك ترميم
        price: 4.000
      - name:
          en: Scalp massage
          ar: تدليك فروة الرأس
        price: 3.000
      - name:
          en: Bukhoor finish
          ar: تبخير الشعر
        price: 1.500

# A service is written like any other item.
menu:
  - name:
      en: Nails
      ar: الأظافر
    items:
      - name:
          en: Classic manicure
          ar: مانيكير كلاسيكي
        description:
          en: Nails shaped, cuticles tidied and two coats of the colour you choose.
          ar: برد الأظافر وتنظيف الجلد حولها، مع طبقتين من اللون الذي تختارينه.
        picture: pictures/classic-manicure.webp
        price: 6.000

      - name:
          en: Gel manicure
          ar: مانيكير جل
        description:
          en: A glossy colour, set under the lamp, that lasts up to three weeks.
          ar: لون لامع يُثبّت بالجهاز ويدوم حتى ثلاثة أسابيع.
        picture: pictures/gel-manicure.webp
        price: 10.000
        modifiers: [nail_extras]
        tags:
          - { en: Popular, ar: الأكثر طلباً }

      - name:
          en: Spa pedicure
          ar: باديكير سبا
        description:
          en: A rose-water soak, a salt scrub and a foot massage, finished with polish.
          ar: نقع بماء الورد وتقشير بالملح وتدليك للقدمين، ثم طلاء الأظافر.
        picture: pictures/spa-pedicure.webp
        price: 9.000
        modifiers: [nail_extras]

  - name:
      en: Hair
      ar: الشعر
    items:
      - name:
          en: Cut and style
          ar: قص وتصفيف
        description:
          en: A wash, a cut to suit your face and a smooth finish.
          ar: غسيل وقصة تناسب وجهك مع تصفيف ناعم.
        picture: pictures/cut-and-style.webp
        sizes: # Sizes can be anything that changes the price, such as the length of hair.
          - name:
              en: Short hair
              ar: شعر قصير
            price: 10.000
          - name:
              en: Medium hair
              ar: شعر متوسط
            price: 12.000
          - name:
              en: Long hair
              ar: شعر طويل
            price: 15.000
        modifiers: [hair_extras]

      - name:
          en: Wash and blow-dry
          ar: غسيل وسشوار
        description:
          en: Straight, wavy or full of volume, ready for the evening.
          ar: ناعم أو مموج أو بكثافة، لتكوني جاهزة لسهرتك.
        picture: pictures/wash-and-blow-dry.webp
        sizes:
          - name:
              en: Short hair
              ar: شعر قصير
            price: 5.000
          - name:
              en: Medium hair
              ar: شعر متوسط
            price: 7.000
          - name:
              en: Long hair
              ar: شعر طويل
            price: 9.000
        modifiers: [hair_extras]
        price_display: range # Show the lowest and the highest price.

      - name:
          en: Root colour
          ar: صبغة الجذور
        description:
          en: Ammonia-free colour matched to your own. Visit two days before for a patch test.
          ar: صبغة بدون أمونيا بدرجة لون شعرك. زورينا قبل الموعد بيومين لاختبار الحساسية.
        picture: pictures/root-colour.webp
        price: 18.000

      - name:
          en: Hot oil treatment
          ar: حمام زيت
        description:
          en: Warm coconut and argan oils, massaged in and left under steam.
          ar: زيت جوز الهند والأرغان الدافئ مع تدليك لفروة الرأس وجلسة بخار.
        picture: pictures/hot-oil-treatment.webp
        sizes:
          - name:
              en: Short hair
              ar: شعر قصير
            price: 8.000
          - name:
              en: Medium hair
              ar: شعر متوسط
            price: 10.000
          - name:
              en: Long hair
              ar: شعر طويل
            price: 12.000

  - name:
      en: Skin and body
      ar: البشرة والجسم
    items:
      - name:
          en: Rose facial
          ar: تنظيف البشرة بالورد
        description:
          en: A deep cleanse, gentle steam and a cooling mask of Taif rose.
          ar: تنظيف عميق وبخار لطيف وقناع منعش بالورد الطائفي.
        picture: pictures/rose-facial.webp
        price: 18.000
        tags:
          - { en: New, ar: جديد }

      - name:
          en: Moroccan bath
          ar: حمام مغربي
        description:
          en: Steam, black soap and a scrub with the kessa glove, then a clay mask.
          ar: بخار وصابون بلدي وتقشير بالليفة المغربية، ثم قناع الطين.
        picture: pictures/moroccan-bath.webp
        price: 20.000

      - name:
          en: Hot stone massage
          ar: مساج بالأحجار الساخنة
        description:
          en: Warm stones and jasmine oil for a tired back and shoulders.
          ar: أحجار دافئة وزيت الياسمين لإراحة الظهر والكتفين.
        picture: pictures/hot-stone-massage.webp
        price: 22.000

  - name:
      en: Occasions
      ar: المناسبات
    items:
      - name:
          en: Evening make-up
          ar: مكياج سهرة
        description:
          en: Soft or bold, with lashes included, and made to last all night.
          ar: مكياج ناعم أو جريء مع الرموش، يثبت طوال السهرة.
        picture: pictures/evening-make-up.webp
        price: 25.000

      - name:
          en: Henna
          ar: نقش حناء
        description:
          en: Natural henna in Gulf or Indian patterns, for Eid or a wedding.
          ar: حناء طبيعية بنقوش خليجية أو هندية، للعيد والأعراس.
        picture: pictures/henna.webp
        sizes:
          - name:
              en: One hand
              ar: يد واحدة
            price: 4.000
          - name:
              en: Both hands
              ar: اليدان
            price: 7.000
          - name:
              en: Hands and feet
              ar: اليدان والقدمان
            price: 14.000
        price_display: options # Show each size with its price.
