import { useNavigation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { BackLink } from "~/ui/back-link";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import type { FormAnswer } from "./form-answer";
import { problemsIn } from "./form-answer";
import type { ControlOf } from "./use-controls";

interface SubmitProps {
  readonly intent: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** It shows that it is busy while its form is on the way, and a second tap then does nothing. */
export function SubmitButton({
  intent,
  className = "button",
  children,
}: SubmitProps): ReactElement {
  const isBusy = useNavigation().formData?.get("intent") === intent;
  return (
    <button
      type="submit"
      className={className}
      name="intent"
      value={intent}
      aria-busy={isBusy}
      onClick={(event) => isBusy && event.preventDefault()}
    >
      {children}
    </button>
  );
}

/** What Enter does. A browser presses a form's first button, which would otherwise be Update. */
export function DefaultButton({ intent, form }: { intent: string; form?: string }): ReactElement {
  return (
    <button
      type="submit"
      form={form}
      className="unseen"
      name="intent"
      value={intent}
      tabIndex={-1}
      aria-hidden
    />
  );
}

interface ConfirmProps {
  readonly label: string;
  readonly intent: string;
  readonly action: string;
  /** What will happen. */
  readonly children: ReactNode;
}

/** A step that cannot be undone takes a second tap. */
export function Confirm({ label, intent, action, children }: ConfirmProps): ReactElement {
  return (
    <details className="confirm" suppressHydrationWarning>
      <summary className="text-button">{label}</summary>
      <div className="panel">
        <p>{children}</p>
        <SubmitButton intent={intent} className="button button-danger">
          {action}
        </SubmitButton>
      </div>
    </details>
  );
}

interface PageHeadProps {
  readonly title: string;
  readonly back?: string;
  readonly answer?: FormAnswer | undefined;
  readonly control?: ControlOf;
  readonly children?: ReactNode;
}

export function PageHead({ title, back, answer, control, children }: PageHeadProps): ReactElement {
  const t = useTranslate();
  return (
    <div className="page-head">
      {back && <BackLink to={back} label={t("common.back")} />}
      <h1>{title}</h1>
      {children}
      <ErrorSummary problems={problemsIn(answer, control)} attempt={answer} />
    </div>
  );
}
