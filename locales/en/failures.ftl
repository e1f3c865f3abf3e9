## When a game cannot run

wasm = This game needs WebAssembly, which this browser lacks or has turned off.
canvas = This game needs the HTML canvas, which this browser lacks or has turned off.
load = The game could not be loaded. Check your connection, then reload the page.
stopped = Something went wrong, or memory ran out. Your game is kept: reload the page to go on.
recovered = Something went wrong, or memory ran out. The game was started again where it was last saved.
close = Close
