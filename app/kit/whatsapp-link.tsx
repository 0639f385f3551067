import { MessageCircle } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";

export function WhatsAppLink({ href }: { href: string | undefined }): ReactElement | null {
  const t = useTranslate();
  return href ? (
    <a className="text-button" href={href} target="_blank" rel="noreferrer">
      <MessageCircle />
      {t("common.whatsapp")}
    </a>
  ) : null;
}
