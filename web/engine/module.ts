// Starting an instance of a game's wasm module, and calling its one function.

interface Instance {
  _retro_call(name: number, question: number): number;
  _retro_attach(size: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  HEAPU8: Uint8Array;
  specialHTMLTargets: Record<string, HTMLElement>;
  say: (phrase: string) => string;
  picture: (name: string, side: number, livery: number) => Uint8ClampedArray | undefined;
}

/** All that an instance is made from. It can be sent to a Worker. */
export interface Program {
  compiled: WebAssembly.Module;
  /** The address of Emscripten's script. */
  glue: string;
}

/** Gives `{answer}` or `{problem}`. */
export type Exchange = (name: string, question: object, attachment?: ArrayBuffer) => unknown;

/** An instance that draws needs a canvas, words for the JSON of a phrase, and its art. */
export async function instantiate(
  { compiled, glue }: Program,
  screen?: { canvas: HTMLElement } & Pick<Instance, "say" | "picture">,
): Promise<Exchange> {
  const { default: create } = await import(glue);
  const module = await new Promise<Instance>((done, fail) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (made: unknown) => void,
    ): unknown => WebAssembly.instantiate(compiled, imports).then(receive, fail);
    create({ canvas: screen?.canvas, instantiateWasm }).then(done, fail);
  });
  if (screen) {
    // SDL finds its canvas by this name, whichever game's is in the page.
    module.specialHTMLTargets["#canvas"] = screen.canvas;
    module.say = screen.say;
    module.picture = screen.picture;
  }
  return (name, question, attachment) => {
    if (attachment) {
      const room = module._retro_attach(attachment.byteLength);
      module.HEAPU8.set(new Uint8Array(attachment), room);
    }
    const [first, second] = [
      module.stringToNewUTF8(name),
      module.stringToNewUTF8(JSON.stringify(question)),
    ];
    try {
      return JSON.parse(module.UTF8ToString(module._retro_call(first, second)));
    } finally {
      module._free(first);
      module._free(second);
    }
  };
}
