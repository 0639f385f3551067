import type { Item, Menu } from "./menu";
import { fingerprint } from "./text";

export const PICTURE_WIDTHS = [320, 640, 768, 1024, 1280, 1536] as const;

type PictureWidth = (typeof PICTURE_WIDTHS)[number];

/** An item's id, one of the venue's own two pictures, or a banner's. */
export type PictureSubject = number | "logo" | "cover" | `banner${number}`;

/**
 * The start of a picture's address, to which a width is added. It names a subject and not a source,
 * so the image route cannot be sent anywhere else; the fingerprint changes with the source.
 */
export function pictureStem(
  referenceId: string,
  subject: PictureSubject,
  source: string | undefined,
): string | undefined {
  return source && `/images/${referenceId}/${subject}-${fingerprint(source)}`;
}

const categoryPrints = new WeakMap<Menu, Map<number, string>>();

/**
 * As `pictureStem`, for an item in a list. Its category's pictures share one fingerprint, after two
 * hyphens, since 200 different ones would add a kilobyte to a menu that gzip cannot take out.
 */
export function thumbnailStem(
  referenceId: string,
  menu: Menu,
  { id, categoryId, picture }: Item,
): string | undefined {
  let prints = categoryPrints.get(menu);
  if (!prints) {
    prints = new Map();
    for (const item of menu.items.values())
      if (item.picture)
        prints.set(
          item.categoryId,
          fingerprint(`${prints.get(item.categoryId)} ${item.id} ${item.picture}`),
        );
    categoryPrints.set(menu, prints);
  }
  return picture && `/images/${referenceId}/${id}--${prints.get(categoryId)}`;
}

export function pictureAddress(stem: string, width: PictureWidth): string {
  return `${stem}/${width}.webp`;
}

/** The shorter side of a small picture. It is sharp at up to 100 CSS pixels, at twice the density. */
export const THUMBNAIL_SIDE = 200;

/** It has no file type, since the browser is sent the smallest format that it accepts. */
export function thumbnailAddress(stem: string): string {
  return `${stem}/${THUMBNAIL_SIDE}`;
}

export function pictureSources(stem: string): string {
  return PICTURE_WIDTHS.map((width) => `${pictureAddress(stem, width)} ${width}w`).join();
}

/** A phone is given the 640 px file whatever its density: a sharper one would take twice as long. */
export const COVER_SIZES = "(max-width:480px) 213px,(min-width:1280px) 1232px,100vw";
