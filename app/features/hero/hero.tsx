import { Link } from "@remix-run/react";
import { MapPin } from "lucide-react";
import type { ReactElement } from "react";
import { COVER_SIZES } from "~/domain/picture";
import { Thumbnail, WidePicture } from "~/ui/picture";
import { VenueText } from "~/ui/venue-text";
import { useVenue } from "../page/use-shell";
import type { HeroView, Introduction } from "./hero.server";

export function Hero({ hero }: { hero: HeroView }): ReactElement {
  const { logo } = useVenue();
  return (
    <div className="hero">
      {hero.cover ? (
        <WidePicture className="hero-cover" stem={hero.cover} sizes={COVER_SIZES} />
      ) : (
        <div className="hero-cover hero-plain" />
      )}
      <div className="hero-body">
        {logo && <Thumbnail className="hero-logo" stem={logo} size={72} />}
        <VenueIntroduction {...hero} />
      </div>
    </div>
  );
}

export function VenueIntroduction({ description, branchName }: Introduction): ReactElement {
  const { name, status, paths } = useVenue();
  const branch = <VenueText>{branchName}</VenueText>;
  return (
    <div className="hero-text">
      <h1>
        <VenueText>{name}</VenueText>
      </h1>
      {description && (
        <p className="quiet">
          <VenueText>{description}</VenueText>
        </p>
      )}
      <p className="hero-facts">
        <span className={status.isOpen ? "status status-open" : "status"}>{status.label}</span>
        {branchName && (
          <span>
            <MapPin />
            {paths.branches ? <Link to={paths.branches}>{branch}</Link> : branch}
          </span>
        )}
      </p>
    </div>
  );
}
