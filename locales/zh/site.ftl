## The language itself

language-name = 简体中文
language-tag = zh-Hans
language-short = 中

## The installed app

app-description = 扫雷与五子棋

## Embedding a game

embed-automatic = 默认
embed-cell-size = 格子大小（像素）
embed-cols = 列数
embed-copied = 已复制。
embed-copy = 复制代码
embed-description = 选好设置，试玩一下，再复制两行代码。
embed-game = 游戏
embed-heading = 把游戏放到你的网站上
embed-hosting = 这段代码从本站加载游戏。如需自行托管，请上传“minestone export”生成的文件夹，并修改其中的地址。
embed-lang-page = 跟随网页
embed-level = 电脑等级
embed-no-guess = 无猜模式
embed-opponent = 对手
embed-options = 设置
embed-preset = 难度
embed-rows = 行数
embed-rule = 规则
embed-seed = 随机种子
embed-selected = 已选中，请手动复制。
embed-start = 第一次点击
embed-theme = 主题
embed-title = 嵌入游戏 · Minestone
embed-win-length = 连子数
embed-win-rule = 获胜条件
rule-caro = 两端被堵不赢
rule-caro-exact = 被堵、长连都不赢
rule-freestyle = 无禁手
rule-renju = 连珠（有禁手）
rule-standard = 长连不赢
start-opening = 翻开一片
start-safe = 只保证安全
theme-classic = 经典
theme-flat = 扁平
win-rule-clear = 翻开安全格
win-rule-flags = 还要标出雷
preset-easy = 简单
preset-normal = 普通
preset-hard = 困难
embed-opening = 开局规则
opening-free = 自由开局
opening-swap2 = Swap2
embed-broken = 这些选项无法构成一局游戏，请修改后再获取代码。

## Pages

gomoku-description = 先连成五子者胜，可与好友或电脑对弈。支持无禁手、连珠和越南规则。
gomoku-name = 五子棋
gomoku-title = 五子棋 · Minestone
home-description = 免费，无需注册，没有广告。访问一次后，离线也能玩。
home-heading = 两款经典游戏，打开就能玩
home-licence = 开源，MIT 或 Apache-2.0 许可
home-title = Minestone：扫雷与五子棋
minesweeper-description = 翻开所有安全的格子。有无猜模式，还有会讲解的提示。
minesweeper-name = 扫雷
minesweeper-title = 扫雷 · Minestone
missing-description = 这个地址没有页面，不过游戏都还在。
missing-heading = 这一格是空的
missing-title = 找不到页面 · Minestone
nav-dark = 深色模式
nav-games = 游戏
nav-home = Minestone 首页
nav-language = 语言
noscript = 游戏需要 JavaScript。请启用后刷新本页。
opponent-computer = 人机对战
opponent-human = 双人对战
preset-beginner = 初级
preset-expert = 高级
preset-intermediate = 中级
room-description = 有人邀请你来一局。打开链接即可入座。
room-name = 好友对战
room-title = 好友对战 · Minestone
nav-live = 回到与好友的对局
nav-play = 开始
nav-puzzles = 习题
nav-analysis = 分析
nav-history = 历史记录
home-now = 现在就玩
about-rules = 规则
minesweeper-continue = 继续扫雷
gomoku-continue = 继续五子棋
minesweeper-today = 今日扫雷
gomoku-today = 今日一题
minesweeper-rules = 翻开所有不是雷的格子。数字表示周围八格中有几颗雷，第一次点击总是安全的。用右键或长按给雷插旗。
gomoku-rules = 双方轮流落子，先在横、竖或斜向连成五子者胜。连珠规则中黑棋不得下三三、四四或长连；越南规则中两端被堵的五连不算赢。
minesweeper-daily-heading = 每日扫雷
minesweeper-daily-title = 每日扫雷 · Minestone
minesweeper-daily-description = 每天一局，人人相同，只靠推理即可完成。一周之内逐日变难。
minesweeper-analysis-heading = 扫雷分析
minesweeper-analysis-title = 扫雷分析 · Minestone
minesweeper-analysis-description = 摆出任意局面，查看每格是雷的概率；也可以看电脑扫雷，或回看录像。
minesweeper-history-heading = 扫雷历史记录
minesweeper-history-title = 扫雷历史记录 · Minestone
minesweeper-history-description = 你的对局、最佳成绩和进步。数据只保存在此浏览器中。
gomoku-daily-heading = 五子棋每日一题
gomoku-daily-title = 五子棋每日一题 · Minestone
gomoku-daily-description = 每天一道必胜题，人人相同。一周之内逐日变难。
gomoku-puzzles-heading = 五子棋习题
gomoku-puzzles-title = 五子棋习题 · Minestone
gomoku-puzzles-description = 找出必胜的下法，共五个难度。凡是能赢的着法都算对。
gomoku-analysis-heading = 五子棋分析
gomoku-analysis-title = 五子棋分析 · Minestone
gomoku-analysis-description = 用引擎研究任意局面，或逐步复盘。全部在你的设备上运行。
gomoku-history-heading = 五子棋历史记录
gomoku-history-title = 五子棋历史记录 · Minestone
gomoku-history-description = 你已结束和未下完的对局。数据只保存在此浏览器中。
opponent-human-link = ./gomoku/?opponent=human
