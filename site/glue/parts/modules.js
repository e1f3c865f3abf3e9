// Finds and loads the WebAssembly modules.

/** @import { Glue, Mounted } from "./glue.js" */
/** @typedef {{ mount(host: HTMLElement, glue: Glue): Mounted }} Module */

/** @type {Map<string, Promise<Module>>} */
const modules = new Map();

/**
 * The npm package fills this in, since a bundler takes along only the files that it sees named.
 * @type {{ urls: Record<string, URL>, imports: Record<string, () => Promise<any>> }}
 */
const BUNDLED = { urls: {}, imports: {} };

// Not in the literal form that a bundler would take for a file.
const SITE = new URL("..", String(import.meta.url));

/** @param {string} path */
export const siteUrl = (path) => (BUNDLED.urls[path] ?? new URL(path, SITE)).href;

/** @param {string} name */
export const moduleUrls = (name) => ({
  script: siteUrl(`wasm/${name}.js`),
  wasm: siteUrl(`wasm/${name}_bg.wasm`),
});

/** Fetches a module's two files side by side. @param {string} name @returns {Promise<Module>} */
async function instantiate(name) {
  const { script, wasm } = moduleUrls(name);
  const [module, bytes] = await Promise.all([
    BUNDLED.imports[name]?.() ?? import(/* @vite-ignore */ /* webpackIgnore: true */ script),
    fetch(wasm),
  ]);
  await module.default({ module_or_path: bytes });
  return module;
}

/** @param {string} name @returns {Promise<Module>} */
export function loadModule(name) {
  const loading = modules.get(name) ?? instantiate(name);
  modules.set(name, loading);
  loading.catch(() => modules.delete(name));
  return loading;
}
