import { apiAt } from "./api";
import type { Addresses } from "./server";
import { type Page, Visitor } from "./visitor";

export const OWNER = "/desk/owner";

type Typed = Record<string, string | boolean | File | File[]>;

export async function ownerLinkOf(api: ReturnType<typeof apiAt>, business: string) {
  const { id, key } = (await api.operate("keys", { business })).body;
  return { id, key, link: `${OWNER}/open?key=${key}` };
}

/** The field with that label, or for "Section > Label" the one in the first folded section with that title. */
export function fieldOn({ dom }: Page, path: string) {
  const [label, section] = path.split(" > ").reverse();
  const within = section
    ? dom.querySelectorAll(".fold").find((fold) => fold.querySelector("strong").text === section)
    : dom;
  const found = within
    ?.querySelectorAll("label")
    .find(({ text }) => text.replace("(optional)", "").trim() === label);
  if (!found) throw new Error(`There is no field "${path}"`);
  return found.querySelector("input") ?? dom.querySelector(`[id="${found.getAttribute("for")}"]`);
}

export const problemsOn = ({ dom }: Page) =>
  dom.querySelectorAll(".error-summary li").map(({ text }) => text);

export const rowsOn = ({ dom }: Page) =>
  dom
    .querySelectorAll(".owner-rows a")
    .map(({ structuredText }) => structuredText.replace(/\s+/g, " "));

/** An owner's browser, which fills forms in by their labels. */
export async function ownerAt(server: Addresses, api: ReturnType<typeof apiAt>, business: string) {
  const browser = new Visitor(server.origin);
  const key = await ownerLinkOf(api, business);
  await browser.open(key.link);
  const open = (path: string) => browser.open(`${OWNER}/${path}`);
  const submit = (page: Page, typed: Typed = {}, intent = "save") => {
    const named = Object.entries(typed).map(([label, value]) => [
      fieldOn(page, label).getAttribute("name"),
      typeof value === "boolean" ? (value ? "on" : "") : value,
    ]);
    return browser.submit(page, `[value=${intent}]`, Object.fromEntries(named));
  };
  const published = async () => (await api.operate(`venues/${business}`)).body;
  return {
    ...key,
    browser,
    open,
    submit,
    edit: async (path: string, typed: Typed, intent?: string) =>
      submit(await open(`edit/${path}`), typed, intent),
    /** Presses a button of the row with that title. */
    press(page: Page, title: string, intent: string) {
      const row = page.dom
        .querySelectorAll(".owner-rows li")
        .find((each) => each.querySelector("strong").text === title);
      return browser.submit(page, `#${row.id} [value=${intent}]`);
    },
    follow({ dom }: Page, title: string) {
      return browser.open(
        dom
          .querySelectorAll(".owner a")
          .find(({ text }) => text.startsWith(title))
          .getAttribute("href"),
      );
    },
    published,
    file: async () => (await published()).venue,
    items: async () => (await published()).venue.menu.flatMap(({ items = [] }) => items),
  };
}

/** The small café, and its owner. */
export async function ownedCafe(server: Addresses, changes: object = {}) {
  const api = apiAt(server);
  const venue = await api.openVenue(changes);
  const served = async () => (await api.call(`webapp/v5/restaurant/${venue.id}`)).body;
  return { venue, served, owner: await ownerAt(server, api, venue.id) };
}
