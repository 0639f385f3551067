import type { MetaDescriptor, ShouldRevalidateFunction } from "@remix-run/react";
import type { TrackedEvent } from "~/domain/tracking";
import { LostForm } from "./lost-form";

/** For search engines and link previews. A screen without it asks not to be indexed. */
export interface Sharing {
  readonly url: string;
  readonly siteName: string;
  readonly picture: string | undefined;
}

/** What every screen's loader returns, beside its own data. */
export interface Screen {
  readonly title: string;
  readonly description?: string;
  readonly sharing?: Sharing;

  /** The step that opening it is, for a customer who has agreed to tracking. */
  readonly event?: TrackedEvent | undefined;
}

export function pageTitle(...parts: (string | number)[]): string {
  return parts.join(" | ");
}

export function screenMeta({ data }: { data?: unknown }): MetaDescriptor[] {
  const { title, description, sharing } = (data ?? {}) as Partial<Screen>;
  if (!sharing) return [{ title }, { name: "robots", content: "noindex" }];
  const { url, siteName, picture } = sharing;
  const openGraph = {
    type: "website",
    title,
    description,
    url,
    site_name: siteName,
    image: picture,
  };
  return [
    { title },
    { tagName: "link", rel: "canonical", href: url },
    ...(description ? [{ name: "description", content: description }] : []),
    ...Object.entries(openGraph).flatMap(([name, content]) =>
      content ? { property: `og:${name}`, content } : [],
    ),
  ];
}

/**
 * Opening an item's sheet is a step in history at the same address, and needs no new data. A
 * refused form does, since its figures may have changed.
 */
export const revalidateOnChange: ShouldRevalidateFunction = ({
  currentUrl,
  nextUrl,
  formMethod,
  actionResult,
}) => {
  if (formMethod === "POST") return !(actionResult instanceof LostForm);
  return currentUrl.pathname + currentUrl.search !== nextUrl.pathname + nextUrl.search;
};
