## When a game cannot run

wasm = This game needs WebAssembly, which this browser lacks or has turned off.
canvas = This game needs the HTML canvas, which this browser lacks or has turned off.
load = The game could not be loaded. Check your connection, then reload the page.
