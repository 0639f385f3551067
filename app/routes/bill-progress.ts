import { billProgress } from "~/features/tab/bill.server";

export const loader = billProgress;
