import { Form, useActionData, useNavigation, useRouteLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { problemsIn } from "~/kit/form-answer";
import { LostForm } from "~/kit/lost-form";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";

interface Props {
  readonly fields: Readonly<Record<string, string | number>>;
  readonly className?: string;
  readonly children: ReactNode;
}

export function DeskForm({ fields, className, children }: Props): ReactElement {
  const { formData } = useNavigation();
  const branch = useRouteLoaderData<{ referenceId: string }>("routes/desk")?.referenceId;
  const isBusy = Object.entries(fields).every(
    ([name, value]) => formData?.get(name) === String(value),
  );
  return (
    <Form method="post" className={className} aria-busy={isBusy} replace preventScrollReset>
      {branch && <input type="hidden" name="branch" value={branch} />}
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </Form>
  );
}

/** A change that is early, or cannot be undone, takes a second tap. */
export function DeskConfirm({
  label,
  warning,
  fields,
  look = "link",
  children,
}: Pick<Props, "fields"> & {
  children?: ReactNode;
  label: string;
  warning: string;
  /** A step that is only early has no warning colour. */
  look?: "link" | "button" | "early";
}): ReactElement {
  const t = useTranslate();
  return (
    <details className={look === "early" ? undefined : "confirm"} suppressHydrationWarning>
      <summary className={look === "button" ? "button button-soft" : "text-button"}>
        {label}
      </summary>
      <div className="stack">
        <p className="hint">{warning}</p>
        <DeskForm className="stack" fields={fields}>
          {children}
          <button type="submit" className={look === "early" ? "button" : "button button-danger"}>
            {t("desk.confirm")}
          </button>
        </DeskForm>
      </div>
    </details>
  );
}

/** Why the last change was not made. */
export function DeskProblem(): ReactElement | null {
  const t = useTranslate();
  const result = useActionData() as FormAnswer | LostForm | undefined;
  const problems =
    result instanceof LostForm ? [{ message: t("desk.notSent") }] : problemsIn(result);
  return <ErrorSummary problems={problems} attempt={result} />;
}

/** How a page keeps up without JavaScript. */
export function AutoRefresh({ seconds }: { seconds: number }): ReactElement {
  return (
    <noscript>
      <meta httpEquiv="refresh" content={String(seconds)} />
    </noscript>
  );
}
