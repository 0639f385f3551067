import { MINUTE_MS } from "~/domain/duration";
import type { RateLimit } from "./rate-limit";

/** How many, in how many minutes. Each leaves room for a full restaurant behind one Wi-Fi address. */
export const ADDRESS_LIMITS = {
  orders: [300, 10],
  reservations: [100, 60],
  "group orders": [100, 60],
  "joined parties": [300, 10],
  ratings: [300, 60],
  messages: [200, 60],
  "new accounts": [200, 60],
} as const;

/** Counted for each business apart, since a mobile network puts a whole town behind one address. */
export function addressLimit(
  what: keyof typeof ADDRESS_LIMITS,
  businessId: number,
  client: string,
): RateLimit {
  const [limit, minutes] = ADDRESS_LIMITS[what];
  return {
    key: `${what} ${businessId} ${client}`,
    limit,
    windowMs: minutes * MINUTE_MS,
    message: `Too many ${what} from this address: the limit is ${limit} in ${minutes} minutes`,
  };
}
