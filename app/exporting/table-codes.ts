import { renderSVG } from "uqr";
import type { Language } from "~/domain/language";
import type { Translate } from "~/domain/messages";
import { keyOf } from "~/v5/venue-file/keys";
import { pickText, type Text } from "~/v5/venue-file/values";
import type { VenueFile } from "~/v5/venue-file/venue";

export interface TableCode {
  readonly branchId: string;
  /** The names of the venue and the branch. */
  readonly place: string;
  /** As in "Table 4". A code for a branch's menu has none. */
  readonly label: string | undefined;
  readonly address: string;
  readonly svg: string;
  /** What to do with it, in the venue's first languages. */
  readonly captions: readonly string[];
}

const LANGUAGES_ON_A_CARD = 3;

/** A code for each table. A branch with no tables or no dine-in gets one, for its menu. */
export async function tableCodesOf(
  { name, branches, selling, languages }: VenueFile,
  site: string,
  translateIn: (language: Language) => Promise<Translate>,
): Promise<TableCode[]> {
  const [first] = languages;
  const word = (text: Text): string => pickText(text, [], first).text;
  const translators = await Promise.all(languages.slice(0, LANGUAGES_ON_A_CARD).map(translateIn));
  const captions = translators.map((t) => t("qr.scan"));
  return branches.flatMap((branch) => {
    const hasDineIn = selling.dinein && (branch.types?.includes("dinein") ?? true);
    const place = [...new Set([word(name), word(branch.name)])].join(" · ");
    return (hasDineIn && branch.tables.length > 0 ? branch.tables : [undefined]).map((table) => {
      const address = `${site}/${branch.id}${table ? `?${new URLSearchParams({ table: keyOf(table, first) })}` : ""}`;
      const label = table && translators[0]?.("plan.table", { name: word(table.name) });
      const svg = renderSVG(address, { ecc: "Q", border: 4 });
      return { branchId: branch.id, place, label, address, svg, captions };
    });
  });
}
