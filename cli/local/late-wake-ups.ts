const wait = Atomics.wait;

/**
 * Under load, Miniflare's synchronous calls can be woken by the previous call's signal, and every
 * later one then fails. Its fix (cloudflare/workers-sdk#15552) is in releases that need Node 22, so
 * until then a wait with no time-out goes on until its cell has changed.
 */
export function ignoreLateWakeUps(): void {
  const waitForChange = (
    cells: Int32Array,
    index: number,
    value: number,
    timeout?: number,
  ): ReturnType<typeof wait> => {
    const outcome = wait(cells, index, value, timeout);
    const isLate =
      outcome === "ok" && timeout === undefined && Atomics.load(cells, index) === value;
    return isLate ? waitForChange(cells, index, value) : outcome;
  };
  Object.assign(Atomics, { wait: waitForChange });
}
