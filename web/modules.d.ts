// What tools/site/bundle.ts teaches the bundler to import.

/** The address of a file with a content-hashed name. */
declare module "*.ttf" {
  const address: string;
  export default address;
}

declare const WORKER_ADDRESS: string;
