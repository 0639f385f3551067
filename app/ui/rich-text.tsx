import type { ReactElement } from "react";
import { ScreenStyles } from "./screen-styles";
import css from "./styles/rich-text.css?inline";
import { useLanguageMarks } from "./venue-text";

/** `html` must come from `sanitised`. */
export function RichText({ html }: { html: string }): ReactElement {
  const marks = useLanguageMarks(html.replace(/<[^>]*>|&\w+;/g, ""));
  return (
    <>
      <ScreenStyles css={css} />
      <div className="rich-text" dir="auto" {...marks} dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}
