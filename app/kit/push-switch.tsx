import { useSubmit } from "@remix-run/react";
import { Bell, BellOff } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { fingerprint } from "~/domain/text";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";

export interface PushOffer {
  readonly key: string;
  /** The fingerprints of the endpoints that are already told. */
  readonly devices: readonly string[];
}

interface Props {
  readonly offer: PushOffer;
  readonly action: string;
  readonly className: string;
  readonly labels: Readonly<Record<"start" | "stop", string>>;
}

/** This browser's endpoint if it is among those devices, or else empty. Nothing, where it has no Web Push. */
export function useSubscribedEndpoint(devices: readonly string[]): string | undefined {
  const [endpoint, setEndpoint] = useState<string>();
  const known = devices.join();
  useEffect(() => {
    if (!("PushManager" in window && "serviceWorker" in navigator)) return;
    void navigator.serviceWorker
      .getRegistration()
      .then((registration) => registration?.pushManager.getSubscription())
      .then(
        (own) =>
          setEndpoint(
            own && known.split(",").includes(fingerprint(own.endpoint)) ? own.endpoint : "",
          ),
        // The browser has barred this site from storage.
        () => setEndpoint(undefined),
      );
  }, [known]);
  return endpoint;
}

/** Turns notifications on or off for this browser. It draws nothing where they cannot work. */
export function PushSwitch({ offer, action, className, labels }: Props): ReactElement | null {
  const t = useTranslate();
  const submit = useSubmit();
  const endpoint = useSubscribedEndpoint(offer.devices);
  const [state, setState] = useState<"idle" | "asking" | "pushBlocked" | "pushFailed">("idle");
  if (endpoint === undefined) return null;
  const send = (fields: Record<string, string>): void =>
    submit(fields, { method: "post", action, replace: true, preventScrollReset: true });
  const start = async (): Promise<void> => {
    setState("asking");
    try {
      if ((await Notification.requestPermission()) !== "granted") return setState("pushBlocked");
      const subscription = await subscribe(offer.key);
      send({
        intent: "subscribe-push",
        endpoint: subscription.endpoint,
        ...subscription.toJSON().keys,
      });
      setState("idle");
    } catch {
      setState("pushFailed");
    }
  };
  return (
    <>
      <button
        type="button"
        className={className}
        aria-busy={state === "asking"}
        onClick={() => (endpoint ? send({ intent: "unsubscribe", endpoint }) : start())}
      >
        {endpoint ? <BellOff /> : <Bell />} {endpoint ? labels.stop : labels.start}
      </button>
      {(state === "pushBlocked" || state === "pushFailed") && (
        <Notice tone="problem">{t(`update.${state}`)}</Notice>
      )}
    </>
  );
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey };
  return pushManager.subscribe(options).catch(async (error: unknown) => {
    // A subscription under the shop's former key is in the way.
    if (!(error instanceof DOMException && error.name === "InvalidStateError")) throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}
