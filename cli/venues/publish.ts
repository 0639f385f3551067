import { pictureAnswer, publishAnswer, publishedAnswer } from "~/v5/contract/publishing";
import type { Source } from "~/v5/venue-file/source";
import { callOperator, NotFound, type Operator } from "../shop/operator";
import { UserError } from "../user-error";
import type { Draft, Published } from "./draft";
import { markOf } from "./folder-mark";
import { eachPicture } from "./pictures";

export async function findPublished(
  operator: Operator,
  id: string,
  query: Record<string, string> = {},
): Promise<Published | undefined> {
  try {
    const answer = await callOperator(
      operator,
      `venues/${encodeURIComponent(id)}?${new URLSearchParams(query)}`,
      publishedAnswer,
    );
    return { ...answer, venue: answer.venue as Source };
  } catch (error) {
    if (error instanceof NotFound) return undefined;
    throw error;
  }
}

export async function requirePublished(operator: Operator, id: string): Promise<Published> {
  const published = await findPublished(operator, id);
  if (!published) throw new UserError(`There is no venue "${id}". Give the id in its venue file.`);
  return published;
}

/** Pictures go first. Customers see nothing until the last call switches the venue. */
export async function publishDraft(
  operator: Operator,
  { source, pictures, published, folder }: Draft,
  isDryRun = false,
): Promise<void> {
  const uploads = isDryRun
    ? []
    : [...pictures].flatMap(([name, { load }]) => (load ? { name, load } : []));
  await eachPicture("Uploading", uploads, async ({ name, load }) => {
    const picture = new Blob([new Uint8Array(await load())]);
    await callOperator(operator, "pictures", pictureAnswer, picture).catch((error: unknown) => {
      throw error instanceof UserError ? new UserError(`${name}: ${error.message}`) : error;
    });
  });
  await callOperator(operator, "venues", publishAnswer, {
    venue: source,
    pictures: Object.fromEntries([...pictures].map(([name, { stored }]) => [name, stored])),
    base_version: published?.version ?? 0,
    origin: folder ? { kind: "folder", id: (await markOf(folder))?.id } : { kind: "sheet" },
    dry_run: isDryRun,
  });
}
