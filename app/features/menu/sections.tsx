import { Pin, Sparkles } from "lucide-react";
import { type MouseEvent, memo, type ReactElement, useState } from "react";
import { createPortal } from "react-dom";
import { itemAnchor } from "~/kit/paths";
import { useTranslate } from "~/ui/messages";
import { useServedMarkup } from "~/ui/served-markup";
import { useEffectBeforePaint } from "~/ui/use-effect-before-paint";
import { VenueText } from "~/ui/venue-text";
import { useCart } from "../cart/use-cart";
import { InCart, linesByItem } from "./in-cart";
import type { SectionView } from "./sections.server";

export function sectionAnchor(key: string): string {
  return `category-${key}`;
}

interface SectionProps {
  readonly section: SectionView;
  readonly editsPath: string;
  readonly onClick: (event: MouseEvent) => void;
}

export const Section = memo(function Section({
  section,
  editsPath,
  onClick,
}: SectionProps): ReactElement {
  const { key, kind, name, description } = section;
  const id = `cards-${key}`;
  const markup = { __html: useServedMarkup(id, section.cards) };
  return (
    <section
      id={sectionAnchor(key)}
      className={`menu-section menu-${section.isSubcategory ? "sub" : kind}`}
    >
      <h2>
        {kind === "pinned" && <Pin />}
        {kind === "highlighted" && <Sparkles />}
        <VenueText>{name}</VenueText>
      </h2>
      {description && (
        <p className="quiet">
          <VenueText>{description}</VenueText>
        </p>
      )}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: it hears clicks on links, which Enter also makes */}
      <form method="post" data-edits={editsPath} data-instant="" onClick={onClick}>
        {kind === "smart" && <input type="hidden" name="anchor" value={sectionAnchor(key)} />}
        <ul id={id} className="cards" dangerouslySetInnerHTML={markup} suppressHydrationWarning />
      </form>
    </section>
  );
});

/** The one live part of a card. It takes the place of the stepper that the server drew. */
export function Steppers({ sections }: { sections: readonly SectionView[] }): ReactElement | null {
  const t = useTranslate();
  const { lines } = useCart();
  const [inPage, setInPage] = useState<readonly SectionView[]>();
  useEffectBeforePaint(() => {
    for (const served of document.querySelectorAll("[data-served]")) served.remove();
    setInPage(sections);
  }, [sections]);

  if (inPage !== sections) return null;
  const steppers = [...linesByItem(lines)].flatMap(([itemId, ofItem]) => {
    const cards = `:is(#${itemAnchor(itemId)}, [data-copy="${itemId}"])`;
    return [...document.querySelectorAll(`${cards} .stepper > span`)].map((slot, copy) =>
      createPortal(<InCart lines={ofItem} t={t} />, slot, `${itemId} ${copy}`),
    );
  });
  return <>{steppers}</>;
}
