import fc from "fast-check";
import { expect, test } from "vitest";
import { addressProblems, fitToForm } from "~/domain/address";
import { pinForArea } from "~/domain/destination";
import { centreOf, holds, pinFrom } from "~/domain/shape";
import { locate } from "~/domain/zones";
import { square } from "../support/places";
import { runs } from "../support/properties";

const areaOf = (id: number, shape) => ({ id, name: "", otherNames: [], parentName: "", shape });
const zoneOf = (id: number, fee: number, area) => ({
  id,
  fee,
  minimumOrder: 0,
  minutes: 30,
  areas: [area],
});

test("an area's centre lies inside it, even for a ring", () => {
  const hole = fc.double({ min: 0.01, max: 0.49, noNaN: true });
  const property = fc.property(hole, hole, (x, y) => {
    const rings = [square(0, 0, 1, 1), square(0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y)];
    const ring = { type: "Polygon", coordinates: rings.map(({ coordinates }) => coordinates[0]) };
    expect(holds(ring, { lat: 0.5, lng: 0.5 })).toBe(false);
    expect(holds(ring, centreOf(ring))).toBe(true);
  });
  fc.assert(property, runs(20));
});

test("a near pin cannot buy a far area its fee", () => {
  const zones = [
    zoneOf(1, 500, areaOf(1, square(0, 0, 1, 1))),
    zoneOf(2, 900, areaOf(2, square(0.5, 0, 3, 1))),
  ];
  const at = (lng: number) => locate(zones, 2, { lat: 0.5, lng });
  expect([at(0.2), at(0.7), at(2)].map(({ zone, area }) => [zone.id, area.id])).toEqual([
    [1, 1],
    [1, 2],
    [2, 2],
  ]);
  expect(at(5)).toBeUndefined();
});

test("a pin outside a chosen area moves to its centre, unless a link gave an address", () => {
  const area = areaOf(1, square(0, 0, 2, 2));
  const [inside, outside] = [
    { lat: 0.1, lng: 0.1 },
    { lat: 5, lng: 5 },
  ];
  expect(pinForArea(area, inside, false)).toBe(inside);
  expect(pinForArea(area, outside, false)).toEqual({ lat: 1, lng: 1 });
  expect(pinForArea(area, outside, true)).toBeUndefined();
  expect(
    pinForArea(areaOf(2, { type: "Point", coordinates: [1, 1] }), outside, false),
  ).toBeUndefined();
  expect(pinForArea(area, undefined, false)).toBeUndefined();
});

test.each([
  ["", ""],
  [null, null],
  ["91", "0"],
  ["0", "-181"],
  ["1e1", "0"],
  ["0x10", "0"],
])("%j, %j is no pin", (lat, lng) => {
  expect(pinFrom(lat, lng)).toBeUndefined();
});

const form = {
  asksForType: true,
  fields: { street: "required", house_number: "required", apartment: "required", paci: "optional" },
} as const;

test("an address needs only the fields of its type, and keeps no others", () => {
  const address = { type: "apartment", street: "Palm", house_number: "7", city: "Off" } as const;
  expect(addressProblems(form, address)).toEqual([{ field: "apartment", code: "missing" }]);
  expect(fitToForm(form, address)).toEqual({ type: "apartment", street: "Palm" });
});

test("a PACI number has eight digits, in any script", () => {
  const house = { street: "Palm", house_number: "7" };
  expect(fitToForm(form, { ...house, paci: "١٢٣٤ ٥٦٧٨" }).paci).toBe("12345678");
  expect(addressProblems(form, { ...house, paci: "290010112345" })).toEqual([
    { field: "paci", code: "paci_invalid" },
  ]);
});
