import { createRequestHandler, type RequestHandler, type ServerBuild } from "@remix-run/cloudflare";
import { matchRoutes } from "@remix-run/react";
import { LRUCache } from "lru-cache";

interface Branch {
  readonly id: string;
  readonly path?: string | undefined;
  readonly children?: Branch[] | undefined;
}

interface RouteHandler {
  /** The route's pattern, which unlike a path holds no secret. */
  readonly pattern: string;
  readonly handle: RequestHandler;
}

/**
 * Remix ranks and compiles the whole route table three times for each page, which was a seventh of
 * its cost. So each route gets a handler that knows of no other.
 */
export function handlerFinder(
  build: ServerBuild,
  mode: string,
): (pathname: string) => RouteHandler {
  const childrenOf = (parent?: string): Branch[] =>
    Object.values(build.routes)
      .filter(({ parentId }) => (parentId || undefined) === parent)
      .map(({ id, path, index }) => ({
        id,
        path,
        ...(index ? { index } : { children: childrenOf(id) }),
      }));
  const table = childrenOf();
  const byRoutes = new Map<string, RouteHandler>();
  const byPath = new LRUCache<string, RouteHandler>({
    maxSize: 200_000,
    sizeCalculation: (_, path) => path.length + 50,
  });

  const handlerOf = (ids: readonly string[]): RouteHandler => {
    const handler = byRoutes.get(ids.join()) ?? handlerKnowingOnly(ids, build, mode);
    byRoutes.set(ids.join(), handler);
    return handler;
  };

  return (pathname) => {
    const handler =
      byPath.get(pathname) ??
      handlerOf(matchRoutes(table, pathname)?.map(({ route }) => route.id) ?? []);
    byPath.set(pathname, handler);
    return handler;
  };
}

/** With no ids it knows every route, and answers as Remix does for an address that none matches. */
function handlerKnowingOnly(
  ids: readonly string[],
  build: ServerBuild,
  mode: string,
): RouteHandler {
  const only = <Route>(routes: Record<string, Route>): Record<string, Route> =>
    Object.fromEntries(
      Object.entries(routes).filter(([id]) => ids.length === 0 || ids.includes(id)),
    );
  const assets = { ...build.assets, routes: only(build.assets.routes) };
  return {
    pattern: `/${ids.flatMap((id) => build.routes[id]?.path || []).join("/")}`,
    handle: createRequestHandler({ ...build, assets, routes: only(build.routes) }, mode),
  };
}
