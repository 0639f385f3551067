import type { ServerBuild } from "@remix-run/cloudflare";

/** Only the build that is being served has a file, so a 404 tells a tab that it is out of date. */
export function buildMeta({ pathname }: URL, { assets, routes }: ServerBuild): Response {
  const init = { headers: { "Cache-Control": "no-store" } };
  const id = assets.version;
  if (pathname !== `/builds/meta/${id}.json`)
    return Response.json({ latest: id }, { ...init, status: 404 });
  const pathOf = (routeId = ""): string[] => {
    const route = routes[routeId];
    return route ? [...pathOf(route.parentId), ...(route.path ? [route.path] : [])] : [];
  };
  const paths = [...new Set(Object.keys(routes).map((routeId) => `/${pathOf(routeId).join("/")}`))];
  return Response.json({ id, matcher: paths, prerendered: [] }, init);
}
