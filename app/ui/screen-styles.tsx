import type { ReactElement } from "react";

/** Styles that one screen needs, which every other page is then spared. */
export function ScreenStyles({ css }: { css: string }): ReactElement {
  return <style dangerouslySetInnerHTML={{ __html: css }} />;
}
