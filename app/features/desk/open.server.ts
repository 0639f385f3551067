import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { MessageKey } from "~/domain/messages";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { replaceWith } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { answerForm, type FormResult, problemsOf } from "~/kit/forms.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { closeDesk, openDesk, requireDesk, requirePlatformHost } from "./guards.server";
import { DESK_PATHS } from "./paths";

export interface OpenView extends Screen {
  readonly problem: string | undefined;
}

/** A link's `?key=` is exchanged at once, so that it does not stay in the address. */
export async function exchangeLink(
  context: RequestContext,
  heading: MessageKey,
  open: (context: RequestContext, key: string) => Promise<void>,
  next: string,
): Promise<OpenView> {
  const { t, pageUrl } = context;
  requirePlatformHost(context);
  const view = { title: pageTitle(t(heading), t("common.sufra")) };
  const key = pageUrl.searchParams.get("key");
  if (key === null) return { ...view, problem: undefined };
  try {
    await open(context, key);
  } catch (error) {
    return { ...view, problem: problemsOf(t, error)[0]?.message };
  }
  throw replaceWith(next);
}

export function loadOpen({ context }: LoaderFunctionArgs): Promise<OpenView> {
  return exchangeLink(context, "desk.title", openDesk, DESK_PATHS.board);
}

export async function openAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  requirePlatformHost(context);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    if (form.get("intent") === "close-desk") {
      const endpoint = form.get("endpoint");
      if (endpoint) await ifAnswered(requireDesk(context).unsubscribe(String(endpoint)));
      closeDesk(context);
      return replaceWith(DESK_PATHS.open);
    }
    await openDesk(context, String(form.get("key")));
    return replaceWith(DESK_PATHS.board);
  });
}
