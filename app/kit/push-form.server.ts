import type { Translate } from "~/domain/messages";
import { type PushSubscriptionFields, pushSubscription } from "~/v5/contract/updates";
import { Invalid } from "./forms.server";

/** What `PushSwitch` has sent. */
export function pushSubscriptionIn(t: Translate, form: FormData): PushSubscriptionFields {
  const [endpoint, p256dh, auth] = ["endpoint", "p256dh", "auth"].map((name) => form.get(name));
  const { data } = pushSubscription.safeParse({ endpoint, p256dh, auth });
  if (!data) throw new Invalid([{ message: t("update.pushFailed") }]);
  return data;
}
