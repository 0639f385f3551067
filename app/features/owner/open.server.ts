import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { isSecret } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { answerForm, type FormResult, Invalid } from "~/kit/forms.server";
import { requirePlatformHost } from "../desk/guards.server";
import { exchangeLink, type OpenView } from "../desk/open.server";
import { OWNER_PATHS } from "./paths";

async function openPages(
  { personalApi, visitor, t }: RequestContext,
  typed: string,
): Promise<void> {
  const key = typed.trim();
  const onDenied = (): never => {
    throw new Invalid([{ message: t("owner.wrongKey"), field: "key" }]);
  };
  const business =
    isSecret(key) && (await personalApi.as({ token: key, onDenied }).owner.business());
  visitor.ownerKey.set({ business: business || onDenied(), key });
}

export function loadOwnerOpen({ context }: LoaderFunctionArgs): Promise<OpenView> {
  return exchangeLink(context, "owner.title", openPages, OWNER_PATHS.home);
}

export async function ownerOpenAction({
  context,
  request,
}: ActionFunctionArgs): Promise<FormResult> {
  requirePlatformHost(context);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    if (form.get("intent") === "log-out") {
      context.visitor.ownerKey.clear();
      return replaceWith(OWNER_PATHS.open);
    }
    await openPages(context, String(form.get("key")));
    return replaceWith(OWNER_PATHS.home);
  });
}
