import type { ReactElement } from "react";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import type { AmendmentsView } from "./amendments.server";

export function Amendments({ view }: { view: AmendmentsView }): ReactElement {
  const t = useTranslate();
  return (
    <>
      <h2>{t("amendment.title")}</h2>
      <ul className="amendments">
        <li>
          <FactList facts={[{ label: t("amendment.placedTotal"), value: view.placedTotal }]} />
        </li>
        {view.entries.map(({ when, explanation, facts }, position) => (
          <li key={position}>
            <strong>{when}</strong>
            {explanation && <p>{explanation}</p>}
            <FactList facts={facts} />
          </li>
        ))}
      </ul>
    </>
  );
}
