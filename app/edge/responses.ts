import { data, redirect, replace } from "@remix-run/cloudflare";

/** What the error screen is told, beside the status. */
export interface ErrorDetails {
  readonly message?: string | undefined;
  readonly shopName?: string | undefined;
}

/** Throw this to show the error screen. */
export function errorScreen(status: number, details: ErrorDetails = {}): unknown {
  return data(details, { status });
}

/** The answer to a form that did its job: a reload will not send it again. */
export function seeOther(address: string): Response {
  return redirect(address, 303);
}

/** As `seeOther`, from a page that Back must not return to, since it would only lead here again. */
export function replaceWith(address: string): Response {
  return replace(address, 303);
}

/** A `catch` for a step whose guards may throw a redirect that its caller does not want. */
export function ignoreRedirect(thrown: unknown): undefined {
  if (!(thrown instanceof Response)) throw thrown;
}

export function isHtml(headers: Headers): boolean {
  return headers.get("Content-Type")?.startsWith("text/html") === true;
}
