### Model-written.

## General

board = 扫雷棋盘
mines-left = 剩余雷数：{ $count }
seconds = 用时：{ $seconds } 秒
tap-mode = 插旗模式
dig = 翻开
flag = 插旗
off-board = x 必须是 0 到 { $last_x } 之间的整数，y 必须是 0 到 { $last_y } 之间的整数。
beginner = 初级
intermediate = 中级
expert = 高级
easy = 简单
normal = 普通
hard = 困难
cell = 第 { $row } 行，第 { $column } 列：{ $state }
sentence = { $cell }。
closed = 未翻开
question = 问号
flagged = 已插旗
empty = 空白
mine = 地雷
hit = 踩中的地雷
wrong-flag = 插错的旗
per-cent-between = { $field } 必须在 { $least }% 到 { $most }% 之间。
layout-shape = layout 必须是用 / 连接的若干行 * 和 .，每边 1 到 { $most } 格，且至少有一颗雷和一个安全格。
