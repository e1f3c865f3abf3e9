### Model-written.

## General

view = 视图
analyse = 分析
watch = 看电脑扫雷
brush = 点击格子时放入的内容
closed = 未翻开的格子
flag = 旗子
size = 尺寸
paste-or-copy = 粘贴或复制
mines = 雷数
apply = 应用
clear = 清空棋盘
copy = 复制
position = 局面
text-form = 第一行写“列数x行数/雷数”，之后每行对应棋盘的一行：0 到 8 表示已翻开，点表示未翻开，F 表示旗子。
how-to-edit = 选一个数字再点击格子来摆出局面，也可以直接粘贴。在棋盘上还可以按 0 到 8、F 和 Delete。
legend = 小数字是有雷的概率（百分比）。打勾表示安全，三角表示有雷。
best-is-safe = 最佳走法是{ $place }，那里是安全的。
only-mines = 所有未翻开的格子都是雷。
enter-number = 现在请填入{ $place }显示的数字。
bad-number = 局面不成立：{ $place }虚线框里的数字与周围的数字无法同时满足。
too-few-mines = 局面不成立：这些数字至少需要 { $least } 颗雷，但棋盘只有 { $mines } 颗。可在“尺寸”中修改。
too-many-mines = 局面不成立：棋盘有 { $mines } 颗雷，但这些数字最多只容得下 { $most } 颗。可在“尺寸”中修改。
wrong-count = 局面不成立：恰好 { $mines } 颗雷无法满足这些数字。
at-line = 第 { $line } 行：{ $cause }
bad-header = 局面须以尺寸开头，例如 30x16/99。
bad-size = { $field } 的格式应为 30x16/99。
needs-count = 局面需要雷数，而不是密度。
row-length = 这一行有 { $cells } 格，但棋盘有 { $columns } 列。
bad-character = 第 { $column } 列的“{ $character }”不是 0 到 8、点或 F。
missing-rows = 局面应有 { $rows } 行，但只有 { $found } 行。
extra-rows = 最后一行之后还有多余的内容。
play = 播放
pause = 暂停
step = 单步
speed = 速度
slow = 慢速
normal = 中速
fast = 快速
board = 棋盘
how-to-watch = 点“播放”，或一步一步地看。电脑看到的和你一样多。
solver-won = 电脑扫清了棋盘。
solver-lost = 电脑不得不猜，结果踩到了雷。
tally = 本局猜测 { $guesses } 次。共 { $games } 局，胜 { $won } 局。
open-replay = 打开录像文件
