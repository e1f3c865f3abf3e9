### Model-written.

## General

view = Chế độ xem
analyse = Phân tích
watch = Xem máy chơi
brush = Nội dung đặt vào ô khi bấm
closed = Ô chưa mở
flag = Cờ
size = Kích thước
paste-or-copy = Dán hoặc chép
mines = Số mìn
apply = Áp dụng
clear = Xóa bàn
copy = Sao chép
position = Thế cờ
text-form = Dòng đầu là số cột x số hàng / số mìn, sau đó mỗi hàng một dòng: 0 đến 8 cho ô đã mở, dấu chấm cho ô chưa mở, F cho cờ.
how-to-edit = Chọn một số rồi bấm vào ô để bày thế cờ, hoặc dán một thế cờ. Trên bàn cũng dùng được các phím 0 đến 8, F và Delete.
legend = Các số nhỏ là xác suất có mìn, tính theo phần trăm. Dấu tích là an toàn, tam giác là mìn.
best-is-safe = Nước tốt nhất là ô ở { $place }, ô này an toàn.
only-mines = Mọi ô chưa mở đều là mìn.
enter-number = Bây giờ hãy điền số hiện ra ở { $place }.
bad-number = Không thể xảy ra: không cách đặt mìn nào thỏa mãn số trong viền nét đứt ở { $place } cùng các số quanh nó.
too-few-mines = Không thể xảy ra: các số cần ít nhất { $least } quả mìn, nhưng bàn chỉ có { $mines }. Hãy sửa ở mục Kích thước.
too-many-mines = Không thể xảy ra: bàn có { $mines } quả mìn, nhưng các số chỉ chừa chỗ cho { $most }. Hãy sửa ở mục Kích thước.
wrong-count = Không thể xảy ra: không cách đặt đúng { $mines } quả mìn nào thỏa mãn các số.
at-line = Dòng { $line }: { $cause }
bad-header = Thế cờ phải bắt đầu bằng kích thước, ví dụ 30x16/99.
bad-size = { $field } phải có dạng 30x16/99.
needs-count = Thế cờ cần số mìn chứ không phải mật độ.
row-length = Hàng này có { $cells } ô, nhưng bàn có { $columns } cột.
bad-character = “{ $character }” ở cột { $column } không phải là 0 đến 8, dấu chấm hay F.
missing-rows = Thế cờ chỉ có { $found } trong số { $rows } hàng.
extra-rows = Còn nội dung thừa sau hàng cuối.
play = Chạy
pause = Tạm dừng
step = Từng bước
speed = Tốc độ
slow = Chậm
normal = Vừa
fast = Nhanh
board = Bàn
how-to-watch = Bấm Chạy, hoặc xem từng bước. Máy chỉ thấy những gì bạn thấy.
solver-won = Máy đã dò hết mìn.
solver-lost = Máy buộc phải đoán và đã trúng mìn.
tally = Số lần đoán trong ván: { $guesses }. Thắng { $won } trên { $games } ván.
open-replay = Mở tệp ghi lại ván
