const RETRIES = 3;
const FIRST_WAIT_MS = 200;

const failures = new WeakMap<HTMLImageElement, number>();

function retry(picture: HTMLImageElement): void {
  const count = failures.get(picture) ?? 0;
  failures.set(picture, count + 1);
  if (count < RETRIES) {
    setTimeout(() => picture.setAttribute("src", picture.src), FIRST_WAIT_MS * 3 ** count);
  } else showPlaceholder(picture);
}

/** An empty picture shows its placeholder, and not the browser's broken icon. */
export function showPlaceholder(picture: HTMLImageElement): void {
  picture.removeAttribute("srcset");
  picture.src = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
}

/** Tries each picture that fails again, and those that failed before this script came. */
export function retryPictures(): void {
  addEventListener(
    "error",
    ({ target }) => target instanceof HTMLImageElement && retry(target),
    true,
  );
  for (const picture of document.images)
    if (picture.currentSrc && picture.complete && !picture.naturalWidth) retry(picture);
}
