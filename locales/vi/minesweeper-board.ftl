### Model-written.

## General

board = Bàn dò mìn
mines-left = Số mìn còn lại: { $count }
seconds = Thời gian: { $seconds } giây
tap-mode = Chế độ cắm cờ
dig = Mở ô
flag = Cắm cờ
off-board = x phải là số nguyên từ 0 đến { $last_x }, và y từ 0 đến { $last_y }.
beginner = Sơ cấp
intermediate = Trung cấp
expert = Cao cấp
easy = Dễ
normal = Trung bình
hard = Khó
cell = Hàng { $row }, cột { $column }: { $state }
sentence = { $cell }.
closed = chưa mở
question = dấu hỏi
flagged = đã cắm cờ
empty = trống
mine = mìn
hit = quả mìn đã nổ
wrong-flag = cờ cắm sai
per-cent-between = { $field } phải từ { $least } đến { $most } phần trăm.
layout-shape = layout phải gồm các hàng * và . nối bằng /, mỗi cạnh từ 1 đến { $most } ô, có ít nhất một mìn và một ô an toàn.
