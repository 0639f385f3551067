import { describe, expect, test } from "vitest";
import { importSheet, outline, tabsOf } from "../support/sheets";

// Each file follows its system's export, with dishes of our own.

describe("Clover", () => {
  const TABS = {
    Instructions: "Fill in each tab",
    Items: `Clover ID,Name,Price,Price Type,Hidden?,Modifier Groups,Categories
A1,Burger,9,Fixed,No,Doneness,Grill
,,,,,Extras,Offers
A2,Old pie,4,Fixed,Yes,Extras,Grill
A3,Brisket,20,Per Unit,No,,Grill
A4,Cola,2,Fixed,No,Ice,`,
    "Modifier Groups": `Modifier Group ID,Modifier Group Name,Modifier,Price,Required Quantity,Max Quantity
G1,Doneness,Rare,0,1,1
,,Well done,,,
G2,Extras,,,,
,,Cheese,1.5,,
,,No bun,-0.5,,`,
    "Tax Rates": "Name,Price\nLevy,1",
  };

  test("items get their groups, from the nameless rows too", async () => {
    const { source, items, report } = await importSheet(await tabsOf(TABS), { currency: "USD" });
    expect(outline(source)).toEqual(["Grill: Burger 9.00", "Menu: Cola 2.00"]);
    expect(items[0].modifiers).toEqual(["Doneness", "Extras"]);
    expect(source.modifiers).toEqual({
      Doneness: {
        name: "Doneness",
        min: 1,
        max: 1,
        options: [
          { name: "Rare", price: "0" },
          { name: "Well done", price: "0" },
        ],
      },
      Extras: {
        name: "Extras",
        options: [
          { name: "Cheese", price: "1.50" },
          { name: "No bun", price: "-0.50" },
        ],
      },
    });
    expect(report).toMatch(
      /by weight.*Brisket.*option groups.*Cola: Ice.*Not on sale.*Old pie.*Burger: Offers/s,
    );
  });

  test("an option keeps what was set here when its price changes there", async () => {
    const { source } = await importSheet(await tabsOf(TABS), { currency: "USD" });
    source.modifiers.Extras.options[0].allergens = ["milk"];
    const dearer = { ...TABS, "Modifier Groups": TABS["Modifier Groups"].replace("1.5", "2") };
    const again = await importSheet(await tabsOf(dearer), { published: source });
    expect(again.source.modifiers.Extras.options[0]).toEqual({
      name: "Cheese",
      price: "2.00",
      allergens: ["milk"],
    });
  });
});

describe.each([
  'Handle,SKU,Name,Category,Sold by weight,Option 1 name,Option 1 value,Cost,Quantity of included item,Available for sale [Quay],Price [Quay],In stock [Quay],Available for sale [Mall],Price [Mall],"Modifier - ""Milk"""',
  'Handle,REF,Nombre,Categoria,Vendido por peso,Opción 1 nombre,Opción 1 valor,Coste,Cantidad del componente,Disponibles para la venta [Quay],Precio [Quay],En inventario [Quay],Disponibles para la venta [Mall],Precio [Mall],"modificador - ""Milk"""',
])("Loyverse, with header %#", (header) => {
  const FILE = `${header}
latte,1,Latte,Bar,N,Size,Small,1,,Y,3.00,0,Y,3.00,Y
latte,2,,,,,Large,1,,Y,4.00,0,N,9.00,
cake,3,Cake,Bar,N,,,1,1,Y,5.00,0,Y,6.00,N
,,,,,,,,2,,,,,,
old,4,Old pie,Bar,N,,,1,,N,2.00,0,N,2.00,N
nuts,5,Nuts,Bar,Y,,,1,,Y,30.00,0,Y,30.00,N`;

  test("nameless rows are sizes, and a price that differs by store is held back", async () => {
    const { source, report } = await importSheet(FILE, { currency: "USD" });
    expect(outline(source)).toEqual(["Bar: Latte Small 3.00 Large 4.00"]);
    expect(report).toMatch(
      /--location.*Cake.*by weight.*Nuts.*option groups.*Milk.*Not on sale.*Old pie/s,
    );
  });

  test("--location takes one store's items and prices", async () => {
    const { source } = await importSheet(FILE, { currency: "USD", location: "mall" });
    expect(outline(source)).toEqual(["Bar: Latte Small 3.00, Cake 6.00"]);
  });
});

test.each([
  "Handle,Title,Body (HTML),Type,Published,Option1 Name,Option1 Value,Option2 Value,Variant Price,Image Src,Status",
  "URL handle,Title,Description,Type,Published on online store,Option1 name,Option1 value,Option2 value,Price,Product image URL,Status",
])("Shopify's variants are sizes, and drafts are not sold, with header %#", async (header) => {
  const file = `${header}
latte,Latte,<p>With milk</p>,Bar,TRUE,Size,Small,Hot,4.00,,active
latte,,,,,,Large,Iced,5.00,,
latte,,,,,,,,,second.jpg,
cake,Cake,,Bar,TRUE,Title,Default Title,,3.00,,active
new,New,,Bar,TRUE,Size,Small,,1.00,,draft
new,,,,,,Large,,2.00,,
off,Off,,Bar,FALSE,Title,Default Title,,1.00,,active`;
  const { source, items } = await importSheet(file, { currency: "USD" });
  expect(outline(source)).toEqual(["Bar: Latte Small / Hot 4.00 Large / Iced 5.00, Cake 3.00"]);
  expect(items[0].description).toBe("With milk");
});
