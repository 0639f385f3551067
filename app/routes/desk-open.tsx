import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOpen, openAction } from "~/features/desk/open.server";
import { OpenScreen } from "~/features/desk/open-screen";
import { DESK_PATHS } from "~/features/desk/paths";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";
import { useTranslate } from "~/ui/messages";

export const meta = screenMeta;
export const loader = loadOpen;
export const action = openAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function DeskOpenRoute(): ReactElement {
  const t = useTranslate();
  const words = {
    title: t("desk.title"),
    label: t("desk.key"),
    hint: t("desk.keyHint"),
    button: t("desk.open"),
  };
  return (
    <OpenScreen
      view={useLoaderData<typeof loader>()}
      answer={useFormAnswer()}
      action={DESK_PATHS.open}
      intent="open-desk"
      words={words}
    />
  );
}
