import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadProfile, profileAction } from "~/features/profile/profile.server";
import { ProfileScreen } from "~/features/profile/profile-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadProfile;
export const action = profileAction;
export const clientAction = keepFormWhenOffline;

export default function ProfileRoute(): ReactElement {
  return <ProfileScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
