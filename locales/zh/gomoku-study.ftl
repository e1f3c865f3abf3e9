### Model-written.

## General

try-again = 重试
analyse = 分析
play-from-here = 从这里接着下
back-to-review = 返回复盘
back-to-puzzle = 返回习题

## Editor

editor-set-up = 摆棋
editor-clear = 清空
editor-how = 可按任意顺序摆放棋子，再点一次即可拿掉。
editor-erase = 擦除
editor-done = 完成
editor-count = { $black } { $black_stones } 子，{ $white } { $white_stones } 子。
editor-uneven = { $black }的棋子须与{ $white }一样多，或多一枚。
editor-unreachable = 对局在此之前就已结束，请去掉获胜连线或禁手棋形。

## Analysis

analysis-engine = 引擎
analysis-thinking = 思考中…
analysis-depth = 深度 { $depth }
analysis-deeper = 继续深算
analysis-stop = 停止
analysis-best-lines = 最佳变化及{ $side }的预期得分率（和棋计一半）
analysis-best-move = 最佳着法是 { $point }。
analysis-wins-in = { $moves } 手胜
analysis-loses-in = { $moves } 手负
analysis-short-win = 胜{ $moves }
analysis-short-loss = 负{ $moves }
analysis-move-list = 输入或粘贴着法
analysis-load = 载入
analysis-not-a-point = 第 { $number } 手（{ $word }）不是 a1 到 { $corner } 之间的点。
analysis-occupied = 第 { $number } 手（{ $word }）落在已有棋子的点上。
analysis-after-the-end = 第 { $number } 手（{ $word }）出现在对局结束之后。

chances-draw = 和棋 { $percent }%
chances-all = { $black }胜 { $black_percent }%，和棋 { $draw_percent }%，{ $white }胜 { $white_percent }%
chances-draw-likely = 很可能和棋。
chances-dead = 双方都已没有获胜的空间。

## Puzzles

puzzles-task = { $side }先行，{ $moves } 手胜
puzzles-find = 找出必胜的一手。连成五子或更多即获胜。
puzzles-good = 好棋。{ $side }应在 { $point }，还需 { $moves } 手取胜。
puzzles-detour = 这样也能赢，只是更慢。{ $side }应在 { $point }，还需 { $moves } 手取胜。
puzzles-thinking = 思考中…
puzzles-not-it = 这手不对
puzzles-loses = { $side }应在 { $point } 并获胜。
puzzles-escapes = { $side }应在 { $point } 后，就找不到必胜的下法了。
puzzles-solved = 解对了！
puzzles-solved-alone = 一次成功，没有用提示。
puzzles-solved-again = 这次没有借助提示。
puzzles-solved-with-help = 以后可以再试试独立解出。
puzzles-solution = 答案
puzzles-hint-stones = 制胜的一手与高亮的棋子有关。
puzzles-hint-point = 下在 { $point }。
puzzles-next-puzzle = 下一题
puzzles-start-over = 从头再来
puzzles-difficulty = 难度
puzzles-beginner = 入门
puzzles-easy = 简单
puzzles-medium = 普通
puzzles-hard = 困难
puzzles-expert = 大师
puzzles-tally = 已解 { $solved } / { $count } 题
puzzles-puzzles = 习题
puzzles-puzzle = 第 { $number } 题
puzzles-puzzle-alone = 第 { $number } 题，已解出
puzzles-puzzle-with-help = 第 { $number } 题，借助提示解出
puzzles-not-kept = 浏览器存储被禁止或已满，解题进度不会被保存。
puzzles-damaged = 部分已保存的解题进度无法读取。
puzzles-newer = 解题进度由更新的版本保存，将保持原样；现在解出的题不会被保存。

## Review

review-chart = 每一手的预期得分率
review-reviewing = 正在复盘…
review-key-moments = 关键着法
review-no-moments = 没有发现败着，也没有错过的必胜。
review-show-better = 查看更好的下法
review-show-win = 查看胜法
review-continue = 继续
review-back-to-game = 返回实战
review-start = 开局
review-move = 第 { $number } 手：{ $side }下在 { $point }
review-other-line = 变化：{ $side }下在 { $point }
review-instead = 这个变化从第 { $number } 手起与实战不同。
review-lost-game = 这一手导致输棋。
review-worst-move = 这一手是关键失误。
review-mistake = 这是一步失误。
review-better = 下在 { $point } 更好。
review-missed-five = { $side }本可以下在 { $point } 立即获胜。
review-missed-win = { $side }错过了从 { $point } 开始的 { $moves } 手必胜。
review-result = { $result }。
review-losing-move = 败着
review-sure-win = { $side }此时从 { $point } 起有 { $moves } 步必胜。实战这一手是否同样能赢，尚不确定。
review-sure-win-in = 有 { $moves } 步必胜
review-decisive-mistake = 关键失误
review-missed-win-in = 错过 { $moves } 手胜

## Score

score-even = 局面均势。
score-slightly-ahead = { $side }稍占优势（预期得分 { $percent }%）。
score-ahead = { $side }占优（预期得分 { $percent }%）。
score-far-ahead = { $side }大优（预期得分 { $percent }%）。
score-wins-next = { $side }再下一手即可获胜。
score-forces-win = { $side }可在 { $moves } 手内必胜。
puzzles-daily = 每日一题
puzzles-more-puzzles = 更多习题
puzzles-unknown = 链接中的习题不存在，已为你打开另一题。
