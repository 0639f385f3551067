import { randomUUID } from "node:crypto";
import { v5Headers } from "~/v5/contract/headers";
import type { Addresses } from "./server";

export function apiAt(server: Addresses) {
  async function call(path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(`${server.api}/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...v5Headers("en", Date.now()), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  const operate = (path: string, body?: unknown, key = server.key) =>
    call(`operator/${path}`, body, { Authorization: `Bearer ${key}` });
  const tryPublish = (venue: unknown) => operate("venues", { venue });

  async function uploadPicture(bytes: Uint8Array) {
    const response = await fetch(`${server.api}/operator/pictures`, {
      method: "POST",
      headers: { Authorization: `Bearer ${server.key}` },
      body: bytes,
    });
    return { status: response.status, body: await response.json() };
  }

  /** Publishes a small café under an id of its own, and gives a way to publish changes to it. */
  async function openVenue(changes: object = {}) {
    const id = `cafe-${randomUUID().slice(0, 8)}`;
    const republish = async (more: object = {}) => {
      const { status, body } = await tryPublish({ ...cafeFile(id), ...changes, ...more });
      if (status !== 200) throw new Error(body.message);
    };
    await republish();
    const { body } = await call(`webapp/v5/restaurant/${id}`);
    return {
      id,
      menu: `/${id}/car_pickup`,
      branchId: body.restaurant?.branch_id,
      businessId: body.restaurant?.user_id,
      republish,
      /** Those that the kitchen sees, newest first. */
      orders: async () => (await operate(`orders?business=${id}`)).body.orders,
    };
  }

  return { call, operate, tryPublish, uploadPicture, openVenue };
}

/** Ids follow the order in the file. */
export const TEA = 1;
export const COFFEE = 2;
export const CAKE = 3;
export const [WHOLE, OAT, SHOT] = [1, 2, 3];

export function cafeItems() {
  return [
    { name: { en: "Tea", ar: "شاي" }, price: 0.5 },
    {
      name: { en: "Coffee", ar: "قهوة" },
      sizes: [
        { name: { en: "Small", ar: "صغير" }, price: 1 },
        { name: { en: "Large", ar: "كبير" }, price: 1.5 },
      ],
      modifiers: ["milk", "extras"],
    },
    { name: "Cake", price: 1.005 },
  ];
}

export function menuOf(items: object[]) {
  return { menu: [{ name: "Counter", items }] };
}

export function withHours(id: string, hours: unknown) {
  return { branches: [{ id, name: "Main", hours }] };
}

export function cafeFile(id: string) {
  return {
    version: 1,
    id,
    name: { en: "Corner Café", ar: "مقهى الزاوية" },
    country: "KW",
    currency: "KWD",
    languages: ["en", "ar"],
    selling: { car_pickup: {}, dinein: {} },
    ...withHours(id, "always"),
    modifiers: {
      milk: {
        name: "Milk",
        min: 1,
        max: 1,
        options: [{ name: "Whole" }, { name: "Oat", price: 0.2 }],
      },
      extras: { name: "Extras", max: 3, options: [{ name: "Shot", price: 0.15, max: 2 }] },
    },
    ...menuOf(cafeItems()),
  };
}
