// A worker may not compile WebAssembly as it runs, so the module is uploaded beside its bundle.
// @ts-expect-error The package's types describe the module once it is linked.
import compiled from "chardetng-wasm/dist/chardetng_wasm_bg.wasm";

export const detector: WebAssembly.Module = compiled;
