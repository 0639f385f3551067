/** Hears these events anywhere in the page, until the function that it returns is called. */
export function listen(events: readonly string[], listener: (event: Event) => void): () => void {
  for (const name of events) addEventListener(name, listener, true);
  return () => {
    for (const name of events) removeEventListener(name, listener, true);
  };
}

/** A sleeping phone runs no timers, so it also looks when the page is shown again. */
export function poll(
  look: () => void,
  everyMs: number,
  alsoOn: readonly string[] = [],
): () => void {
  const timer = setInterval(look, everyMs);
  const stopListening = listen(["visibilitychange", ...alsoOn], look);
  return () => {
    clearInterval(timer);
    stopListening();
  };
}
