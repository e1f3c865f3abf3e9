## When a game cannot run

wasm = Trò chơi cần WebAssembly, nhưng trình duyệt này không có hoặc đã tắt.
canvas = Trò chơi cần HTML canvas, nhưng trình duyệt này không có hoặc đã tắt.
load = Không tải được trò chơi. Hãy kiểm tra kết nối rồi tải lại trang.
