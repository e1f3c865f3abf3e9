### Model-written.

## General

try-again = Thử lại
analyse = Phân tích
play-from-here = Chơi từ đây
back-to-review = Về phần xem lại
back-to-puzzle = Về thế cờ

## Editor

editor-set-up = Xếp quân
editor-clear = Xóa hết
editor-how = Đặt quân theo thứ tự tùy ý. Chọn lại một quân để bỏ nó đi.
editor-erase = Tẩy
editor-done = Xong
editor-count = { $black }: { $black_stones }, { $white }: { $white_stones }.
editor-uneven = { $black } cần có số quân bằng { $white }, hoặc hơn một quân.
editor-unreachable = Ván cờ lẽ ra đã kết thúc trước đó. Hãy bỏ hàng thắng hoặc hình cờ bị cấm.

## Analysis

analysis-engine = Máy tính
analysis-thinking = Đang suy nghĩ…
analysis-depth = Độ sâu { $depth }
analysis-deeper = Tính sâu hơn
analysis-stop = Dừng
analysis-best-lines = Các biến tốt nhất và điểm kỳ vọng của { $side }; hòa tính một nửa
analysis-best-move = Nước tốt nhất là { $point }.
analysis-wins-in = Thắng sau { $moves }
analysis-loses-in = Thua sau { $moves }
analysis-short-win = T{ $moves }
analysis-short-loss = B{ $moves }
analysis-move-list = Nhập hoặc dán các nước đi
analysis-load = Nạp
analysis-not-a-point = Nước { $number } ({ $word }) không phải một điểm từ a1 đến { $corner }.
analysis-occupied = Nước { $number } ({ $word }) đi vào điểm đã có quân.
analysis-after-the-end = Nước { $number } ({ $word }) đi sau khi ván đã kết thúc.

chances-draw = Hòa { $percent }%
chances-all = { $black } thắng { $black_percent }%, hòa { $draw_percent }%, { $white } thắng { $white_percent }%
chances-draw-likely = Nhiều khả năng sẽ hòa.
chances-dead = Không bên nào còn chỗ để thắng.

## Puzzles

puzzles-task = { $side } đi và thắng trong { $moves } nước
puzzles-find = Hãy tìm nước thắng chắc. Năm quân liên tiếp trở lên là thắng.
puzzles-good = Nước hay. { $side } đáp { $point }. Giờ hãy thắng trong { $moves } nước.
puzzles-detour = Vẫn thắng, nhưng lâu hơn. { $side } đáp { $point }. Giờ hãy thắng trong { $moves } nước.
puzzles-thinking = Đang suy nghĩ…
puzzles-not-it = Chưa đúng
puzzles-loses = { $side } đáp { $point } và thắng.
puzzles-escapes = { $side } đáp { $point }, và không còn thấy đường thắng chắc.
puzzles-solved = Đã giải xong!
puzzles-solved-alone = Ngay lần đầu, không cần trợ giúp.
puzzles-solved-again = Lần này không cần trợ giúp.
puzzles-solved-with-help = Lần sau hãy thử giải mà không cần trợ giúp.
puzzles-solution = Lời giải
puzzles-hint-stones = Nước thắng phối hợp với các quân được tô sáng.
puzzles-hint-point = Hãy đi { $point }.
puzzles-next-puzzle = Thế tiếp theo
puzzles-start-over = Làm lại từ đầu
puzzles-difficulty = Độ khó
puzzles-beginner = Nhập môn
puzzles-easy = Dễ
puzzles-medium = Trung bình
puzzles-hard = Khó
puzzles-expert = Rất khó
puzzles-tally = Đã giải { $solved }/{ $count }
puzzles-puzzles = Thế cờ
puzzles-puzzle = Thế { $number }
puzzles-puzzle-alone = Thế { $number }, đã giải
puzzles-puzzle-with-help = Thế { $number }, đã giải có trợ giúp
puzzles-not-kept = Bộ nhớ trình duyệt bị chặn hoặc đã đầy nên tiến độ sẽ không được lưu.
puzzles-damaged = Không đọc được một phần tiến độ đã lưu.
puzzles-newer = Tiến độ được lưu bởi phiên bản mới hơn nên được giữ nguyên; các thế giải bây giờ sẽ không được lưu.

## Review

review-chart = Điểm kỳ vọng qua từng nước
review-reviewing = Đang xem xét ván cờ…
review-key-moments = Các nước then chốt
review-no-moments = Không thấy nước thua hay cơ hội thắng nào bị bỏ lỡ.
review-show-better = Xem nước tốt hơn
review-show-win = Xem cách thắng
review-continue = Tiếp tục
review-back-to-game = Về ván đấu
review-start = Đầu ván
review-move = Nước { $number }: { $side } đi { $point }
review-other-line = Biến: { $side } đi { $point }
review-instead = Biến này khác ván đấu từ nước { $number }.
review-lost-game = Nước này làm thua ván cờ.
review-worst-move = Đây là sai lầm quyết định.
review-mistake = Một nước sai.
review-better = Đi { $point } thì tốt hơn.
review-missed-five = { $side } lẽ ra thắng ngay nếu đi { $point }.
review-missed-win = { $side } bỏ lỡ đường thắng chắc trong { $moves } nước, bắt đầu ở { $point }.
review-result = { $result }.
review-losing-move = Nước thua
review-sure-win = { $side } có đường thắng chắc trong { $moves } nước, bắt đầu ở { $point }. Chưa biết nước đã đi có thắng hay không.
review-sure-win-in = Có đường thắng chắc trong { $moves } nước
review-decisive-mistake = Sai lầm quyết định
review-missed-win-in = Lỡ thắng trong { $moves } nước

## Score

score-even = Thế cờ cân bằng.
score-slightly-ahead = { $side } hơi có lợi ({ $percent }% số điểm).
score-ahead = { $side } đang có lợi ({ $percent }% số điểm).
score-far-ahead = { $side } đang thắng thế ({ $percent }% số điểm).
score-wins-next = { $side } chỉ cần một nước nữa là thắng.
score-forces-win = { $side } chắc chắn thắng trong { $moves } nước.
puzzles-daily = Thế cờ hằng ngày
puzzles-more-puzzles = Thế cờ khác
puzzles-unknown = Liên kết này không ứng với thế cờ nào, nên đây là một thế khác.
