## When a game cannot run

wasm = Trò chơi cần WebAssembly, nhưng trình duyệt này không có hoặc đã tắt.
canvas = Trò chơi cần HTML canvas, nhưng trình duyệt này không có hoặc đã tắt.
load = Không tải được trò chơi. Hãy kiểm tra kết nối rồi tải lại trang.
stopped = Đã có lỗi hoặc hết bộ nhớ. Ván của bạn vẫn còn: hãy tải lại trang để chơi tiếp.
recovered = Đã có lỗi hoặc hết bộ nhớ. Trò chơi đã được mở lại ở chỗ lưu gần nhất.
close = Đóng
