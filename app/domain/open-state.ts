/** From one instant up to, not including, another; both in epoch milliseconds. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

interface OpenState {
  readonly isOpen: boolean;
  /** When it next opens or closes, if that falls within the known periods. */
  readonly changesAt: number | undefined;
}

/** `periods` are in order of their start. */
export function openStateAt(periods: readonly Period[], now: number): OpenState {
  const [current, ...later] = periods.filter((period) => period.to > now);
  if (!current || current.from > now) return { isOpen: false, changesAt: current?.from };

  let closesAt = current.to;
  for (const period of later) {
    if (period.from > closesAt) break;
    closesAt = Math.max(closesAt, period.to);
  }
  return { isOpen: true, changesAt: closesAt };
}
