import {
  type ClientActionFunctionArgs,
  Form,
  useActionData,
  useNavigation,
} from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import type { FormAnswer } from "../forms/answer";
import { CONNECTION_LOST } from "../shell/screen";

interface Props {
  readonly fields: Readonly<Record<string, string | number>>;
  readonly className?: string;
  readonly children: ReactNode;
}

export function DeskForm({ fields, className, children }: Props): ReactElement {
  const { formData } = useNavigation();
  const isBusy = Object.entries(fields).every(
    ([name, value]) => formData?.get(name) === String(value),
  );
  return (
    <Form method="post" className={className} aria-busy={isBusy} replace preventScrollReset>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </Form>
  );
}

/** Why the last change was not made. */
export function DeskProblem(): ReactElement | null {
  const t = useTranslate();
  const result = useActionData() as FormAnswer | typeof CONNECTION_LOST | undefined;
  const problems =
    result && "connectionLost" in result
      ? [{ message: t("desk.notSent") }]
      : (result?.problems ?? []);
  return <ErrorSummary problems={problems} attempt={result} />;
}

/** When the tablet's connection drops, the desk stays on the screen. */
export async function keepDeskWhenOffline({
  serverAction,
}: ClientActionFunctionArgs): Promise<unknown> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof TypeError) return CONNECTION_LOST;
    throw error;
  }
}
