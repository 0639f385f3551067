import { tripsToPlaceOrders } from "../support/order-trips";
import { print } from "./report";

export async function trips() {
  const { cash, online, wallet, firstRound, furtherRound } = await tripsToPlaceOrders();
  print("Database round trips for a guest's cash order", String(cash), "≤ 3");
  print("The same for a delivery with all extras, paid online", String(online), "≤ 3");
  print("The same logged in, and paid from the wallet", String(wallet), "≤ 3");
  print("The same for a tab's first round, and a further one", `${firstRound}, ${furtherRound}`);
}
