import type { apiAt } from "./api";

/** A new key to a venue's first branch, and its calls. */
export async function deskOf(api: ReturnType<typeof apiAt>, business: string, branch = business) {
  const { id, key } = (await api.operate("keys", { business, branch })).body;
  const call = (path: string, body?: unknown) =>
    api.call(`desk/${path}`, body, { Authorization: `Bearer ${key}` });
  return { id, key, link: `/desk/open?key=${key}`, call };
}
