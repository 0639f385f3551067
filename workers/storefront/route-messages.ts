import type { LoaderFunction, ServerBuild } from "@remix-run/cloudflare";
import type { MessageKey } from "~/domain/messages";

type Route = ServerBuild["routes"][string];

/** Adds to each route's data the messages that its components name. The build lists them, as `messageKeys`. */
export function withMessages(build: ServerBuild): ServerBuild {
  const routes = Object.entries(build.routes).map(([id, route]) => [id, wordedRoute(route)]);
  return { ...build, routes: Object.fromEntries(routes) };
}

function wordedRoute(route: Route): Route {
  const { loader: load, messageKeys }: Route["module"] & { messageKeys?: MessageKey[] } =
    route.module;
  if (!load || !messageKeys?.length) return route;
  const loader: LoaderFunction = async (args) => {
    const data = await load(args);
    return data instanceof Response
      ? data
      : { ...(data as object), messages: args.context.messages(messageKeys) };
  };
  return { ...route, module: { ...route.module, loader } };
}
