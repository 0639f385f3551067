import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { MessageKey } from "~/domain/messages";
import { loadItem } from "~/features/item/item.server";
import * as itemPage from "./item";

/** The item page's data as plain JSON. A Remix fetcher's failure would take the whole menu down. */
export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { messageKeys = [] } = itemPage as { messageKeys?: MessageKey[] };
  return Response.json({ ...(await loadItem(args)), messages: args.context.messages(messageKeys) });
}
