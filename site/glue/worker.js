// Runs one worker module: the first message says where it is, and each later one is a request.

/** @typedef {(request: Uint8Array, report: (progress: Uint8Array) => void) => Uint8Array} Handle */

/** @type {Promise<Handle> | undefined} */
let loading;

/** @param {{ script: string, wasm: string }} urls @returns {Promise<Handle>} */
async function load({ script, wasm }) {
  const [module, bytes] = await Promise.all([import(/* @vite-ignore */ script), fetch(wasm)]);
  await module.default({ module_or_path: bytes });
  return module.handle;
}

self.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (loading) {
      const handle = await loading;
      self.postMessage({ bytes: handle(data, (bytes) => self.postMessage({ bytes })), done: true });
    } else {
      await (loading = load(data));
    }
  } catch (error) {
    self.postMessage({ failed: String(error) });
  }
};
