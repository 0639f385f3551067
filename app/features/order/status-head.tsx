import { Check, Hourglass, X } from "lucide-react";
import type { ReactElement } from "react";

const ICONS = { good: <Check />, waiting: <Hourglass />, ended: <X /> };

export type Mood = keyof typeof ICONS;

interface Props extends Readonly<Record<"heading" | "thanks" | "status" | "time", string>> {
  readonly mood: Mood;
}

export function StatusHead({ mood, heading, thanks, status, time }: Props): ReactElement {
  return (
    <div className="empty order-head" data-mood={mood}>
      <span className="medal">{ICONS[mood]}</span>
      <h1>{heading}</h1>
      {thanks && <p>{thanks}</p>}
      <strong className="pill" role="status">
        {status}
      </strong>{" "}
      {time && <strong>{time}</strong>}
    </div>
  );
}
