## Saving

save-damaged = 无法读取已保存的对局，已开始新游戏。
save-newer = 已保存的对局来自更新版本的 Minestone，已开始新游戏。
recovered = 无法读取已保存的对局，已改用本标签页保留的副本。
parted = 另一个标签页中这局的走法不同，因此现已分成两局，都可在历史记录中找到。
at-risk = 浏览器可能会删除你的对局：Safari 在七天未访问后就会这样做。要保留对局，请安装 Minestone 或将其添加到主屏幕，或者导出备份。

## The database

archive-blocked = 浏览器禁止了存储，无法保存历史记录。
archive-full = 浏览器存储空间已满。
archive-damaged = 部分历史记录已损坏，无法读取。
archive-newer = 历史记录由更新版本的 Minestone 写入，请刷新页面。
archive-busy = 历史记录没有响应，可能有别的标签页正在更新它。请关闭其他 Minestone 标签页后刷新。

## Unfinished games

unfinished-title = 未完成的对局
unfinished-abandoned = 已放弃（{ $count }）
unfinished-continue = 继续
unfinished-on-the-board = 正在棋盘上
unfinished-unreadable = 无法读取的对局
unfinished-delete = 删除这局
unfinished-show-more = 显示更多
unfinished-really-delete = 删除
unfinished-finished = 已结束的对局
not-here = 此浏览器中没有这局游戏。对局地址只在原设备上有效；要发给别人，请使用“分享”。
export-csv = 全部导出为 CSV
filter-result = 结果
filter-any = 全部
filter-from = 起始日期
filter-until = 截止日期
filter-no-match = 没有符合筛选条件的对局。
sitting-title = 本次：{ $games } 局 { $won } 胜
sitting-won = 胜
sitting-lost = 负
sitting-drawn = 和
sitting-played = 双人对局
