import { Check, Hourglass, X } from "lucide-react";
import type { ReactElement } from "react";

const ICONS = { good: <Check />, waiting: <Hourglass />, ended: <X /> };

export type StatusTone = keyof typeof ICONS;

interface Props extends Readonly<Record<"heading" | "thanks" | "status" | "time", string>> {
  readonly tone: StatusTone;
}

export function StatusHead({ tone, heading, thanks, status, time }: Props): ReactElement {
  return (
    <div className="empty order-head" data-tone={tone}>
      <span className="medal">{ICONS[tone]}</span>
      <h1>{heading}</h1>
      {thanks && <p>{thanks}</p>}
      <strong className="pill" role="status">
        {status}
      </strong>{" "}
      {time && <strong>{time}</strong>}
    </div>
  );
}
