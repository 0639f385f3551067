import { Form } from "@remix-run/react";
import { UserPlus } from "lucide-react";
import type { ReactElement } from "react";
import { Confirm, SubmitButton } from "~/kit/form-parts";
import { CopyButton } from "~/ui/copy-button";
import { useTranslate } from "~/ui/messages";
import type { InvitationView } from "./invitation.server";

interface Props {
  /** A tab that has been idle for hours has none, until its host makes another. */
  readonly view: InvitationView | undefined;
  readonly title: string;
  readonly text: string;
  readonly isOpen: boolean;
  readonly isHost: boolean;
}

export function InvitationPanel({ view, title, text, isOpen, isHost }: Props): ReactElement {
  const t = useTranslate();
  return (
    <details
      id="invite"
      className="panel party-panel no-print"
      open={isOpen}
      suppressHydrationWarning
    >
      <summary>
        <UserPlus /> {title}
      </summary>
      <div className="stack">
        {view && (
          <div className="invitation">
            <div
              className="invitation-code"
              role="img"
              aria-label={t("invitation.code")}
              dangerouslySetInnerHTML={{ __html: view.code }}
            />
            <div className="stack">
              <p className="hint">{text}</p>
              <a id="invitation" href={view.link} dir="ltr">
                {view.link}
              </a>
              <CopyButton link={view.link} linkId="invitation" className="button button-soft" />
            </div>
          </div>
        )}
        {isHost && (
          <Form key={view?.secret} className="party-aside" method="post" replace>
            <input type="hidden" name="replaces" value={view?.secret ?? ""} />
            {view ? (
              <Confirm
                label={t("invitation.replace")}
                intent="new-invitation"
                action={t("invitation.make")}
              >
                {t("invitation.replaceText")}
              </Confirm>
            ) : (
              <SubmitButton intent="new-invitation" className="button button-soft">
                {t("invitation.make")}
              </SubmitButton>
            )}
          </Form>
        )}
      </div>
    </details>
  );
}

export function RemoveMember({
  id,
  name,
  text,
}: {
  id: number;
  name: string;
  text: string;
}): ReactElement {
  const label = useTranslate()("invitation.remove", { name });
  return (
    <Form className="party-aside" method="post" replace preventScrollReset>
      <input type="hidden" name="member" value={id} />
      <Confirm label={label} intent="remove-member" action={label}>
        {text}
      </Confirm>
    </Form>
  );
}
