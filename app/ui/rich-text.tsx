import type { ReactElement } from "react";
import { ScreenStyles } from "./screen-styles";
import css from "./styles/rich-text.css?inline";

/** `html` must come from `sanitised`. */
export function RichText({ html }: { html: string }): ReactElement {
  return (
    <>
      <ScreenStyles css={css} />
      <div className="rich-text" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}
