import type { ImportReport } from "../report";
import { type Dish, isPriced } from "../sheets/dishes";
import { describeLine } from "../sheets/line";

/** The name to give it in the venue file, or why there is none. Only a refusal stops the import. */
export type PictureSearch =
  { readonly file: string } | { readonly missing: string } | { readonly refused: string };

/** A name that is left out of the answer is missing. */
export type FindPictures = (
  names: readonly string[],
) => Promise<ReadonlyMap<string, PictureSearch>>;

/** A dish whose picture is not found goes on without it. */
export async function withPictures(
  dishes: readonly Dish[],
  findPictures: FindPictures,
  report: ImportReport,
): Promise<Dish[]> {
  const pictureOf = (dish: Dish): Dish["picture"] => (isPriced(dish) ? dish.picture : undefined);
  const searches = await findPictures([
    ...new Set(dishes.flatMap((dish) => pictureOf(dish)?.name ?? [])),
  ]);
  return dishes.map((dish) => {
    const picture = pictureOf(dish);
    if (!picture) return dish;
    const search = searches.get(picture.name) ?? { missing: picture.name };
    if ("file" in search) return { ...dish, picture: { ...picture, name: search.file } };
    if ("refused" in search) report.error(`${picture.place}: ${search.refused}`, dish.row.number);
    else report.note("sheet.picturesMissing", `${describeLine(dish)}: ${search.missing}`);
    return { ...dish, picture: undefined };
  });
}
