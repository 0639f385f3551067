import { z } from "zod";
import { UserError } from "../user-error";
import { wrangler } from "./wrangler";

/** Calls a path under the account, and gives the answer's `result`. */
export type CloudflareApi = (
  method: "POST" | "PUT",
  path: string,
  body: unknown,
) => Promise<unknown>;

const TIMEOUT_MS = 60_000;

const login = z.union([
  z.object({ token: z.string() }),
  z.object({ key: z.string(), email: z.string() }),
]);
const user = z.object({ accounts: z.array(z.object({ id: z.string() })) });
const answer = z.object({
  success: z.boolean(),
  errors: z.array(z.object({ code: z.number(), message: z.string() })).nullish(),
  result: z.unknown(),
});

/** With wrangler's own login, for the one step that wrangler cannot be trusted with. */
export async function cloudflareApi(folder: string): Promise<CloudflareApi> {
  const base = process.env.CLOUDFLARE_API_BASE_URL || "https://api.cloudflare.com/client/v4";
  const given = login.parse(JSON.parse(await wrangler(folder, "auth", "token", "--json")));
  const credentials: Record<string, string> =
    "token" in given
      ? { Authorization: `Bearer ${given.token}` }
      : { "X-Auth-Key": given.key, "X-Auth-Email": given.email };
  // Wrangler has deployed by now, which it does without that variable only for a login with one account.
  const account =
    process.env.CLOUDFLARE_ACCOUNT_ID ||
    user.parse(JSON.parse(await wrangler(folder, "whoami", "--json"))).accounts[0]?.id;

  return async (method, path, body) => {
    const response = await fetch(`${base}/accounts/${account}/${path}`, {
      method,
      headers: { ...credentials, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: Error) => {
      throw new UserError(`Cloudflare cannot be reached: ${error.cause ?? error.message}`);
    });
    const { success, errors, result } =
      answer.safeParse(await response.json().catch(() => undefined)).data ?? {};
    if (success) return result;
    const reasons = errors?.map(({ code, message }) => `${message} (code ${code})`).join("\n");
    throw new UserError(`Cloudflare refused: ${reasons || `status ${response.status}`}`);
  };
}
