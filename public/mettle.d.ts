/** The loader that wasm-bindgen writes at build time. It resolves once Rust's `main` returns. */
export default function startWasm(options: { module_or_path: Response }): Promise<unknown>;
