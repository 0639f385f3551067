import { ChevronRight, Palette, ShieldCheck, Zap } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { Thumbnail } from "~/ui/picture";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "./landing.css?inline";
import type { LandingView } from "./landing.server";

const QUALITIES = [
  { name: "fast", Icon: Zap },
  { name: "dependable", Icon: ShieldCheck },
  { name: "yours", Icon: Palette },
] as const;

export function LandingScreen({ landing }: { landing: LandingView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="page landing">
      <ScreenStyles css={css} />
      <div className="landing-head">
        <h1>{t("landing.title")}</h1>
        <p className="quiet">{t("landing.text")}</p>
      </div>
      {landing.demos.length > 0 && (
        <section className="stack">
          <h2>{t("landing.demoTitle")}</h2>
          <div className="row-links">
            {landing.demos.map(({ name, description, href, logo, trials }) => (
              <div key={href} className="panel demo">
                {/* Plain links, so that one venue's trackers are never still running at the next. */}
                <a href={href}>
                  {logo && <Thumbnail stem={logo} size={56} />}
                  <span>
                    <strong>{name}</strong>
                    <span className="hint">{description}</span>
                  </span>
                </a>
                <ul>
                  {trials.map(({ text, href }) => (
                    <li key={href}>
                      <a className="text-button" href={href}>
                        <ChevronRight className="directional" />
                        {text}
                      </a>
                    </li>
                  ))}
                </ul>
              </div>
            ))}
          </div>
        </section>
      )}
      <div className="qualities">
        {QUALITIES.map(({ name, Icon }) => (
          <section key={name}>
            <Icon />
            <h2>{t(`landing.${name}Title`)}</h2>
            <p className="quiet">{t(`landing.${name}Text`)}</p>
          </section>
        ))}
      </div>
      <p className="hint centred">{t("landing.visitorHint")}</p>
    </div>
  );
}
