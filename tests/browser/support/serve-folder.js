// Serves a built site until stopped: node tests/browser/support/serve-folder.js DIR
import { startFileHost } from "./servers.js";

console.log((await startFileHost(process.argv[2])).url);
