/** Under the desk's name, which no branch can have. */
const ROOT = "/desk/owner";

export const OWNER_PATHS = {
  home: ROOT,
  open: `${ROOT}/open`,
  menu: `${ROOT}/menu`,
  options: `${ROOT}/options`,
  hours: `${ROOT}/hours`,
  zones: `${ROOT}/zones`,
  offers: `${ROOT}/offers`,
  sheet: `${ROOT}/sheet`,
  photos: `${ROOT}/photos`,
  report: `${ROOT}/report`,
  orders: `${ROOT}/files/orders.csv`,
  codes: `${ROOT}/codes`,
  desks: `${ROOT}/desks`,
  history: `${ROOT}/history`,
} as const;

export type EditorKind =
  | "venue"
  | "category"
  | "item"
  | "options"
  | "hours"
  | "holiday"
  | "zone"
  | "coupon"
  | "discount"
  | "banner";

/** With no `key`, it adds an entry. A key is an owner's own text, so it stays out of the path. */
export function editorPath(kind: EditorKind, query: Record<string, string> = {}): string {
  return `${ROOT}/edit/${kind}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}

export function categoryPath(key: string): string {
  return `${OWNER_PATHS.menu}?${new URLSearchParams({ category: key })}`;
}

export function ownerPicturePath(storedName: string): string {
  return `${ROOT}/files/${storedName}`;
}

export function isOwnerPath(path: string): boolean {
  return path.startsWith(`${ROOT}/`);
}

/** Asked for these, an iPhone turns its HEIC photos into JPEG. It still offers the camera. */
export const PHOTO_TYPES = "image/jpeg,image/png,image/webp";
