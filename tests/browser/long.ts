// Tags for the tests that only `npm run test:long` takes.

export const long = { tag: "@long" };
/** For a check that is repeated for each game or case, of which `npm test` takes a few. */
export const longUnless = (isQuick) => (isQuick ? {} : long);
