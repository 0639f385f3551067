import type { DatabaseOutline } from "~/v5/contract/backup";
import { counted } from "../terminal";

export function summaryOf({ tables }: DatabaseOutline): string {
  const rowsIn = (table: string): number => tables.find(({ name }) => name === table)?.rows ?? 0;
  return `${counted(rowsIn("businesses"), "venue")}, ${counted(rowsIn("orders"), "order")} and ${counted(rowsIn("reservations"), "reservation")}`;
}
