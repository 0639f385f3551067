import type { ReactElement, ReactNode } from "react";
import { BillLine } from "~/kit/bill";
import { useTranslate } from "~/ui/messages";
import type { PersonLine, PersonView } from "./people.server";

export function PersonHead({
  person,
  amount = person.amount,
  children,
}: {
  person: PersonView;
  amount?: string;
  children?: ReactNode;
}): ReactElement {
  const t = useTranslate();
  const role = person.isSelf
    ? t("group.you")
    : person.isHost && person.name !== t("group.host") && t("group.host");
  return (
    <div className="party-head">
      <div>
        <h2>
          <bdi>{person.name}</bdi>
        </h2>
        {role && <span className="pill pill-quiet">{role}</span>}
        {children}
      </div>
      <bdi className="line-price">{amount}</bdi>
    </div>
  );
}

export function PersonLines({
  lines,
  after,
}: {
  lines: readonly PersonLine[];
  after?: (line: PersonLine) => ReactNode;
}): ReactElement {
  const t = useTranslate();
  if (lines.length === 0) return <p className="hint">{t("group.noLines")}</p>;
  return (
    <ul className="bill-lines party-lines">
      {lines.map((line) => (
        <BillLine key={line.key} line={line}>
          {after?.(line)}
        </BillLine>
      ))}
    </ul>
  );
}
