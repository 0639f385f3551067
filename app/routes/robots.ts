import type { LoaderFunctionArgs } from "@remix-run/cloudflare";

const PRIVATE_PAGES = [
  "/desk$",
  "/desk/",
  "/*/*/cart$",
  "/*/*/checkout$",
  "/*/*/search?",
  "/*/*/area",
  "/*/*/time",
  "/*/order/",
  "/*/orders/",
  "/*/reservation/success/",
  "/*/payment/",
  "/*/wallet/",
  "/*/login",
  "/*/account$",
  "/*coupon=",
];

export function loader({ request }: LoaderFunctionArgs): Response {
  const lines = [
    "User-agent: *",
    ...PRIVATE_PAGES.map((pattern) => `Disallow: ${pattern}`),
    `Sitemap: ${new URL("/sitemap.xml", request.url)}`,
  ];
  return new Response(`${lines.join("\n")}\n`, { headers: { "Content-Type": "text/plain" } });
}
