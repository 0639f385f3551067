import { expect, test } from "vitest";
import { localMoney } from "../../cli/maps/amounts";
import { FeeReader } from "../../cli/maps/fee-reader";

const COUNTRIES = {
  KWD: "KW",
  EUR: "DE",
  USD: "US",
  RUB: "RU",
  JPY: "JP",
  IDR: "ID",
  BDT: "BD",
  BAM: "BA",
  THB: "TH",
  BRL: "BR",
};
const readers = Object.fromEntries(
  Object.entries(COUNTRIES).map(([code, country]) => [
    code,
    new FeeReader(localMoney(code, country)),
  ]),
);

function feeIn(code: string, text: string, kind: "name" | "description") {
  const { fees, doubts } = readers[code].read(text, kind);
  if (doubts.length > 0 || new Set(fees).size > 1) return "unclear";
  return fees.length > 0 ? Number(fees[0]) : "none";
}

test.each([
  ["KWD", "Far - 3 KD", 3, "Far"],
  ["KWD", "KD 1.5 Khaitan", 1.5, "Khaitan"],
  ["KWD", "Far 3kd", 3, "Far"],
  ["KWD", "K.D. 1.500 - Far", 1.5, "Far"],
  ["KWD", "Zone 2 - 1.250 KWD", 1.25, "Zone 2"],
  ["KWD", "Zone 2 (750 fils)", 0.75, "Zone 2"],
  ["KWD", "Far: delivery fee 2 Kuwaiti dinars", 2, "Far"],
  ["KWD", "Far (2 dinars delivery)", 2, "Far"],
  ["KWD", "Over 5 km, 30 min - 2 KD", 2, "Over 5 km, 30 min"],
  ["KWD", "Mina Abdullah .5 KD", 0.5, "Mina Abdullah"],
  ["KWD", "بعيد - ٢٫٥ د.ك", 2.5, "بعيد"],
  ["KWD", "الجهراء ٣ دنانير", 3, "الجهراء"],
  ["KWD", "Centre - FREE", 0, "Centre"],
  ["KWD", "Centre: free delivery", 0, "Centre"],
  ["KWD", "قريب (توصيل مجاني)", 0, "قريب"],
  ["KWD", "Centre - 0 KD", 0, "Centre"],
  ["KWD", "Free Zone - 2 KD", 2, "Free Zone"],
  ["KWD", "3 KD", 3, "3 KD"],
  ["KWD", "Far 3 KD min order 10 KD", 3, "Far 3 KD min order 10 KD"],
  ["EUR", "Nord 2,50 €", 2.5, "Nord"],
  ["EUR", "Zone 1 – 3,- Euro", 3, "Zone 1"],
  ["EUR", "Centre (livraison gratuite)", 0, "Centre"],
  ["USD", "Zone 2 $4.99", 4.99, "Zone 2"],
  ["USD", "0-3 miles: $5", 5, "0-3 miles"],
  ["RUB", "Центр - 1 500 руб.", 1500, "Центр"],
  ["RUB", "Зона 2: 300 рублей", 300, "Зона 2"],
  ["JPY", "渋谷 配送料５００円", 500, "渋谷"],
  ["IDR", "Kota Rp 10.000", 10_000, "Kota"],
  ["BDT", "গুলশান ৬০ টাকা", 60, "গুলশান"],
  ["THB", "สีลม ค่าส่ง ๔๐ บาท", 40, "สีลม"],
  ["BRL", "Centro R$ 7,50", 7.5, "Centro"],
  ["BAM", "Centar (5 km) - 3 KM", 3, "Centar (5 km)"],
])("in %s, the name %j has a fee of %d, and is shown as %j", (code, name, fee, shown) => {
  expect([feeIn(code, name, "name"), readers[code].withoutFee(name)]).toEqual([fee, shown]);
});

test.each([
  ["KWD", "2 KD", 2],
  ["KWD", "Fee: 2", 2],
  ["KWD", "Fee KD 1 min order KD 5", 1],
  ["KWD", "Delivery 3 KD 30 min", 3],
  ["THB", "ค่าส่ง 40 บาท, ขั้นต่ำ 200 บาท", 40],
  ["KWD", "Delivery 1 KD, min order 5 KD, 30 min", 1],
  ["KWD", "Min. order KD 5. Delivery KD 1 per order.", 1],
  ["KWD", "Minimum order\n5 KD\nDelivery fee\n1 KD", 1],
  ["KWD", "1 KD delivery; 5 KD minimum", 1],
  ["KWD", "Delivery 2 KD (free over 15 KD)", 2],
  ["KWD", "Free delivery, minimum 5 KD", 0],
  ["KWD", "رسوم التوصيل ١ دينار، الحد الأدنى ٥ دينار", 1],
  ["EUR", "Mindestbestellwert 15 €, Lieferkosten 2 €", 2],
  ["EUR", "Frais de livraison : 3,50", 3.5],
])("in %s, the description %j has a fee of %d", (code, text, fee) => {
  expect(feeIn(code, text, "description")).toBe(fee);
});

test.each([
  "Zone 2",
  "Far - 3",
  "5 km",
  "30 min",
  "Polygon 1",
  "Free Zone",
  "No free delivery",
  "min order 5 KD",
  "Minimum order - 5 KD",
  "5 KD (minimum)",
  "Free over 10 KD",
  "0.250 KD per km",
  "0.250 KD/km",
  "Far +1 KD",
  "Call 2222 0000",
  "Delivery 30 min",
  "10% off",
])("%j gives no fee", (text) => {
  expect([feeIn("KWD", text, "name"), feeIn("KWD", text, "description")]).toEqual(["none", "none"]);
});

test.each([
  ["KWD", "Far 2-3 KD"],
  ["KWD", "Far - 2 - 3 KD"],
  ["KWD", "Far KD 2-3"],
  ["KWD", "Far 1 KD or 2 KD"],
  ["KWD", "Far - 3 USD"],
  ["KWD", "Far - $3"],
  ["KWD", "Far - 1,500 KD"],
  ["KWD", "Zone 2 KD 3"],
  ["KWD", "Far 1½ KD"],
  ["IDR", "Kota Rp 10rb"],
  ["KWD", "10 KD minimum 1 KD delivery"],
  ["KWD", "Free delivery (orders over 10 KD)"],
  ["RUB", "Зона 2 300 ₽"],
])("in %s, %j is unclear", (code, text) => {
  expect(feeIn(code, text, "name")).toBe("unclear");
});

test("an amount among words that are not known is not taken for the fee", () => {
  expect(feeIn("KWD", "Lunch special 3 KD", "description")).toBe("unclear");
});
