import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { feedbackAction, loadFeedback } from "~/features/feedback/feedback.server";
import { FeedbackScreen } from "~/features/feedback/feedback-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.more };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadFeedback;
export const action = feedbackAction;
export const clientAction = keepFormWhenOffline;

export default function FeedbackRoute(): ReactElement {
  return <FeedbackScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
