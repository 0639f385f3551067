import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadSettings, settingsAction } from "~/features/more/settings.server";
import { SettingsScreen } from "~/features/more/settings-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.more };
export const meta = screenMeta;
export const loader = loadSettings;
export const action = settingsAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function SettingsRoute(): ReactElement {
  return <SettingsScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
