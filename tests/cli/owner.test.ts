import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "node-html-parser";
import Papa from "papaparse";
import { renderSVG } from "uqr";
import { expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { runSufra } from "../support/command";
import { customersAt } from "../support/customers";
import { folderWith, writeFiles } from "../support/folders";
import { openChain } from "../support/places";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const MENU =
  "category,name,price,picture\nDrinks,Tea,0.500,tea.webp\nDrinks,Coffee,1.250,\nSweets,Cake,2.000,\n";

/** An owner at a terminal, working on a deployed shop. */
function owner(files = {}, key = server.key) {
  const folder = folderWith({
    "menu.csv": MENU,
    "tea.webp": readFileSync("demo/demo/pictures/karak-tea.webp"),
    ...files,
  });
  const id = `cafe-${randomUUID().slice(0, 8)}`;
  const attempt = (...words) =>
    runSufra(folder, [...words, "--remote", server.api], { SUFRA_KEY: key });
  const sufra = async (...words) => {
    const { output, errors, status } = await attempt(...words);
    expect(status, errors).toBe(0);
    return output;
  };
  const importMenu = (...more) =>
    sufra("import", "menu.csv", "--venue", id, "--currency", "KWD", ...more);
  return {
    folder,
    id,
    attempt,
    sufra,
    importMenu,
    served: async (name = id) => (await api.call(`webapp/v5/restaurant/${name}`)).body,
  };
}

test("a sheet becomes a venue, and importing again keeps its ids and changes only what it says", async () => {
  const { folder, id, importMenu, attempt, served } = owner();
  expect(await importMenu("--dry-run")).toMatch(/\+ venue.*\+ item Cake.*dry run/s);
  expect((await served()).code).toBe("not_found");
  expect(await importMenu()).toContain(`has 3 items, at /${id}/pickup`);
  const page = await new Visitor(server.origin).open(`/${id}/pickup`);
  expect([page.text, page.dom.querySelectorAll(".cards img").length]).toEqual([
    expect.stringMatching(/Drinks.*Tea.*KD 0.500/),
    1,
  ]);
  const again = await importMenu();
  expect(again).toContain("Nothing has changed");
  expect(again).toContain(`sufra desk ${id} --remote ${server.api}`);

  const items = async () =>
    (await served()).menu.items.map(({ id, name, price_labels, image }) => [
      id,
      name,
      price_labels[0].price,
      image !== "",
    ]);
  writeFiles(folder, { "menu.csv": "name,price\nJuice,1\nCake,2.0.0\nTea,0..6\n" });
  expect(await attempt("import", "menu.csv", "--venue", id)).toMatchObject({
    status: 1,
    errors: expect.stringMatching(/row 3, column B.*Nothing was imported/s),
  });
  writeFiles(folder, { "menu.csv": "name,price\nJuice,1\nCake,2\nTea,0.6\n" });
  expect(await importMenu("--replace", "--dry-run")).toMatch(
    /~ item Tea: price 0.5 → 0.6.*- item Coffee/s,
  );
  expect(await items()).toEqual([
    [1, "Tea", 0.5, true],
    [2, "Coffee", 1.25, false],
    [3, "Cake", 2, false],
  ]);
  await importMenu("--replace");
  expect((await items()).sort()).toEqual([
    [1, "Tea", 0.6, true],
    [3, "Cake", 2, false],
    [4, "Juice", 1, false],
  ]);
});

test("an export imports to the same venue, here or under another id", async () => {
  const { folder, id, sufra, served } = owner();
  expect(await sufra("export", "demo")).toContain(`sufra import demo --remote ${server.api}`);
  expect(await sufra("import", "demo", "--dry-run", "--replace")).toContain("Nothing has changed");
  const file = readFileSync(join(folder, "demo/venue.yaml"), "utf8");
  writeFiles(folder, {
    "demo/venue.yaml": file
      .replace(/\bdemo(?=-fahaheel|$|[\], ])/gm, id)
      .replace(/^domain:.*/m, ""),
  });
  await sufra("import", "demo");
  const [copy, original] = [await served(), await served("demo")];
  expect([copy.menu, copy.discounts, copy.restaurant.feedback, copy.restaurant.policies]).toEqual([
    original.menu,
    original.discounts,
    original.restaurant.feedback,
    original.restaurant.policies,
  ]);
  expect(readdirSync(join(folder, "demo")).sort()).toEqual([
    ".sufra-folder.json",
    "pictures",
    "venue.schema.json",
    "venue.yaml",
  ]);
});

