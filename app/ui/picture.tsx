import type { ReactElement } from "react";
import { pictureAddress, pictureSources, THUMBNAIL_SIDE, thumbnailAddress } from "~/domain/picture";

interface ThumbnailProps {
  readonly stem: string;
  /** In CSS pixels. */
  readonly size: number;
  readonly className?: string;
}

export function Thumbnail({ stem, size, className }: ThumbnailProps): ReactElement {
  // Up to 160 px, the narrowest webp is already sharp at twice the density.
  const srcSet = size > 160 ? `${pictureAddress(stem, 640)} 2x` : undefined;
  const src = size * 2 > THUMBNAIL_SIDE ? pictureAddress(stem, 320) : thumbnailAddress(stem);
  return (
    <img
      loading="lazy"
      className={className}
      alt=""
      width={size}
      height={size}
      srcSet={srcSet}
      src={src}
    />
  );
}

interface PictureProps {
  readonly stem: string;
  readonly sizes: string;
  readonly className: string;
}

/** A picture at the top of a screen. Its class gives it a shape, so nothing moves when it loads. */
export function WidePicture({ stem, sizes, className }: PictureProps): ReactElement {
  const srcSet = pictureSources(stem);
  const src = pictureAddress(stem, 640);
  return <img className={className} alt="" sizes={sizes} srcSet={srcSet} src={src} />;
}
