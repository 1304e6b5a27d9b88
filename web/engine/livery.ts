/** Paints a seat's colour, with its red in the lowest byte, over whatever is cyan in these pixels. */
export function paintLivery(pixels: Uint8ClampedArray, livery: number): void {
  const [red = 0, green = 0, blue = 0] = [0, 8, 16].map((shift) => ((livery >> shift) & 255) / 255);
  for (let at = 0; at < pixels.length; at += 4) {
    const [r, g, b] = [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
    // A pixel is some grey, some cyan and a remainder, so edges and shading keep their blend.
    const cyan = Math.min(g, b) - r;
    if (cyan <= 0) continue;
    pixels[at] = r + cyan * red;
    pixels[at + 1] = g + cyan * (green - 1);
    pixels[at + 2] = b + cyan * (blue - 1);
  }
}

/** From `#52e0ff` to a livery, which is 0 for none. */
export function packedColour(colour: string | undefined): number {
  return Number.parseInt((colour?.match(/\w\w/g)?.reverse() ?? ["0"]).join(""), 16);
}