test("a starter folder imports, and is not written over", async () => {
  const { folder, id, sufra, served } = owner();
  await runSufra(folder, ["init", id, "--currency", "CHF", "--name", 'Zum "Löwen": Café']);
  await sufra("import", id);
  expect((await served()).restaurant).toMatchObject({
    business_name: 'Zum "Löwen": Café',
    country_code: "CH",
    currency: "CHF",
  });
  expect(await runSufra(folder, ["init", id])).toMatchObject({
    status: 1,
    errors: expect.stringContaining("is not empty"),
  });
});

test("a desk's sold-out mark outlasts an import, and is in an export", async () => {
  const { folder, id, sufra, importMenu, served } = owner();
  await importMenu();
  const [, key] = /key=(\w+)/.exec(await sufra("desk", id));
  await api.call("desk/items/2", { sold_out: true }, { Authorization: `Bearer ${key}` });
  writeFiles(folder, { "menu.csv": MENU.replace("1.250", "1.500") });
  await importMenu();
  const isOnSale = async () => (await served()).menu.items[1].branch.available.status;
  expect(await isOnSale()).toBe(false);
  await sufra("export", id);
  const file = readFileSync(join(folder, id, "venue.yaml"), "utf8");
  await sufra("import", id);
  writeFiles(folder, {
    [`${id}/venue.yaml`]: file.replace(`sold_out: [ ${id} ]`, "sold_out: false"),
  });
  await sufra("import", id);
  expect(await isOnSale()).toBe(true);
});

test("an owner's key imports its own venue, but no other and no domain, until it is revoked", async () => {
  const platform = owner();
  const { id } = platform;
  await platform.importMenu();
  const [, number, key] = /key (\d+).*\n +(\w+)/.exec(
    await platform.sufra("keys", id, "--new-owner"),
  );
  const { folder, sufra, attempt } = owner({ "menu.csv": "name,price\nTea,0.7" }, key);
  expect(await sufra("import", "menu.csv", "--venue", id)).toContain("price 0.5 → 0.7");
  expect((await attempt("import", "menu.csv", "--venue", "demo")).errors).toContain(
    "another business",
  );
  await sufra("export", id);
  writeFiles(folder, {
    [`${id}/venue.yaml`]: `${readFileSync(join(folder, id, "venue.yaml"))}domain: taken.example\n`,
  });
  expect((await attempt("import", id)).errors).toContain("Only the platform key changes domain");
  await platform.sufra("keys", id, "--revoke", number);
  expect((await attempt("orders", id)).errors).toContain("needs the platform key");
});

test("orders are listed with their references and refunds, and a customer's text stays text", async () => {
  const { sufra } = owner();
  const venue = await api.openVenue({ payments: ["cash", "online"] });
  const place = async (changes) =>
    (await api.call("webapp/order", customersAt(server).teaOrder(venue, 2, changes))).body.order;
  await place({ name: "=HYPERLINK(1)", comment: "007" });
  const { id, transaction } = await place({
    name: "نور\u202e",
    payment_type: 1,
    comment: 'Two\n"lines"',
  });
  const payment = `webapp/transaction/${transaction.id}/${transaction.ref}`;
  await api.call(`${payment}/pay`, { payment_type: 1, return_url: server.origin });
  await api.call(`${payment}/practice`, { approve: true });
  await api.call(payment);
  await api.operate(`orders/${id}/status`, { status: 2 });
  await expect.poll(async () => (await api.call(payment)).body.transaction.state).toBe("refunded");

  const { data } = Papa.parse((await sufra("orders", venue.id, "--csv")).trim(), { header: true });
  expect(data).toMatchObject([
    {
      number: "2",
      status: "rejected",
      total: "1.000",
      refunded: "0.000",
      refund_references: expect.stringMatching(/./),
      payment_state: "practice",
      practice_money: "1.000",
      gateway_reference: expect.stringMatching(/./),
      note: 'Two\n"lines"',
      items: "2 × Tea",
    },
    {
      number: "1",
      name: "'=HYPERLINK(1)",
      phone: "'+96550012345",
      note: "'007",
      refunded: "0.000",
      practice_money: "0.000",
    },
  ]);
  expect(JSON.parse(await sufra("orders", venue.id, "--json", "--limit", "1"))).toMatchObject([
    { id, transaction: { refunds: [{ done: true }] } },
  ]);
  expect(await sufra("orders", venue.id)).toMatch(
    /^# +Placed.*\n2 .*rejected.*1.000 KWD.*practice +practice-\w+ +نور\n1 .*pending/,
  );
  expect(await sufra("orders", venue.id, "--to", "2020-01-01")).toBe("There are no orders.\n");
});

