import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { cafeFile } from "./api";
import { NEAR } from "./places";

/** The café, with every setting that the starter file offers, less a domain. */
export function fullVenue(id: string) {
  const starter = readFileSync("cli/starter/venue.yaml", "utf8").replace(/^( *)# /gm, "$1");
  const { domain, selling, branches, ...settings } = parse(starter);
  return {
    ...settings,
    ...cafeFile(id),
    selling,
    time_zone: "Asia/Kuwait",
    discounts: [{ category: "Counter", percent: 10 }],
    branches: [{ ...branches[0], id, name: "Main", zones: [NEAR] }],
  };
}
