import type { Translate } from "./messages";
import type { LineOption, LineOptions } from "./options";
import { joinedApart } from "./text-direction";

interface DescribedLine extends LineOptions {
  readonly size: string;
  readonly count: number;
}

/** A line's size, and then a row for each group, as in "Add: Onion, 2 × Cheese each". */
export function describeOptions(t: Translate, line: DescribedLine, separator = "\n"): string {
  const rowsUnder = (parent: LineOption | undefined): string[] => {
    const isUnder = ({ parentId }: LineOption): boolean => parentId === parent?.id;
    const nameOf = (option: LineOption): string => {
      const { name, quantity } = option;
      const counted = quantity > 1 ? `${quantity} × ${name}` : name;
      const isForEach = (quantity > 1 && line.count > 1) || (parent?.quantity ?? 1) > 1;
      const text = isForEach ? t("line.each", { option: counted }) : counted;
      const own = parent ? [] : rowsUnder(option);
      return own.length > 0 ? `${text} (${joinedApart(own, " · ")})` : text;
    };
    const listOf = (options: readonly LineOption[]): string =>
      joinedApart(options.map(nameOf), t("common.listSeparator"));
    const chosen = line.modifiers.filter(isUnder);
    const takenOff = line.takenOff.filter(isUnder);
    return [
      ...[...new Set(chosen.map(({ group }) => group))].map((group) => {
        const options = listOf(chosen.filter((each) => each.group === group));
        return group ? t("line.group", { group, options }) : options;
      }),
      ...(takenOff.length > 0 ? [t("line.without", { options: listOf(takenOff) })] : []),
    ];
  };
  return joinedApart([line.size, ...rowsUnder(undefined)].filter(Boolean), separator);
}
