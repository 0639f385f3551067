import { Link } from "@remix-run/react";
import { type MouseEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { useTranslate } from "~/ui/messages";
import { VenueText } from "~/ui/venue-text";
import type { MenuView } from "./menu.server";
import { sectionAnchor } from "./sections";
import type { SectionView } from "./sections.server";

/** A section is the current one once its top is this close to the top of the window. */
const READING_LINE_PX = 150;

export function CategoryBar({
  categoryLinks,
  sections,
}: Pick<MenuView, "categoryLinks" | "sections">): ReactElement {
  const t = useTranslate();
  const bar = useRef<HTMLElement>(null);
  const currentKey = useSectionInView(sections) ?? (categoryLinks && sections[0]?.key);

  useEffect(() => {
    const link = currentKey !== undefined && bar.current?.querySelector("[aria-current]");
    if (!link || !bar.current) return;
    const [own, around] = [link.getBoundingClientRect(), bar.current.getBoundingClientRect()];
    // scrollIntoView would also move the page, and stop a fling.
    bar.current.scrollBy({
      left: own.left + own.width / 2 - (around.left + around.width / 2),
      top: own.top + own.height / 2 - (around.top + around.height / 2),
    });
  }, [currentKey]);

  return (
    <nav ref={bar} className="category-bar" aria-label={t("menu.categories")}>
      {categoryLinks?.map(({ key, label, href }) => (
        <Link key={key} to={href} aria-current={key === currentKey ? "page" : undefined}>
          <VenueText>{label}</VenueText>
        </Link>
      )) ??
        sections
          .filter((section) => !section.isSubcategory)
          .map(({ key, name }) => (
            <a
              key={key}
              href={`#${sectionAnchor(key)}`}
              aria-current={key === currentKey || undefined}
              data-instant=""
              onClick={(event) => scrollToSection(event, key)}
            >
              <VenueText>{name}</VenueText>
            </a>
          ))}
    </nav>
  );
}

// The router would take a plain jump for Back, and restore an older scroll position.
function scrollToSection(event: MouseEvent, key: string): void {
  event.preventDefault();
  const section = document.getElementById(sectionAnchor(key));
  section?.scrollIntoView();
  section?.querySelector("a")?.focus({ preventScroll: true });
}

function useSectionInView(sections: readonly SectionView[]): string | undefined {
  const [key, setKey] = useState<string>();
  useEffect(() => {
    const update = (): void => {
      const reached = sections.filter((section) => {
        const top = document
          .getElementById(sectionAnchor(section.key))
          ?.getBoundingClientRect().top;
        return !section.isSubcategory && top !== undefined && top < READING_LINE_PX;
      });
      setKey((reached.pop() ?? sections[0])?.key);
    };
    update();
    addEventListener("scroll", update, { passive: true });
    return () => removeEventListener("scroll", update);
  }, [sections]);
  return key;
}
