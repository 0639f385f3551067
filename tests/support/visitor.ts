import type { Buffer } from "node:buffer";
import { type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { type HTMLElement, parse } from "node-html-parser";

type Fields = Record<string, string | number> | URLSearchParams | FormData;
type HeaderChanges = Record<string, string | undefined>;

export interface Page {
  path: string;
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  html: string;
  dom: HTMLElement;
  /** What a customer reads in the page's main part. */
  text: string;
}

/** A browser with no JavaScript, over plain HTTP: it keeps cookies and sends forms. */
export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(
    private readonly origin: string,
    private readonly headers: Record<string, string> = {},
    /** The loopback address that it connects from. */
    private readonly localAddress?: string,
  ) {}

  get cookieHeader() {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  /** The name and value of a business's cookie of that kind, such as "cart". */
  cookie(kind: string) {
    return [...this.cookies].find(([name]) => name.startsWith(`sufra_${kind}.`));
  }

  /** One request, with no redirect followed. */
  async send(path: string, form?: Fields | string, changes: HeaderChanges = {}): Promise<Page> {
    const multipart = form instanceof FormData && new Response(form);
    const fields =
      typeof form === "object"
        ? String(new URLSearchParams(multipart ? {} : (form as URLSearchParams)))
        : form;
    const body = multipart ? new Uint8Array(await multipart.arrayBuffer()) : fields;
    const headers = Object.entries({
      "Accept-Encoding": "gzip",
      Cookie: this.cookieHeader || undefined,
      ...(body !== undefined && {
        "Content-Type": multipart
          ? multipart.headers.get("Content-Type")
          : "application/x-www-form-urlencoded",
        Origin: this.headers.Host ? `http://${this.headers.Host}` : this.origin,
      }),
      ...this.headers,
      ...changes,
    }).filter(([, value]) => value !== undefined);
    const options = {
      path,
      method: body === undefined ? "GET" : "POST",
      headers: Object.fromEntries(headers),
      agent: false,
      localAddress: this.localAddress,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(this.origin, options, resolve).on("error", reject).end(body);
    });
    for (const cookie of response.headers["set-cookie"] ?? []) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const bytes = await buffer(response);
    const html = String(
      response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes,
    );
    const dom = parse(response.headers["content-type"]?.includes("html") ? html : "");
    const text = (dom.querySelector("main")?.structuredText ?? "").replace(/\s+/g, " ");
    return {
      path,
      status: response.statusCode ?? 0,
      headers: response.headers,
      bytes,
      html,
      dom,
      text,
    };
  }

  async open(path: string, form?: Fields): Promise<Page> {
    const page = await this.send(path, form);
    if (!page.headers.location) return page;
    const { pathname, search } = new URL(page.headers.location, this.origin);
    return this.open(pathname + search);
  }

  /** Each line of the cart as "2 Tea". */
  async cartLines(menu: string) {
    const { dom } = await this.open(`${menu}/cart`);
    return dom
      .querySelectorAll(".cart-lines > li")
      .map((line) => `${line.querySelector("b")?.text} ${line.querySelector("strong")?.text}`);
  }

  /** The checkout form as it stands now, filled in. */
  async checkoutForm(menu: string, typed: Record<string, string> = {}) {
    const { dom } = await this.open(`${menu}/checkout`);
    const seen = fieldValue(dom, "seen") ?? "";
    return { intent: "place-order", seen, name: "Noor", phone: "5001 2345", ...typed };
  }

  /** Sends the form that holds `button` as it stands on the page, with `typed` filled in. */
  submit({ dom, path }: Page, button: string, typed: Record<string, string | File | File[]> = {}) {
    const pressed = dom.querySelector(button);
    const form = pressed.closest("form") ?? dom.querySelector(`#${pressed.getAttribute("form")}`);
    const fields = form.querySelectorAll("input, select, textarea").flatMap((field) => {
      const isOff =
        /radio|checkbox/.test(field.getAttribute("type") ?? "") && !field.hasAttribute("checked");
      return isOff
        ? []
        : [
            [
              field.getAttribute("name"),
              valueIn(field) ?? (field.hasAttribute("checked") ? "on" : ""),
            ],
          ];
    });
    const sent = {
      ...Object.fromEntries(fields),
      [pressed.getAttribute("name")]: pressed.getAttribute("value"),
      ...typed,
    };
    const parts = new FormData();
    for (const [name, value] of Object.entries(sent))
      for (const each of [value].flat()) parts.append(name, each);
    const isMultipart = /multipart/.test(form.getAttribute("encType") ?? "");
    return this.open(form.getAttribute("action") ?? path, isMultipart ? parts : sent);
  }

  /** Another tab of the same browser at this moment, whose cookies then go their own way. */
  copy(origin = this.origin) {
    const copy = new Visitor(origin, this.headers);
    for (const [name, value] of this.cookies) copy.cookies.set(name, value);
    return copy;
  }
}

export function fieldValue(dom: HTMLElement, name: string) {
  return valueIn(
    dom.querySelector(`[name="${name}"][checked]`) ?? dom.querySelector(`[name="${name}"]`),
  );
}

function valueIn(field: HTMLElement | null) {
  if (field?.tagName === "SELECT")
    return valueIn(field.querySelector("[selected]") ?? field.querySelector("option"));
  return field?.tagName === "TEXTAREA" ? field.text : field?.getAttribute("value");
}

export function titleOf({ dom }: Page) {
  return dom.querySelector("title")?.text;
}

export function cardNamesOn({ dom }: Page) {
  return dom.querySelectorAll(".cards h3").map(({ text }) => text);
}
