import { constants } from "node:os";

/**
 * Makes an interrupted command clean up and fail. Node alone would skip its exit handlers, and wrangler,
 * once it is imported, would exit with 0.
 */
export function failWhenInterrupted(): void {
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const)
    process.prependOnceListener(signal, () => process.exit(128 + constants.signals[signal]));
}
