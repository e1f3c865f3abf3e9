### Model-written.

## General

two-sentences = { $first } { $second }
close = Đóng
cancel = Hủy
new-game = Ván mới
play-again = Ván khác
more = Thêm
settings = Cài đặt
how-to-play = Cách chơi
history = Lịch sử
hint = Gợi ý
share = Chia sẻ
copy-link = Sao chép link
copied = Đã sao chép.
not-copied = Không sao chép được. Hãy chọn đoạn chữ rồi tự sao chép.
columns = Số cột
rows = Số hàng
zoom-in = Phóng to
zoom-out = Thu nhỏ
play-a-friend = Chơi với bạn
whole-number-between = { $field } phải là số nguyên từ { $least } đến { $most }.
one-of = { $field } phải là một trong: { $choices }.
storage-blocked = Trình duyệt chặn bộ nhớ nên ván chơi và cài đặt sẽ không được lưu.
storage-full = Bộ nhớ trình duyệt đã đầy nên không lưu được ván chơi và cài đặt.
file-too-large = Tệp vượt quá giới hạn { $megabytes } MB.
file-unreadable = Trình duyệt không đọc được tệp.
worker-failed = Không tải được phần này của trò chơi. Hãy kiểm tra kết nối rồi thử lại.
friend-needs-server = Chơi với bạn cần máy chủ Minestone, nhưng hiện không có máy chủ nào trả lời. Bạn vẫn có thể chơi trên thiết bị này.
friend-bad-settings = Không thể chơi với bạn bằng cài đặt này. Hãy chọn bàn nhỏ hơn hoặc bàn tiêu chuẩn.
friend-busy = Máy chủ hiện không thể mở thêm phòng. Hãy thử lại sau.
previous-game = Về ván trước
your-data = Xuất hoặc nhập dữ liệu
preferences-newer = Cài đặt của bạn thuộc phiên bản Minestone mới hơn nên lựa chọn này không được lưu.
last-analysis = Về phân tích trước
open = Mở
friend-too-many = Mạng của bạn có quá nhiều phòng chưa kết thúc. Hãy chơi xong hoặc đóng bớt, hoặc nhờ người chạy máy chủ nâng giới hạn.
friend-no-board = Không tìm được bàn cho cuộc đua công bằng. Hãy chọn số mìn khác.
friend-not-from-here = Máy chủ này chỉ mở phòng từ trang của chính nó.
analysis = Phân tích
review = Xem lại ván
sound = Âm thanh
