/** A file in UTF-8 or UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe))
    return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0 || (first === 0xfe && second === 0xff))
    return new TextDecoder("utf-16be").decode(bytes);
  // What is not UTF-8 becomes a NUL, which the record's parser refuses by line, outside comments.
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes).replaceAll("\uFFFD", "\0");
  }
}
