import { detector } from "#encoding-detector";

interface Exports {
  readonly memory: WebAssembly.Memory;
  __wbindgen_malloc(length: number): number;
  detect(answer: number, bytes: number, length: number): void;
}

const IMPORTS = {
  "./chardetng_wasm_bg.js": {
    __wbindgen_throw(): never {
      throw new Error("chardetng failed");
    },
  },
};

/**
 * Firefox's detector. The package's own binding needs a bundler that links WebAssembly, which neither
 * Node nor workerd does, so this makes the same call. Each file has a new instance, whose memory goes with it.
 */
export function detectEncoding(bytes: Uint8Array): string {
  const wasm = new WebAssembly.Instance(detector, IMPORTS).exports as unknown as Exports;
  const [answer, input] = [wasm.__wbindgen_malloc(8), wasm.__wbindgen_malloc(bytes.length)];
  new Uint8Array(wasm.memory.buffer).set(bytes, input);
  wasm.detect(answer, input, bytes.length);
  const [start, length] = new Uint32Array(wasm.memory.buffer, answer, 2);
  return new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, start, length));
}
