import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { loadSettings, settingsAction } from "~/features/more/settings.server";
import { SettingsScreen } from "~/features/more/settings-screen";
import { screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.more };
export const meta = screenMeta;
export const loader = loadSettings;
export const action = settingsAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function SettingsRoute(): ReactElement {
  return <SettingsScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
