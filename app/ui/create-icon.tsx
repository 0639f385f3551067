import { createElement, type ReactElement } from "react";

interface Drawing {
  readonly node: readonly [tag: string, attributes: object][];
}

/** The build has Lucide's icons call this. Their size and stroke come from `base.css`. */
export default function createIcon({
  node,
}: Drawing): (props: { className?: string }) => ReactElement {
  const shapes = node.map(([tag, attributes]) => createElement(tag, attributes));
  return ({ className }) => (
    <svg viewBox="0 0 24 24" aria-hidden="true" className={className}>
      {shapes}
    </svg>
  );
}
