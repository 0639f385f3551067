// What the pages, the storefront and the service worker tell each other. An older release may be at
// the other end, so these are only added to.

export type PageReport =
  /** The customer is reading a menu. */
  | { readonly seen: string; readonly language: string; readonly darkMode: string | undefined }
  /** The venue's page came as an error, so the venue may have gone. */
  | { readonly refused: string }
  /** The data of the page that the customer is heading for is long in coming. */
  | { readonly late: string }
  /** That data could not be fetched. */
  | { readonly unreachable: string };

/** Follows a menu's path, to give the address of its copy. */
export const COPY_NAME = "saved.html";

/** A copy's headers: the address of the page that it stands for, and that of its venue's home. */
export const PAGE_HEADER = "Sufra-Page";
export const HOME_HEADER = "Sufra-Home";
