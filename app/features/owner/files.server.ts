import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { isIsoDate } from "~/domain/clock-text";
import type { RequestContext } from "~/edge/context";
import { translatorFor } from "~/edge/language/translator.server";
import { pagesOfOrders } from "~/exporting/order-pages";
import { csvOfOrders } from "~/exporting/orders-csv";
import { orErrorScreen } from "~/kit/api-errors.server";
import { pictureName } from "~/v5/contract/publishing";
import { requireOwner, requireVenue } from "./owner.server";

/** The orders' export, or a picture, which may be of an item that customers cannot see. */
export async function loadFile({
  context,
  params: { name = "" },
}: LoaderFunctionArgs): Promise<Response> {
  requireOwner(context);
  if (name === "orders.csv") return exportOrders(context);
  const isStored = pictureName.safeParse(name).success;
  const picture = isStored ? await context.publicApi.picture(`pictures/${name}`) : undefined;
  return picture?.ok
    ? new Response(picture.body, { headers: { "Content-Type": `image/${name.split(".")[1]}` } })
    : new Response(null, { status: 404 });
}

async function exportOrders(context: RequestContext): Promise<Response> {
  const { api, business } = requireOwner(context);
  const { timeZone } = await requireVenue(context);
  const [from, to, branch] = ["from", "to", "branch"].map(
    (name) => context.pageUrl.searchParams.get(name) || undefined,
  );
  if ([from, to].some((date) => date && !isIsoDate(date)))
    return new Response(context.t("owner.dateInvalid"), { status: 400 });
  // One day is the trading day that the report adds up.
  const period = from && from === to ? { day: from } : { from, to };
  const pages = pagesOfOrders((query) => api.orders(query), {
    business,
    timeZone,
    branch,
    ...period,
  });
  const pieces = csvOfOrders(pages, { timeZone, inEnglish: (await translatorFor("en")).t });
  // A failure of the first call can still be a status. A later one breaks the download off.
  let next = await orErrorScreen(context, pieces.next());
  const text = new ReadableStream<string>({
    async pull(controller): Promise<void> {
      if (next.done) return controller.close();
      controller.enqueue(next.value);
      next = await pieces.next();
    },
  });
  const fileName = [business, ...new Set([from, to])].filter(Boolean).join("_");
  return new Response(text.pipeThrough(new TextEncoderStream()), {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${fileName}.csv"`,
    },
  });
}
