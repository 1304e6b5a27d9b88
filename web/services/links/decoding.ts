/** UTF-8, or UTF-16 with a byte-order mark. A byte that is neither becomes U+FFFD. */
export function decodeText(file: Blob): Promise<string> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result));
    reader.onerror = () => fail(reader.error);
    reader.readAsText(file, "utf-8");
  });
}
