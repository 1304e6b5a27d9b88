// What tools/site/bundle.ts teaches the bundler to import.

declare module "wasm/*.js" {
  const create: import("./engine/module.ts").ModuleFactory;
  export default create;
}

declare module "text/*" {
  const entries: Record<string, string>;
  export default entries;
}
declare module "*.txt" {
  const text: string;
  export default text;
}

/** Each of these is the address of a file with a content-hashed name. */
declare module "*.wasm" {
  const address: string;
  export default address;
}
declare module "*.svg" {
  const address: string;
  export default address;
}
declare module "*.ttf" {
  const address: string;
  export default address;
}
declare const WORKER_ADDRESS: string;
declare const ONLINE_ADDRESS: string;
declare const READING_STYLE: string;
