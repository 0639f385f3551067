import type { ReactElement } from "react";
import { type FormAnswer, sentIn } from "~/kit/form-answer";
import { Confirm, SubmitButton } from "~/kit/form-parts";
import { CopyButton } from "~/ui/copy-button";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import type { DesksView } from "./desks.server";
import { OwnerForm, OwnerPage } from "./frame";

export function DesksScreen({
  view,
  answer,
}: {
  view: DesksView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const link = sentIn(answer, "link");
  return (
    <OwnerPage view={view} answer={answer} hint={t("owner.desksHint")}>
      {link && (
        <div className="panel" role="status">
          <Field
            id="link"
            label={t("owner.deskLink", { number: sentIn(answer, "made") })}
            hint={t("owner.shownOnce")}
            value={link}
            dir="ltr"
            multiline
            rows={5}
            readOnly
            required
          />
          <CopyButton link={link} linkId="link" className="button" />
          {/* In another tab, since this page cannot show the link again. */}
          <a className="button button-soft" href={link} target="_blank" rel="noreferrer">
            {t("desk.open")}
          </a>
        </div>
      )}
      {view.branches.map(({ id, name, keys }) => (
        <section key={id} className="panel">
          <h2 dir="auto">{name}</h2>
          {keys.map(({ id: key, made }) => (
            <OwnerForm key={key} view={view} fields={{ key }} className="owner-key">
              <strong>
                {t("owner.deskLink", { number: key })} <span className="hint">{made}</span>
              </strong>
              <Confirm label={t("owner.revoke")} intent="revoke" action={t("desk.confirm")}>
                {t("owner.revokeWarning")}
              </Confirm>
            </OwnerForm>
          ))}
          <OwnerForm view={view} fields={{ branch: id }} className="stack">
            <SubmitButton intent="make" className="button button-soft">
              {t("owner.makeLink")}
            </SubmitButton>
          </OwnerForm>
        </section>
      ))}
    </OwnerPage>
  );
}
