declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: "truetype" },
  ): Promise<Buffer>;
}
