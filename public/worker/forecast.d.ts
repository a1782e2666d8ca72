/** The loader that wasm-bindgen writes at build time, for src/bin/forecast.rs. */
export default function startWasm(): Promise<unknown>;

export function play(batch: string): string;
