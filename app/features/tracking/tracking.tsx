import { Form, useLocation, useMatches } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Screen } from "~/kit/screen";
import { useCart } from "../cart/use-cart";
import { useSteps } from "./use-steps";
import type { TrackingView } from "./view.server";

/** The consent form until it is answered, and after a yes the page's steps. */
export function Tracking({
  view: { question, purchase },
}: {
  view: TrackingView;
}): ReactElement | null {
  const screen = useMatches().slice(-1)[0]?.data as Screen | undefined;
  const { pathname, search } = useLocation();
  useSteps([purchase, screen?.event, ...useCart().events]);
  return question ? (
    <Form
      className="consent"
      method="post"
      action={question.path}
      aria-label={question.title}
      replace
      preventScrollReset
    >
      <input type="hidden" name="returnTo" value={pathname + search} />
      <p>{question.text}</p>
      <button type="submit" className="button button-soft" name="intent" value="refuse-tracking">
        {question.refuse}
      </button>
      <button type="submit" className="button button-soft" name="intent" value="allow-tracking">
        {question.allow}
      </button>
    </Form>
  ) : null;
}
