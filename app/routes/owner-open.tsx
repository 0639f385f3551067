import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { OpenScreen } from "~/features/desk/open-screen";
import { loadOwnerOpen, ownerOpenAction } from "~/features/owner/open.server";
import { OWNER_PATHS } from "~/features/owner/paths";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";
import { useTranslate } from "~/ui/messages";

export const meta = screenMeta;
export const loader = loadOwnerOpen;
export const action = ownerOpenAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerOpenRoute(): ReactElement {
  const t = useTranslate();
  const words = {
    title: t("owner.title"),
    label: t("owner.key"),
    hint: t("owner.keyHint"),
    button: t("owner.open"),
  };
  return (
    <OpenScreen
      view={useLoaderData<typeof loader>()}
      answer={useFormAnswer()}
      action={OWNER_PATHS.open}
      intent="open"
      words={words}
    />
  );
}
