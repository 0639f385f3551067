import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { joinAction, loadJoin } from "~/features/invitation/join.server";
import { JoinScreen } from "~/features/invitation/join-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.menu };
// The next page's trackers could read the invitation in its referrer.
export const meta: MetaFunction = (args) => [
  ...screenMeta(args),
  { name: "referrer", content: "strict-origin" },
];
export const loader = loadJoin;
export const action = joinAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function JoinRoute(): ReactElement {
  return <JoinScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
