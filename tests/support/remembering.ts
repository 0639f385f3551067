import { type apiAt, cafeItems, menuOf } from "./api";
import { newPhone } from "./customers";
import { openChain } from "./places";
import type { Addresses } from "./server";
import { Visitor } from "./visitor";

export const PASSWORD = "olive branch";

/** A chain with passwords, a coupon, tips, times ahead and a dish with nuts. */
export function openFullChain(api: ReturnType<typeof apiAt>, changes = {}) {
  const [tea, coffee, cake] = cafeItems();
  return openChain(api, {
    disable_otp: true,
    tips: [10],
    coupons: [{ code: "TEN", percent: 10 }],
    selling: { delivery: { gifts: true, scheduling: {} }, car_pickup: { scheduling: {} } },
    ...menuOf([{ ...tea, price: 3, allergens: [] }, coffee, { ...cake, allergens: ["nuts"] }]),
    ...changes,
  });
}

/** A new account, and the device on which it was made. */
export async function registerAt({ origin }: Addresses, venueId: string, name: string) {
  const device = new Visitor(origin);
  const phone = newPhone();
  const send = (page: string, fields: Record<string, string | number>) =>
    device.open(`/${venueId}/${page}`, fields);
  await send("login", { intent: "register", name, phone, password: PASSWORD });
  return {
    name,
    phone,
    password: PASSWORD,
    async rename(newName: string) {
      await send("profile", { intent: "save-profile", name: newName });
      this.name = newName;
    },
    async changePassword() {
      const newPassword = `${this.password}!`;
      await send("profile", { intent: "change-password", password: this.password, newPassword });
      this.password = newPassword;
    },
    deleteAccount: () => send("profile", { intent: "delete-account", confirm: "on" }),
    /** Gives its id. With `location`, it replaces that one. */
    async saveAddress(place: number, street: string, location?: string) {
      const address = { addressType: "house", address_street: street, address_house_number: 7 };
      const { dom } = await send("locations", {
        intent: "save-location",
        place,
        ...address,
        ...(location && { location }),
      });
      const panel = dom.querySelectorAll(".panel").find(({ text }) => text.includes(street));
      return panel.querySelector("[name=location]").getAttribute("value");
    },
    deleteAddress: (location: string) => send("locations", { intent: "delete-location", location }),
  };
}
