import type { LoaderFunction, ServerBuild } from "@remix-run/cloudflare";
import type { MessageKey } from "~/domain/messages";

type Route = ServerBuild["routes"][string];

/** Adds to each route's data the messages that its components name. The build lists them, as `messageKeys`. */
export function withMessages(build: ServerBuild): ServerBuild {
  const all = Object.values(build.routes);
  const routes = all.map((route) => [
    route.id,
    routeWithMessages(route, keysCarriedBy(route, all)),
  ]);
  return { ...build, routes: Object.fromEntries(routes) };
}

/** A route with no loader has no data, so the one around it carries its messages. */
function keysCarriedBy({ id, module }: Route, all: readonly Route[]): MessageKey[] {
  const { messageKeys = [] }: Route["module"] & { messageKeys?: MessageKey[] } = module;
  const carried = all
    .filter((child) => child.parentId === id && !child.module.loader)
    .flatMap((child) => keysCarriedBy(child, all));
  return [...new Set([...messageKeys, ...carried])];
}

function routeWithMessages(route: Route, keys: readonly MessageKey[]): Route {
  const load = route.module.loader;
  if (!load || keys.length === 0) return route;
  const loader: LoaderFunction = async (args) => {
    const data = await load(args);
    return data instanceof Response
      ? data
      : { ...(data as object), messages: args.context.messages(keys) };
  };
  return { ...route, module: { ...route.module, loader } };
}
