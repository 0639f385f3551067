import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { Field } from "~/ui/field";
import { Notice } from "~/ui/notice";
import type { OpenView } from "./open.server";

interface Props {
  readonly view: OpenView;
  readonly answer: FormAnswer | undefined;
  readonly action: string;
  readonly intent: string;
  readonly words: Readonly<Record<"title" | "label" | "hint" | "button", string>>;
}

/** Asks for a key, from a browser that has none. */
export function OpenScreen({ view, answer, action, intent, words }: Props): ReactElement {
  const control = useControls(answer);
  return (
    <Form className="page page-form" method="post" action={action} noValidate>
      <PageHead title={words.title} answer={answer} control={control}>
        {view.problem && !answer && <Notice tone="problem">{view.problem}</Notice>}
      </PageHead>
      <Field
        {...control("key")}
        label={words.label}
        hint={words.hint}
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        dir="ltr"
      />
      <SubmitButton intent={intent}>{words.button}</SubmitButton>
    </Form>
  );
}
