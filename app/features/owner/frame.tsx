import { Form, useLocation } from "@remix-run/react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead } from "~/kit/form-parts";
import type { PageNotice } from "~/kit/notices.server";
import type { Screen } from "~/kit/screen";
import type { ControlOf } from "~/kit/use-controls";
import { Notice } from "~/ui/notice";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "./owner.css?inline";

/** What every one of the owner's pages shows, and what its forms send back. */
export interface OwnerScreen extends Screen {
  readonly heading: string;
  readonly venueName: string;
  readonly back: string;
  readonly business: string;
  /** Of the venue, when the page was drawn. */
  readonly version: number;
  readonly notice: PageNotice | undefined;
}

interface PageProps {
  readonly view: OwnerScreen;
  readonly hint?: string | undefined;
  readonly answer?: FormAnswer | undefined;
  readonly control?: ControlOf;
  readonly children: ReactNode;
}

export function OwnerPage({ view, hint, answer, control, children }: PageProps): ReactElement {
  const { heading, venueName, back, notice } = view;
  return (
    <div className="page page-narrow owner">
      <ScreenStyles css={css} />
      {back && <bdi className="owner-venue hint">{venueName}</bdi>}
      <PageHead title={heading} back={back} answer={answer} {...(control && { control })}>
        {hint && <p className="quiet">{hint}</p>}
        {notice && !answer && (
          <Notice tone={notice.isProblem ? "problem" : "info"}>{notice.text}</Notice>
        )}
      </PageHead>
      {children}
    </div>
  );
}

interface FormProps extends ComponentProps<typeof Form> {
  readonly view: Pick<OwnerScreen, "business" | "version">;
  readonly fields?: Readonly<Record<string, string | number | undefined>>;
}

export function OwnerForm({ view, fields, children, ...form }: FormProps): ReactElement {
  const { pathname, search } = useLocation();
  const hidden = { business: view.business, version: view.version, ...fields };
  return (
    <Form method="post" action={pathname + search} noValidate {...form}>
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value ?? ""} />
      ))}
      {children}
    </Form>
  );
}
