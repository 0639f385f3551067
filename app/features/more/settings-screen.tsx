import { Form } from "@remix-run/react";
import { Check } from "lucide-react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { LanguageForm } from "../page/language-form";
import { useVenue } from "../page/use-shell";
import type { SettingsView } from "./settings.server";

const THEMES = ["auto", "off", "on"] as const;

export function SettingsScreen({
  view: { path, darkMode, consent },
  answer,
}: {
  view: SettingsView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  return (
    <div className="page page-narrow">
      <PageHead title={t("more.settings")} back={useVenue().paths.more} answer={answer} />
      {darkMode && (
        <section className="panel">
          <h2>{t("more.theme")}</h2>
          <Form className="choices" method="post" action={path} preventScrollReset>
            {THEMES.map((mode) => (
              <ChoiceButton
                key={mode}
                intent={`dark-${mode}`}
                isCurrent={mode === darkMode}
                label={t(`more.dark_${mode}`)}
              />
            ))}
          </Form>
        </section>
      )}
      {consent && (
        <section className="panel">
          <h2>{t("consent.title")}</h2>
          <p className="quiet">{consent.question}</p>
          {/* A plain form: only a new page is rid of a tracker that has been loaded. */}
          <form className="choices" method="post" action={path}>
            <ChoiceButton
              intent="refuse-tracking"
              isCurrent={consent.isGiven === false}
              label={t("consent.refuse")}
            />
            <ChoiceButton
              intent="allow-tracking"
              isCurrent={consent.isGiven === true}
              label={t("consent.allow")}
            />
          </form>
        </section>
      )}
      <section className="panel">
        <h2>{t("common.language")}</h2>
        <LanguageForm />
      </section>
    </div>
  );
}

function ChoiceButton({
  intent,
  label,
  isCurrent,
}: {
  intent: string;
  label: string;
  isCurrent: boolean;
}): ReactElement {
  return (
    <button type="submit" name="intent" value={intent} aria-current={isCurrent}>
      {label}
      {isCurrent && <Check />}
    </button>
  );
}
