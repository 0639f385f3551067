import { Await } from "@remix-run/react";
import { memo, type ReactElement, Suspense } from "react";
import { Thumbnail } from "~/ui/picture";
import { VenueText } from "~/ui/venue-text";
import type { BannerList, BannerView } from "./banners.server";

export const Banners = memo(function Banners({
  banners,
}: {
  banners: BannerList;
}): ReactElement | null {
  if (!(banners instanceof Promise)) return <Strip banners={banners} />;
  return (
    // Its classes bring their styles into the head, which has gone by the time that the banners come.
    <Suspense fallback={<template className="banners hint" />}>
      <Await resolve={banners} errorElement={<Strip banners={[]} />}>
        {(arrived) => <Strip banners={arrived} />}
      </Await>
    </Suspense>
  );
});

function Strip({ banners }: { banners: readonly BannerView[] }): ReactElement | null {
  if (banners.length === 0) return null;
  return (
    <ul className="banners">
      {banners.map(({ id, title, text, picture, href }) => (
        <li key={id}>
          {/* A whole page load, since the worker itself applies a link's coupon. */}
          <a href={href}>
            {picture && <Thumbnail stem={picture} size={48} />}
            <span>
              <strong>
                <VenueText>{title}</VenueText>
              </strong>{" "}
              <span className="hint">
                <VenueText>{text}</VenueText>
              </span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
