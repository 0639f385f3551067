import type { ReactElement } from "react";
import type { Venue } from "~/domain/venue";
import darkStyles from "./styles/dark.css?inline";

const DARK_STYLES = { __html: darkStyles };
const DARK_WHEN = { auto: "screen and (prefers-color-scheme: dark)", on: "screen", off: "not all" };

export function DarkStyles({ darkMode }: { darkMode: Venue["darkMode"] }): ReactElement {
  return (
    <style id="dark-styles" media={DARK_WHEN[darkMode]} dangerouslySetInnerHTML={DARK_STYLES} />
  );
}
