import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { RefusedEdit } from "~/features/cart/action.server";
import { groupAction } from "~/features/group/action.server";
import { loadGroup } from "~/features/group/group.server";
import { GroupScreen } from "~/features/group/group-screen";
import { PlacedScreen } from "~/features/group/placed-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { asFormAnswer, type FormAnswer, useAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";
import { useTranslate } from "~/ui/messages";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const loader = loadGroup;
export const action = groupAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function GroupRoute(): ReactElement {
  const view = useLoaderData<typeof loader>();
  const result = useAnswer<RefusedEdit | FormAnswer>(
    asFormAnswer,
    useTranslate()("common.offline"),
  );
  const [refused, answer] = result && "typed" in result ? [result] : [undefined, result];
  return view.isPlaced ? (
    <PlacedScreen view={view} refusal={refused?.message} answer={answer} />
  ) : (
    <GroupScreen view={view} refused={refused} answer={answer} />
  );
}
