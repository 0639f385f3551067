import type { ServerBuild } from "@remix-run/cloudflare";
import { matchRoutes } from "@remix-run/react";
import { LRUCache } from "lru-cache";

type RouteTree = Parameters<typeof matchRoutes>[0];

/** The log names a route by its pattern, since a path can hold a secret. */
export function routePatternFinder({ routes }: ServerBuild): (pathname: string) => string {
  const childrenOf = (parent?: string): RouteTree =>
    Object.values(routes)
      .filter(({ parentId }) => (parentId || undefined) === parent)
      .map(({ id, path, index }) => (index ? { path, index } : { path, children: childrenOf(id) }));
  const tree = childrenOf();
  // Matching compiles each route's pattern anew, which takes a twentieth of a menu's time.
  const patterns = new LRUCache<string, string>({
    maxSize: 100_000,
    sizeCalculation: (_pattern, pathname): number => pathname.length,
    memoMethod: (pathname): string => {
      const matches = matchRoutes(tree, pathname) ?? [];
      return `/${matches.flatMap(({ route }) => route.path || []).join("/")}`;
    },
  });
  return (pathname) => patterns.memo(pathname);
}
