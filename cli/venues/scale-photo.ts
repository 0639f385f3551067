/** Upright and within a square of that side, in the same format. Nothing, if it cannot be decoded. */
export async function scalePhoto(bytes: Uint8Array, side: number): Promise<Uint8Array | undefined> {
  // Most commands never need it, and it is slow to load.
  const { default: sharp } = await import("sharp");
  // Some phones write JPEGs that draw a warning, and are whole.
  return sharp(bytes, { autoOrient: true, failOn: "truncated" })
    .resize(side, side, { fit: "inside", withoutEnlargement: true })
    .toBuffer()
    .catch(() => undefined);
}
