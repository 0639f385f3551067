import { OLD_TOWN } from "../support/places";
import { openFullChain, PASSWORD, registerAt } from "../support/remembering";
import { server } from "./shopper";

/** This device logs in, with a tea in its cart, to an account that was made on another. */
export async function logIn({ page, shopper, api }, street?: string) {
  const chain = await openFullChain(api);
  const elsewhere = await registerAt(server(), chain.id, "Dana");
  const location = street && (await elsewhere.saveAddress(OLD_TOWN, street));
  await shopper.open(`/${chain.id}/login?returnTo=${chain.delivery}`);
  await shopper.fill({ "Phone number": elsewhere.phone, Password: PASSWORD });
  await page.keyboard.press("Enter");
  await shopper.add("Tea");
  return { chain, elsewhere, location };
}
