import { THUMBNAIL_SIDE } from "~/domain/picture";

export interface Rendition {
  /** For a thumbnail this is the shorter side, since it is shown cut to a square. */
  readonly width: number;
  readonly format: "image/webp" | "image/avif";
}

interface Size {
  readonly width?: number;
  readonly height?: number;
}

/** The part of Cloudflare's Images binding that is used here. */
export interface ImagesBinding {
  info(picture: ReadableStream): Promise<Size>;
  input(picture: ReadableStream): {
    transform(options: { width: number }): {
      output(options: {
        format: Rendition["format"] | "image/png";
        quality?: number;
      }): Promise<{ response(): Response }>;
    };
  };
}

/** A panorama's thumbnail would otherwise be as heavy as a cover. */
const WIDEST_SHAPE = 2;

/** The narrow files are shown at two or three times the density, where finer detail is not seen. */
const qualityAt = (width: number): number => (width <= 640 ? 50 : 75);

/** A picture is never enlarged. */
export async function resize(
  images: ImagesBinding,
  picture: Blob,
  { width, format }: Rendition,
): Promise<Blob> {
  const original = await sizeOf(images, picture);
  const wanted = width === THUMBNAIL_SIDE ? Math.round(width * widthOverSide(original)) : width;
  const output = await images
    .input(picture.stream())
    .transform({ width: Math.min(wanted, original.width || wanted) })
    .output({ format, quality: qualityAt(width) });
  return output.response().blob();
}

function widthOverSide({ width, height }: Size): number {
  return width && height ? Math.min(width / Math.min(width, height), WIDEST_SHAPE) : 1;
}

/** Empty, when the picture's size cannot be read. */
async function sizeOf(images: ImagesBinding, picture: Blob): Promise<Size> {
  try {
    return await images.info(picture.stream());
  } catch {
    return {};
  }
}
