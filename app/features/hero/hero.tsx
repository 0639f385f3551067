import { Link } from "@remix-run/react";
import { MapPin } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { COVER_SIZES } from "~/domain/picture";
import { Thumbnail, WidePicture } from "~/ui/picture";
import { VenueText } from "~/ui/venue-text";
import { useVenue } from "../page/use-shell";
import type { HeroView } from "./hero.server";

export function Hero({ hero, children }: { hero: HeroView; children?: ReactNode }): ReactElement {
  const { name, logo, status, paths } = useVenue();
  return (
    <div className="hero">
      {hero.cover ? (
        <WidePicture className="hero-cover" stem={hero.cover} sizes={COVER_SIZES} />
      ) : (
        <div className="hero-cover hero-plain" />
      )}
      <div className="hero-body">
        {logo && <Thumbnail className="hero-logo" stem={logo} size={72} />}
        <div className="hero-text">
          <h1>
            <VenueText>{name}</VenueText>
          </h1>
          {hero.description && (
            <p className="quiet">
              <VenueText>{hero.description}</VenueText>
            </p>
          )}
          <p className="hero-facts">
            <span className={status.isOpen ? "status status-open" : "status"}>{status.label}</span>
            {hero.branchName && (
              <span>
                <MapPin />
                {paths.branches ? (
                  <Link to={paths.branches}>
                    <VenueText>{hero.branchName}</VenueText>
                  </Link>
                ) : (
                  <VenueText>{hero.branchName}</VenueText>
                )}
              </span>
            )}
          </p>
        </div>
        {children}
      </div>
    </div>
  );
}
