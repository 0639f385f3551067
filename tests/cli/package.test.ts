import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { Visitor } from "../support/visitor";

test("the packed package, with only its own dependencies, takes a spreadsheet to an order on the desk", async () => {
  const home = folderWith({ "menu.csv": "name,price\nTea,0.500\n" });
  const packed = execFileSync(
    "npm",
    ["pack", "--ignore-scripts", "--silent", "--pack-destination", home],
    { encoding: "utf8" },
  )
    .trim()
    .split("\n")
    .at(-1);
  execFileSync("tar", ["-xzf", packed], { cwd: home });
  const { bin, dependencies } = JSON.parse(
    readFileSync(join(home, "package/package.json"), "utf8"),
  );
  // Linked and not installed, since tests reach no registry.
  mkdirSync(join(home, "node_modules"));
  for (const name of Object.keys(dependencies))
    symlinkSync(resolve("node_modules", name), join(home, "node_modules", name));
  const program = join(home, "package", bin.sufra);
  const sufra = async (...words) => (await runSufra(home, words, {}, program)).output;

  // With no server yet, it works on the data folder itself.
  expect(await sufra("import", "menu.csv", "--venue", "my-cafe", "--currency", "KWD")).toMatch(
    /127.0.0.1:8787\/my-cafe\/pickup\n.*sufra start/,
  );
  const server = spawn(process.execPath, [program, "start"], {
    cwd: home,
    env: { PATH: process.env.PATH, PORT: "0" },
  });
  onTestFinished(async () => {
    server.kill();
    await once(server, "exit");
  });
  let origin = "";
  for await (const line of createInterface(server.stdout)) {
    origin = /running at (\S+)/.exec(line)?.[1];
    if (origin) break;
  }

  for (const menu of ["/demo-large/car_pickup", "/my-cafe/pickup"]) {
    const guest = new Visitor(origin);
    await guest.open(menu, { add: 1 });
    expect((await guest.open(`${menu}/checkout`, await guest.checkoutForm(menu))).text).toContain(
      "Order #1",
    );
  }
  const [link] = /http\S+/.exec(await sufra("desk", "my-cafe"));
  expect((await new Visitor(origin).open(link.replace(origin, ""))).text).toMatch(
    /New 1.*#1.*Tea.*Noor.*Accept/,
  );
  expect(await sufra("init", "second")).toContain("Wrote second");
}, 120_000);
