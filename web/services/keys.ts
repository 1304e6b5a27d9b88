/** The name of a key on any layout: a digit by its place, and so a letter that is not Latin. */
export function nameOfKey({ key, code }: KeyboardEvent): string {
  if (key.length > 1 || "?,.".includes(key)) return key;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const isLatin = !/\p{L}/u.test(key) || /\p{sc=Latin}/u.test(key);
  const byPlace = { Comma: ",", Period: "." }[code] ?? /^Key(\w)$/.exec(code)?.[1];
  return (digit ?? (isLatin ? key : (byPlace ?? key))).toLowerCase();
}
