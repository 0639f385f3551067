import { Buffer } from "node:buffer";
import { join } from "node:path";
import { expect, test } from "vitest";
import { venueFile } from "~/v5/venue-file/venue";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { folderWith } from "../support/folders";

const FILE = `version: 1
id: cafe
name: مقهى
country: KW
currency: KWD
languages: [ar]
selling: { car_pickup: {} }
branches:
  - { id: cafe, name: Main, hours: 9:00-24:00 }
menu:
  - name: Drinks
    items:
      - name: Tea
        price: 1.250
`;

function withOptions(options: string, more = "") {
  return `${FILE}        modifiers: [extra]\nmodifiers:\n  extra: { name: X, options: [${options}]${more} }`;
}

async function read(contents: string | Buffer) {
  const folder = join(folderWith({ "private.png": "", "cafe/venue.yaml": contents }), "cafe");
  return venueFile.parse((await readVenueFolder(folder)).source);
}

test.each([
  ["as it is", FILE],
  ["with a BOM and Windows line ends", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le")],
  ["with Arabic digits", FILE.replace("1.250", "١٫٢٥٠").replace("9:00", "٩:٠٠")],
])("a venue file reads the same %s", async (_name, contents) => {
  expect(await read(contents)).toMatchObject({
    name: "مقهى",
    time_zone: "Asia/Kuwait",
    branches: [{ hours: { 6: [{ from: "09:00", to: "00:00" }] } }],
    menu: [{ items: [{ price: 1.25 }] }],
  });
});

test.each([
  [
    FILE.replace("1.250", "1,250"),
    "venue.yaml:14:16: menu.0.items.0.price: Expected a number with a dot",
  ],
  [FILE.replace("1.250", "1.2505"), "KWD has 3 decimals"],
  [FILE.replace("price", "prise"), "venue.yaml:14:16: menu.0.items.0.prise: Unknown setting"],
  [FILE.replace("9:00-24:00", "9 to 5"), 'not "9 to 5"'],
  [FILE.replace("Tea", "*Tea*"), "venue.yaml:13:15: Put this text in quotes"],
  [FILE.replace("Tea", "!New tea"), "Put this text in quotes"],
  [FILE.replace("Tea", "Combo #1"), "YAML ignores all that follows #"],
  [`${FILE}theme:\n  primary: #2f4a2c`, "YAML ignores all that follows #"],
  [
    FILE.replace("{ car_pickup: {} }", "\n  delivery:"),
    "venue.yaml:8:12: selling.delivery: Give a branch zones",
  ],
  [FILE.replace("country: KW", "country: UK"), "such as KW or GB"],
  [
    `${FILE}coupons: [{ code: A, percent: 5, items: [Tee] }]`,
    'coupons.0.items: There is no item "Tee"',
  ],
  [`${FILE}        to: 31/12/2027`, "Expected a date such as"],
  [FILE.replace("id: ", "id:\u00a0"), "venue.yaml:2:4: Use plain spaces here"],
  ["", "The file is empty"],
  [FILE.replace("version: 1", "version: 2"), "venue files of version 1"],
  [
    `${FILE}      - { name: Tea, price: 1 }`,
    'venue.yaml:15:9: menu.0.items.1: "Tea" is used twice',
  ],
  [`${FILE}        modifiers: [milk]`, 'There is no modifier group "milk"'],
  [`${FILE}        picture: tea.png`, "There is no picture at tea.png"],
  [`${FILE}        picture: ../private.png`, "outside the venue's folder"],
  [
    withOptions("{ price: 1 }"),
    "venue.yaml:17:31: modifiers.extra.options.0.name: Give the option a name",
  ],
  [withOptions("{ item: Tee }"), 'options.0.item: There is no item "Tee"'],
  [withOptions("{ item: Tea }"), "A meal goes only one level deep"],
  [withOptions("{ item: Tea, size: Huge }"), '"Tea" has no size "Huge"'],
  [withOptions("{ name: Mint, price: { Small: 1 } }"), 'This goes by size, and "Tea" has no sizes'],
  [
    withOptions("{ name: Mint, price: { S: 1 } }").replace(
      "price: 1.250",
      "sizes: [{ name: S, price: 1 }, { name: L, price: 2 }]",
    ),
    'options.0.price: Add "L", which is a size of "Tea"',
  ],
  [withOptions("{ name: Mint, price: free }"), "options.0.price: Expected a number with a dot"],
  [withOptions("{ name: Mint, price: -0.0005 }"), "KWD has 3 decimals"],
  [
    withOptions("{ name: A, default: true }, { name: B, default: true }", ", max: 1"),
    "More options are chosen by default",
  ],
  [FILE.replace("1.250", "-1"), "price: This cannot be negative"],
  [`${FILE}round_to: 5`, "5 KWD is more than most items cost"],
  [`${FILE}        calories: 12.5`, "calories: Expected a whole number"],
  [
    `${FILE}        taxes: [{ name: VAT, rate: 5, inclusive: true, on_fees: true }]`,
    "Only the venue's own taxes can be on fees",
  ],
  [`${FILE}suggestions: [Tee]`, 'venue.yaml:15:15: suggestions.0: There is no item "Tee"'],
  [`${FILE}cashback: 5`, "venue.yaml:15:11: cashback: Cashback goes to the wallet"],
  [`${FILE}round_to: 0`, "round_to: Expected more than 0"],
  [`${FILE}round_to: 0.0005`, "round_to: KWD has 3 decimals"],
  [`${FILE.replace("KWD", "CHF")}round_to: 0.02`, "CHF is paid in multiples of 0.05"],
  [FILE.replace("{} }", "{ service_charge: 120 } }"), "Expected a percentage, at most 100"],
  [
    `${FILE}coupons: [{ code: A, percent: 5, per_customer: 0 }]`,
    "per_customer: Expected at least 1",
  ],
  [`${FILE}discounts: [{ percent: 5, from: 2027-03-02, to: 2027-03-01 }]`, "to is before from"],
  [`${FILE}tax_id: 123`, "Add legal_address, or an address for branch cafe"],
  [
    `${FILE.replace("KW\n", "SA\n")}tax_id: 123\nlegal_address: Riyadh`,
    "A Saudi VAT number has 15 digits",
  ],
  [`${FILE}\tlogo: x`, "venue.yaml:15:1: Use plain spaces here"],
])("mistake %# is named", async (contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

test.each(["-0.250", '"-0.250"', "−0.250", "-٠٫٢٥٠"])(
  "an option's price may be %s",
  async (price) => {
    const venue = await read(withOptions(`{ name: No mint, price: ${price} }`));
    expect(venue.modifiers.extra.options[0].price).toBe(-0.25);
  },
);

test("a tax number keeps its zeros", async () => {
  expect((await read(`${FILE}tax_id: 00123\nlegal_address: Salmiya`)).tax_id).toBe("00123");
});

test("a number keeps its spelling in a name, and an empty setting is left out", async () => {
  const file = `${FILE.replace("Tea", "007").replace("{ car_pickup: {} }", "\n  dinein:")}        description:`;
  expect(await read(file)).toMatchObject({
    selling: { dinein: {} },
    menu: [{ items: [{ name: "007" }] }],
  });
});

test("a setting with only a comment after it is empty too", async () => {
  const selling = "\n  dinein: # At tables\n  car_pickup:\n  #   ask_car: true";
  const file = `${FILE.replace("{ car_pickup: {} }", selling)}          #was 1.5\nlogo: # To come\n`;
  const venue = await read(file);
  expect([Object.keys(venue.selling).sort(), venue.logo]).toEqual([
    ["car_pickup", "dinein"],
    undefined,
  ]);
});

test("mistakes are named together", async () => {
  await expect(read(FILE.replace("KWD", "KD").replace("1.250", "free"))).rejects.toThrow(
    /currency.*\n.*price/,
  );
});

test("a file in Windows-1252 keeps its accents", async () => {
  expect((await read(Buffer.from(FILE.replace("مقهى", "Café"), "latin1"))).name).toBe("Café");
});

test("a missing setting is named in plain words", async () => {
  await expect(read(`${FILE}taxes: [{ name: VAT, rate: 5 }]\n`)).rejects.toThrow(
    "taxes.0.inclusive: Write true or false",
  );
});
