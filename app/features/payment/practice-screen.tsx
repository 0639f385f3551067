import { FlaskConical } from "lucide-react";
import type { ReactElement } from "react";
import { SubmitButton } from "~/kit/form-parts";
import { EmptyState } from "~/ui/empty-state";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import type { PracticeView } from "./practice.server";

/** A plain form, since a real gateway also comes back with a whole page load. */
export function PracticeScreen({ view }: { view: PracticeView }): ReactElement {
  const t = useTranslate();
  return (
    <form className="page page-narrow page-form page-result" method="post">
      <EmptyState
        heading="h1"
        icon={<FlaskConical />}
        title={t("practice.title")}
        text={t("practice.text")}
      />
      <div className="panel">
        <FactList facts={[{ label: view.method, value: view.amount }]} />
      </div>
      <div className="stack">
        {(["approve", "decline", "abandon"] as const).map((intent) => (
          <SubmitButton
            key={intent}
            intent={intent}
            className={intent === "approve" ? "button" : "button button-soft"}
          >
            {t(`practice.${intent}`)}
          </SubmitButton>
        ))}
      </div>
    </form>
  );
}
