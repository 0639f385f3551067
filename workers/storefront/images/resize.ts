/** The part of Cloudflare's Images binding that is used here. */
export interface ImagesBinding {
  info(picture: ReadableStream): Promise<{ width?: number }>;
  input(picture: ReadableStream): {
    transform(options: { width: number }): {
      output(options: { format: "image/webp"; quality: number }): Promise<{ response(): Response }>;
    };
  };
}

/** The narrow files are shown at two or three times the density, where finer detail is not seen. */
const qualityAt = (width: number): number => (width <= 640 ? 50 : 75);

/** As webp, no wider than asked and never enlarged. */
export async function resize(images: ImagesBinding, picture: Blob, width: number): Promise<Blob> {
  const original = await widthOf(images, picture);
  const output = await images
    .input(picture.stream())
    .transform({ width: Math.min(width, original || width) })
    .output({ format: "image/webp", quality: qualityAt(width) });
  return output.response().blob();
}

/** Zero, when the picture's size cannot be read. */
async function widthOf(images: ImagesBinding, picture: Blob): Promise<number> {
  try {
    return (await images.info(picture.stream())).width ?? 0;
  } catch {
    return 0;
  }
}
