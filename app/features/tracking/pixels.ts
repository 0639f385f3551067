import {
  metaDetails,
  STANDARD_EVENTS,
  type TrackedEvent,
  type TrackerKind,
  tiktokDetails,
} from "~/domain/tracking";

// Each service's script looks for a global of a known shape, with the calls that came before it.

export interface Pixel {
  /** Missing where the service follows the browser's history itself. */
  page?(): void;
  step(event: TrackedEvent): void;
}

type Call = (...values: unknown[]) => void;

const GOOGLE_EVENTS = {
  view: "view_item",
  add: "add_to_cart",
  checkout: "begin_checkout",
  purchase: "purchase",
};
const SNAP_EVENTS = {
  view: "VIEW_CONTENT",
  add: "ADD_CART",
  checkout: "START_CHECKOUT",
  purchase: "PURCHASE",
};

function load(src: string): void {
  // Tag Manager passes the page's nonce on to the owner's own tags.
  const nonce = document.getElementById("start-scripts")?.nonce ?? "";
  const script = Object.assign(document.createElement("script"), { src, async: true });
  script.setAttribute("nonce", nonce);
  document.head.appendChild(script);
}

/** A function that keeps its calls until the service's script gives it a `handler`. */
function queueing(handler: "callMethod" | "handleRequest"): Call {
  const stub: Call & { queue: unknown[] } & Partial<Record<typeof handler, Call>> = Object.assign(
    (...values: unknown[]): void => {
      if (stub[handler]) stub[handler](...values);
      else stub.queue.push(values);
    },
    { queue: [] },
  );
  return stub;
}

function dataLayer(): unknown[] {
  const scope = window as { dataLayer?: unknown[] };
  scope.dataLayer ??= [];
  return scope.dataLayer;
}

function googleDetails({ id, step, currency, value, items }: TrackedEvent): object {
  return {
    currency,
    value,
    ...(step === "purchase" && { transaction_id: id }),
    items: items.map(({ id, name, quantity, price }) => ({
      item_id: String(id),
      item_name: name,
      quantity,
      price,
    })),
  };
}

function metaPixel(id: string): Pixel {
  const fbq = queueing("callMethod");
  Object.assign(fbq, {
    push: fbq,
    loaded: true,
    version: "2.0",
    disablePushState: true,
    allowDuplicatePageViews: true,
  });
  Object.assign(window, { fbq, _fbq: fbq });
  // It would otherwise read the page's buttons and forms by itself.
  fbq("set", "autoConfig", false, id);
  fbq("init", id);
  load("https://connect.facebook.net/en_US/fbevents.js");
  return {
    page: () => fbq("track", "PageView"),
    step: (event) =>
      fbq("track", STANDARD_EVENTS[event.step], metaDetails(event), { eventID: event.id }),
  };
}

function googleAnalytics(id: string): Pixel {
  const gtag: Call = function () {
    // biome-ignore lint/complexity/noArguments: Google takes an array for something else
    dataLayer().push(arguments);
  };
  gtag("js", new Date());
  gtag("config", id);
  load(`https://www.googletagmanager.com/gtag/js?id=${id}`);
  return {
    step: (event) =>
      gtag("event", GOOGLE_EVENTS[event.step], { ...googleDetails(event), send_to: id }),
  };
}

function tagManager(id: string): Pixel {
  dataLayer().push({ "gtm.start": Date.now(), event: "gtm.js" });
  load(`https://www.googletagmanager.com/gtm.js?id=${id}`);
  return {
    step: (event) => {
      dataLayer().push({ ecommerce: null });
      dataLayer().push({ event: GOOGLE_EVENTS[event.step], ecommerce: googleDetails(event) });
    },
  };
}

function tiktokPixel(id: string): Pixel {
  const script = "https://analytics.tiktok.com/i18n/pixel/events.js";
  const calls: unknown[] = [];
  const ttq = Object.assign(calls, {
    page: (): unknown => calls.push(["page"]),
    track: (...values: unknown[]): unknown => calls.push(["track", ...values]),
    _i: { [id]: Object.assign([], { _u: script }) },
    _t: { [id]: Date.now() },
    _o: { [id]: {} },
  });
  const scope = Object.assign(window, { TiktokAnalyticsObject: "ttq", ttq });
  load(`${script}?sdkid=${id}&lib=ttq`);
  scope.ttq.page();
  return {
    step: (event) =>
      scope.ttq.track(STANDARD_EVENTS[event.step], tiktokDetails(event), { event_id: event.id }),
  };
}

function snapPixel(id: string): Pixel {
  const snaptr = queueing("handleRequest");
  Object.assign(window, { snaptr });
  snaptr("init", id, {});
  load("https://sc-static.net/scevent.min.js");
  return {
    page: () => snaptr("track", "PAGE_VIEW"),
    step: ({ id, step, currency, value, items }) =>
      snaptr("track", SNAP_EVENTS[step], {
        currency,
        price: value,
        item_ids: items.map((item) => String(item.id)),
        client_dedup_id: id,
        ...(step === "purchase" && { transaction_id: id }),
      }),
  };
}

export const PIXELS: Partial<Record<TrackerKind, (id: string) => Pixel>> = {
  meta_pixel: metaPixel,
  ga4: googleAnalytics,
  gtm: tagManager,
  tiktok_pixel: tiktokPixel,
  snap_pixel: snapPixel,
};
