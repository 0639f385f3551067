## Your whole venue. To use a setting, take the "# " off the start of its lines.
## Check it with "sufra import <this folder> --dry-run".
version: 1
id: "{{id}}"
name: "{{name}}" # Any text may have languages: { en: Tea, ar: شاي }
# description: Coffee and fresh bread.
country: "{{country}}"
currency: "{{currency}}"
time_zone: "{{time_zone}}"
languages: [en] # A missing translation falls back to the first.

## A CSV or .xlsx in this folder. Or list categories and items here, as "sufra export" does.
menu: menu.csv

## The ways to order. Keep at least one.
selling:
  car_pickup: {}
  # dinein: { fast_checkout: true }
  # delivery:
  #   scheduling: { slot: 30 min, capacity: 6, max_advance: 3 days }

payments: [cash] # Also card and later. online, knet, mada, benefit and apple_pay need a gateway.

branches:
  - id: "{{id}}" # Its address on the site.
    name: "{{name}}"
    # address: 1 Market Street
    hours: always # Or 08:00-14:00, 17:00-23:00. Or by day: { mon: 08:00-22:00, tue: closed }
    # dated_hours: # These replace the weekly hours.
    #   - { from: 2030-01-01, to: 2030-01-02, hours: closed }
    # tables: # One with seats can be reserved. "sufra qr" prints their codes.
    #   - { name: 1, seats: 2 }
    #   - { name: 2, seats: 6 }
    # zones: # Draw the areas on a map, and save them as GeoJSON or KML.
    #   - { name: Nearby, fee: 1, min_order: 3, time: 30 min, areas: zones.geojson }
    # staff_phones: ["+44 7400 123456"] # Sent a message about an order that is left unanswered.

# unanswered:
#   alert_after: 5 min
#   reject_after: 20 min # It is then rejected and refunded.

## Pictures are WebP, PNG or JPEG files in this folder, named under logo, cover and an item's picture.
# theme:
#   primary: "#2f4a2c" # Colours need their quotes.
#   accent: "#b8532f"
#   layout: list # list, grid or large.

## Your own host name, once it leads to the deployed shop.
# domain: order.example.com

# taxes:
#   - { name: VAT, rate: 5, inclusive: true }

# discounts:
#   - { category: Bakery, percent: 10 }

## docs/meals-and-offers.md and docs/tax.md cover meal deals, happy hours, cashback and invoices.
# coupons:
#   - { code: WELCOME, percent: 15, uses: 100 }

## Items take these by name, in a sheet's "modifiers" column or an item's own list.
# modifiers:
#   milk:
#     name: Milk
#     min: 1
#     max: 1
#     options: [{ name: Whole }, { name: Oat, price: 1 }]

# wallet:
#   packages:
#     - { name: The regular, price: 20, credit: 22 }

# reservations: { max_party: 6, stay: 90 min, min_advance: 1 hour }

# feedback:
#   questions:
#     - { type: smile, name: How was the food? }
#     - { type: text, name: What should we add? }

# policies:
#   - { name: Refunds, text: You can cancel an order until we accept it. }
