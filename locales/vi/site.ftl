## The language itself

language-name = Tiếng Việt
language-tag = vi
language-short = VI

## The installed app

app-description = Dò mìn và Cờ caro

## Embedding a game

embed-automatic = Mặc định
embed-cell-size = Cỡ ô (điểm ảnh)
embed-cols = Số cột
embed-copied = Đã sao chép.
embed-copy = Sao chép mã
embed-description = Chọn tùy chọn, chơi thử, rồi sao chép hai dòng mã.
embed-game = Trò chơi
embed-heading = Đưa trò chơi lên trang của bạn
embed-hosting = Đoạn mã này tải trò chơi từ trang này. Để tự lưu trữ, hãy tải lên thư mục do “minestone export” tạo ra rồi đổi địa chỉ.
embed-lang-page = Theo trang
embed-level = Cấp độ của máy
embed-no-guess = Bàn không cần đoán
embed-opponent = Đối thủ
embed-options = Tùy chọn
embed-preset = Độ khó
embed-rows = Số hàng
embed-rule = Luật
embed-seed = Số khởi tạo
embed-selected = Đã chọn, hãy tự sao chép.
embed-start = Lần nhấn đầu
embed-theme = Giao diện
embed-title = Nhúng trò chơi · Minestone
embed-win-length = Số quân để thắng
embed-win-rule = Để thắng
rule-caro = Chặn hai đầu
rule-caro-exact = Chặn 2 đầu, đúng 5
rule-freestyle = Tự do
rule-renju = Renju
rule-standard = Tiêu chuẩn
start-opening = Mở một vùng
start-safe = Chỉ an toàn
theme-classic = Cổ điển
theme-flat = Phẳng
win-rule-clear = Mở ô an toàn
win-rule-flags = Cắm đủ cả cờ
preset-easy = Dễ
preset-normal = Trung bình
preset-hard = Khó
embed-opening = Khai cuộc
opening-free = Tự do
opening-swap2 = Swap2
embed-broken = Các tùy chọn này không tạo được ván chơi. Hãy sửa để lấy đoạn mã.

## Pages

gomoku-description = Xếp năm quân liên tiếp, đấu với bạn hoặc với máy. Luật tự do, renju hoặc chặn hai đầu.
gomoku-name = Cờ caro
gomoku-title = Cờ caro · Minestone
home-description = Miễn phí, không tài khoản, không quảng cáo. Mở một lần là chơi được cả khi không có mạng.
home-heading = Hai trò chơi kinh điển, mở là chơi
home-licence = Mã nguồn mở, giấy phép MIT hoặc Apache-2.0
home-title = Minestone: Dò mìn và Cờ caro
minesweeper-description = Mở hết các ô an toàn. Có bàn không cần đoán và gợi ý kèm giải thích.
minesweeper-name = Dò mìn
minesweeper-title = Dò mìn · Minestone
missing-description = Không có trang nào ở địa chỉ này. Trò chơi thì vẫn còn đây.
missing-heading = Ô này trống
missing-title = Không tìm thấy trang · Minestone
nav-dark = Giao diện tối
nav-games = Trò chơi
nav-home = Trang chủ Minestone
nav-language = Ngôn ngữ
noscript = Trò chơi cần JavaScript. Hãy bật JavaScript rồi tải lại trang.
opponent-computer = Chơi với máy
opponent-human = Hai người chơi
preset-beginner = Sơ cấp
preset-expert = Cao cấp
preset-intermediate = Trung cấp
room-description = Bạn được mời chơi một ván. Mở link để vào bàn.
room-name = Chơi với bạn
room-title = Chơi với bạn · Minestone
nav-live = Quay lại ván với bạn
nav-play = Chơi
nav-puzzles = Thế cờ
nav-analysis = Phân tích
nav-history = Lịch sử
home-now = Chơi ngay
about-rules = Luật chơi
minesweeper-continue = Chơi tiếp Dò mìn
gomoku-continue = Chơi tiếp Cờ caro
minesweeper-today = Bàn mìn hôm nay
gomoku-today = Thế cờ hôm nay
minesweeper-rules = Hãy mở mọi ô không có mìn. Con số cho biết có bao nhiêu mìn trong tám ô xung quanh, và lần nhấp đầu luôn an toàn. Cắm cờ bằng nút phải hoặc nhấn giữ.
gomoku-rules = Hai bên lần lượt đi quân; ai có năm quân liền nhau theo hàng ngang, dọc hoặc chéo trước thì thắng. Theo luật renju, Đen không được tạo đôi ba, đôi bốn hay sáu quân. Theo luật caro, hàng năm bị chặn hai đầu không thắng.
minesweeper-daily-heading = Dò mìn hằng ngày
minesweeper-daily-title = Dò mìn hằng ngày · Minestone
minesweeper-daily-description = Mỗi ngày một bàn chung cho mọi người, chỉ cần suy luận là giải được. Càng cuối tuần càng khó.
minesweeper-analysis-heading = Phân tích Dò mìn
minesweeper-analysis-title = Phân tích Dò mìn · Minestone
minesweeper-analysis-description = Dựng một thế bất kỳ để xem xác suất có mìn của từng ô, xem máy chơi, hoặc xem lại một ván.
minesweeper-history-heading = Lịch sử Dò mìn
minesweeper-history-title = Lịch sử Dò mìn · Minestone
minesweeper-history-description = Các ván, kỷ lục và tiến bộ của bạn. Dữ liệu chỉ nằm trong trình duyệt này.
gomoku-daily-heading = Thế cờ caro hằng ngày
gomoku-daily-title = Thế cờ caro hằng ngày · Minestone
gomoku-daily-description = Mỗi ngày một thế thắng chung cho mọi người. Càng cuối tuần càng khó.
gomoku-puzzles-heading = Thế cờ caro
gomoku-puzzles-title = Thế cờ caro · Minestone
gomoku-puzzles-description = Tìm đường thắng chắc, với năm mức khó. Nước nào thắng cũng được chấp nhận.
gomoku-analysis-heading = Phân tích Cờ caro
gomoku-analysis-title = Phân tích Cờ caro · Minestone
gomoku-analysis-description = Thử mọi thế cờ cùng máy, hoặc xem lại từng nước của một ván. Tất cả chạy trên thiết bị của bạn.
gomoku-history-heading = Lịch sử Cờ caro
gomoku-history-title = Lịch sử Cờ caro · Minestone
gomoku-history-description = Các ván đã xong và còn dở của bạn. Dữ liệu chỉ nằm trong trình duyệt này.
opponent-human-link = ./gomoku/?opponent=human&rule=caro
