import type { ReactElement, ReactNode } from "react";
import { useTranslate } from "~/ui/messages";
import type { Step } from "./progress.server";

export function Timeline({
  steps,
  children,
}: {
  steps: readonly Step[];
  children: ReactNode;
}): ReactElement {
  const t = useTranslate();
  const current = steps.filter(({ at }) => at).length - 1;
  return (
    <section className="panel no-print">
      <ol className="timeline" aria-label={t("order.progress")}>
        {steps.map(({ label, at }, position) => (
          <li
            key={label}
            className={at ? "reached" : undefined}
            aria-current={position === current ? "step" : undefined}
          >
            {label} <bdi className="hint">{at}</bdi>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
