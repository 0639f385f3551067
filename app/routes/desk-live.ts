import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { loadBoard } from "~/features/desk/board.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json(await loadBoard(args));
}
