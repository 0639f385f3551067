import { Form } from "@remix-run/react";
import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import { SubmitButton } from "~/kit/form-parts";
import { PushSwitch, useSubscribedEndpoint } from "~/kit/push-switch";
import { useTranslate } from "~/ui/messages";
import type { UpdatesView } from "./updates.server";

export function Updates({ view, path }: { view: UpdatesView; path: string }): ReactElement | null {
  const t = useTranslate();
  const { push, channels, messaging } = view;
  const endpoint = useSubscribedEndpoint(push?.devices ?? []);
  const canPush = push && endpoint !== undefined;
  if (!canPush && channels.length === 0 && !messaging) return null;
  return (
    <Form className="panel no-print" method="post" action={path} replace preventScrollReset>
      <div>
        <h2>{t("update.title")}</h2>
        <p className="hint">{t("update.hint")}</p>
      </div>
      {endpoint && <p role="status">{t("update.by_push")}</p>}
      {push && (
        <PushSwitch
          offer={push}
          action={path}
          className={endpoint ? "text-button" : "button button-soft"}
          labels={{ start: t("update.start_push"), stop: t("update.stopPush") }}
        />
      )}
      {channels.map((channel) => (
        <SubmitButton key={channel} intent={`subscribe-${channel}`} className="button button-soft">
          <MessageCircle /> {t(`update.start_${channel}`)}
        </SubmitButton>
      ))}
      {messaging && (
        <>
          <p role="status">{messaging}</p>
          <SubmitButton intent="unsubscribe" className="text-button">
            {t("update.stopMessages")}
          </SubmitButton>
        </>
      )}
    </Form>
  );
}
