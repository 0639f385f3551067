import { type Request, Response } from "miniflare";
import { scalePhoto } from "../venues/scale-photo";

/** The API's `SCALER`. Miniflare's own Images binding neither turns a photo upright nor mirrors one. */
export async function answerScaling(request: Request): Promise<Response> {
  const side = Number(new URL(request.url).searchParams.get("side"));
  const scaled = await scalePhoto(new Uint8Array(await request.arrayBuffer()), side);
  return scaled ? new Response(scaled) : new Response(null, { status: 422 });
}