test("each table's code leads to that table", async () => {
  const { folder, sufra } = owner();
  const venue = await openChain(api, { main: { tables: [1, { key: "a&b", name: "<Terrace>" }] } });
  await sufra("qr", venue.id, "--site", server.origin, "--out", "codes.html");
  const cards = parse(readFileSync(join(folder, "codes.html"), "utf8")).querySelectorAll("section");
  expect(cards.map((card) => card.querySelector("h2")?.text)).toEqual([
    "Table 1",
    "Table <Terrace>",
    undefined,
  ]);
  const address = cards[1].querySelector("small").text;
  expect(cards[1].querySelector("svg path").getAttribute("d")).toBe(
    parse(renderSVG(address, { ecc: "Q", border: 4 }))
      .querySelector("path")
      .getAttribute("d"),
  );
  expect(
    (await new Visitor(server.origin).open(address.replace(server.origin, ""))).text,
  ).toContain("Table <Terrace>");
});

test("every command has help with an example", async () => {
  const folder = folderWith();
  const names = [...(await runSufra(folder, ["--help"])).output.matchAll(/^ {2}(\w+) {2}/gm)].map(
    ([, name]) => name,
  );
  expect(names).toHaveLength(17);
  for (const name of names)
    expect((await runSufra(folder, [name, "--help"])).output).toMatch(
      new RegExp(`^Usage: sufra ${name}.*Example:\\n.*sufra ${name}`, "s"),
    );
});

test.each([
  [["import", "menu.csv"], "as in --venue my-cafe"],
  [["import", "menu.csv", "--venue", "new-one"], "as in --currency KWD"],
  [
    ["import", "menu.csv", "--venue", "desk", "--currency", "KWD"],
    "The site itself uses this name",
  ],
  [["import", "menu.csv", "--venu", "a"], "Unknown option '--venu'"],
  [["export", "no-such-venue"], 'There is no venue "no-such-venue"'],
  [["orders", "demo", "--from", "1/3/2027"], "Expected a date such as"],
])("%j stops with a plain message", async (words, message) => {
  const { errors, status } = await owner().attempt(...words);
  expect([status, errors.includes(message), errors.includes("    at ")], errors).toEqual([
    1,
    true,
    false,
  ]);
});

test("a folder that has not seen an edit says what it would overwrite, and stops", async () => {
  const { folder, id, importMenu, sufra, attempt } = owner();
  await importMenu();
  await Promise.all(["mine", "theirs"].map((name) => sufra("export", id, "--out", name)));
  const phone = new Visitor(server.origin);
  await phone.open(/\/desk\/owner\S+/.exec(await sufra("owner", id))[0]);
  await phone.submit(await phone.open("/desk/owner/edit/item?key=Tea"), "[value=save]", {
    price: "0.6",
  });
  const rewrite = (name, from, to) =>
    writeFiles(folder, {
      [`${name}/venue.yaml`]: readFileSync(join(folder, name, "venue.yaml"), "utf8").replace(
        from,
        to,
      ),
    });
  const prices = async () =>
    (await api.operate(`venues/${id}`)).body.venue.menu[0].items.map(({ price }) => price);

  rewrite("mine", "1.250", "1.500");
  expect(await attempt("import", "mine")).toMatchObject({
    status: 1,
    errors: expect.stringMatching(
      /these edits:\n\n~ item Tea: price 0.5 → 0.6\n\nNothing was imported.*--overwrite/s,
    ),
  });
  expect(await prices()).toEqual(["0.600", "1.250"]);

  // Once it has that edit it goes through, and it may then undo its own.
  rewrite("mine", "0.500", "0.600");
  await sufra("import", "mine");
  rewrite("mine", "1.500", "1.750");
  await sufra("import", "mine");
  expect((await attempt("import", "theirs")).errors).toContain("~ item Coffee: price 1.25 → 1.75");
  await sufra("import", "theirs", "--overwrite");
  expect(await prices()).toEqual(["0.500", "1.250"]);
});
