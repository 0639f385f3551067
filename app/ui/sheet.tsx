import { X } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useTranslate } from "./messages";

interface Props {
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal that rises from the bottom of a phone. It is open for as long as it is rendered. */
export function Sheet({ label, onClose, children }: Props): ReactElement {
  const t = useTranslate();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the dialog itself closes on Escape
    <dialog
      ref={dialog}
      className="sheet"
      aria-label={label}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
      data-instant=""
    >
      <button type="button" className="sheet-close" aria-label={t("common.close")} onClick={close}>
        <X />
      </button>
      <div>{children}</div>
    </dialog>
  );
}
