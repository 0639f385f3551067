import { WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server.browser";
import { iconAddress } from "~/domain/icon";
import { directionOf } from "~/domain/language";
import { pictureStem } from "~/domain/picture";
import { pageTitle } from "~/kit/screen";
import { instantLabel } from "~/kit/time-labels.server";
import { typeChoice } from "~/kit/type-names.server";
import { DarkStyles } from "~/ui/dark-styles";
import { EmptyState } from "~/ui/empty-state";
import { MessagesProvider } from "~/ui/messages";
import { Thumbnail } from "~/ui/picture";
import { ScreenStyles } from "~/ui/screen-styles";
import { themeTokens } from "~/ui/theme.server";
import { VenueLanguages, VenueText } from "~/ui/venue-text";
import { calorieNoteOf } from "../item/facts.server";
import type { Page } from "../menu/menu.server";
import { sectionAnchor } from "../menu/sections";
import savedStyles from "./saved-page.css?inline";
import savedScript from "./saved-script?inline-script";
import { SavedSection, type SavedSetting } from "./saved-section.server";

interface Props extends SavedSetting {
  readonly page: Page;
}

/**
 * A whole document that names no script or stylesheet, so that it outlives the release that made it.
 * It has no form, and shows nothing of the visitor.
 */
export function savedPageHtml(setting: SavedSetting, page: Page): string {
  const html = renderToStaticMarkup(
    <MessagesProvider language={setting.context.language} parts={[]}>
      <VenueLanguages.Provider value={setting.shop.venue.languages}>
        <SavedPage {...setting} page={page} />
      </VenueLanguages.Provider>
    </MessagesProvider>,
  );
  return `<!DOCTYPE html>${html}`;
}

function SavedPage(props: Props): ReactElement {
  const { t, language, pageUrl, nonce } = props.context;
  const { venue, way } = props.shop;
  const logo = pictureStem(venue.referenceId, "logo", venue.logo);
  const asked = pageUrl.searchParams.get("dark");
  return (
    <html lang={language} dir={directionOf(language)} style={themeTokens(venue.colours)}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover" />
        <meta name="robots" content="noindex" />
        <title>{pageTitle(t("offline.title"), venue.name)}</title>
        <link rel="icon" href={iconAddress(venue, "favicon")} />
        <style id="styles" />
        <DarkStyles darkMode={asked === "on" || asked === "off" ? asked : venue.darkMode} />
        <ScreenStyles css={savedStyles} />
        <script nonce={nonce} dangerouslySetInnerHTML={{ __html: savedScript }} />
      </head>
      <body>
        <header className="top">
          <h1 className="brand">
            {logo && <Thumbnail stem={logo} size={32} />}
            <span>
              <VenueText>{venue.name}</VenueText>
            </span>
          </h1>
          {venue.sellingTypes.length > 1 && (
            <span className="pill">{typeChoice(t, venue, way).name}</span>
          )}
        </header>
        <main>
          <SavedMenu {...props} />
          <UnsavedPage {...props} />
        </main>
      </body>
    </html>
  );
}

function SavedMenu({ page, ...setting }: Props): ReactElement {
  const { context, shop } = setting;
  const { t } = context;
  const { shown, categoryLinks, pageLinks } = page;
  const time = instantLabel(context, shop.venue, context.now, "dateAndTime");
  const calorieNote = shown.map(({ items }) => calorieNoteOf(t, items)).find(Boolean);
  const links =
    categoryLinks ??
    shown.map(({ key, name }) => ({ key, label: name, href: `#${sectionAnchor(key)}` }));
  return (
    <div className="saved-menu">
      <div className="saved-bar">
        <WifiOff />
        <p role="status">
          <strong>{t("offline.title")}</strong> <small>{t("offline.savedAt", { time })}</small>
        </p>
        <TryAgain label={t("common.tryAgain")} />
      </div>
      <p className="notice">
        {t("offline.caution")} {categoryLinks && t("offline.someCategories")}
      </p>
      <nav className="category-bar" aria-label={t("menu.categories")}>
        {links.map(({ key, label, href }) => (
          <a
            key={key}
            href={href}
            aria-current={categoryLinks && key === shown[0]?.key ? "page" : undefined}
          >
            <VenueText>{label}</VenueText>
          </a>
        ))}
      </nav>
      <div className={`menu-list layout-${shop.venue.layout}`}>
        {shown.map((category) => (
          <SavedSection key={category.key} {...setting} category={category} />
        ))}
        {calorieNote && <p className="hint">{calorieNote}</p>}
        {pageLinks.map(({ label, href }) => (
          <a key={href} className="button button-soft" href={href}>
            {label}
          </a>
        ))}
      </div>
    </div>
  );
}

/** The service worker shows this in the menu's place, at any other address of the venue. */
function UnsavedPage({ context: { t }, page }: Props): ReactElement {
  return (
    <div className="unsaved-page">
      <EmptyState icon={<WifiOff />} title={t("offline.unsavedTitle")} text={t("common.offline")}>
        <TryAgain label={t("common.tryAgain")} />
        <a className="text-button" href={page.path}>
          {t("offline.openSaved")}
        </a>
      </EmptyState>
    </div>
  );
}

function TryAgain({ label }: { label: string }): ReactElement {
  return (
    // biome-ignore lint/a11y/useValidAnchor: an empty address is the one that was asked for, with its table or coupon
    <a className="button" href="">
      {label}
    </a>
  );
}
