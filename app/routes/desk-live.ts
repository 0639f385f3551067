import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { pollBoard } from "~/features/desk/board.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json((await pollBoard(args)) ?? null);
}
