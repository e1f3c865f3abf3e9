## When a game cannot run

wasm = 本游戏需要 WebAssembly，但当前浏览器不支持或已将其关闭。
canvas = 本游戏需要 HTML canvas（画布），但当前浏览器不支持或已将其关闭。
load = 游戏加载失败，请检查网络后刷新页面。
stopped = 出了问题，或内存不足。对局已保留，请刷新页面继续。
recovered = 出了问题，或内存不足。已从上次保存处恢复。
close = 关闭
