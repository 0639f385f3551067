import type { ComponentProps, ReactElement, ReactNode } from "react";
import { FieldError } from "./field";

interface Props extends Pick<ComponentProps<"input">, "id" | "defaultChecked" | "onChange"> {
  readonly name: string;
  readonly error?: string | undefined;
  readonly children: ReactNode;
}

export function Checkbox({ error, children, ...input }: Props): ReactElement {
  const errorId = `${input.id}-error`;
  return (
    <div>
      <FieldError id={errorId} message={error} />
      <label className="option">
        <input {...input} type="checkbox" aria-describedby={error && errorId} />
        <span>{children}</span>
      </label>
    </div>
  );
}
