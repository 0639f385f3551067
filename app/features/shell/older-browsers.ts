/** Fills what Chrome 90 and Safari 15.0 lack, and Remix or Conform take for granted. */
export function supportOlderBrowsers(): void {
  nameTheSubmitter();
  if (!Array.prototype.at)
    Object.defineProperty(Array.prototype, "at", {
      value(this: unknown[], index: number): unknown {
        return this[index < 0 ? this.length + index : index];
      },
      writable: true,
      configurable: true,
    });
}

/**
 * Safari before 15.4 does not say which button sent a form, so Remix would leave its intent out. It has
 * a `SubmitEvent` all the same, which is why each event is looked at. Enter clicks the first button too.
 */
function nameTheSubmitter(): void {
  let pressed: HTMLButtonElement | null = null;
  const onClick = ({ target }: Event): void => {
    pressed = (target as Element).closest("button");
    // A click sends its form before this runs.
    setTimeout(() => {
      pressed = null;
    });
  };
  const onSubmit = (event: SubmitEvent): void => {
    if (!event.submitter && pressed?.type === "submit" && pressed.form === event.target)
      Object.defineProperty(event, "submitter", { value: pressed });
  };
  addEventListener("click", onClick, true);
  addEventListener("submit", onSubmit, true);
}
