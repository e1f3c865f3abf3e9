/** `watch.rs` puts this at the head of `reload.js`. */
declare const BUILD: { id: string; styles: [compiled: string, current: string][] };
