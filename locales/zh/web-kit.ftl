### Model-written.

## General

two-sentences = { $first }{ $second }
close = 关闭
cancel = 取消
new-game = 新游戏
play-again = 再来一局
more = 更多
settings = 设置
how-to-play = 玩法说明
history = 历史记录
hint = 提示
share = 分享
copy-link = 复制链接
copied = 已复制。
not-copied = 无法复制，请选中文字后手动复制。
columns = 列数
rows = 行数
zoom-in = 放大
zoom-out = 缩小
play-a-friend = 好友对战
whole-number-between = { $field } 必须是 { $least } 到 { $most } 之间的整数。
one-of = { $field } 必须是以下之一：{ $choices }。
storage-blocked = 浏览器禁止了存储，当前对局和设置不会被保存。
storage-full = 浏览器存储空间已满，当前对局和设置未能保存。
file-too-large = 文件超过了 { $megabytes } MB 的上限。
file-unreadable = 浏览器无法读取该文件。
worker-failed = 该功能加载失败，请检查网络后重试。
friend-needs-server = 好友对战需要 Minestone 服务器，但当前没有服务器响应。你仍可在本机游玩。
friend-bad-settings = 当前设置不能用于好友对战，请选择较小或标准的棋盘。
friend-busy = 服务器暂时无法创建更多房间，请稍后再试。
previous-game = 回到上一局
your-data = 导出或导入数据
preferences-newer = 你的设置来自较新版本的 Minestone，因此这项选择未被保存。
last-analysis = 返回上次的分析
open = 打开
friend-too-many = 你所在的网络未结束的房间太多。请结束或关闭一些，或请服务器管理员提高上限。
friend-no-board = 没有找到适合公平竞速的棋盘，请换一个雷数。
friend-not-from-here = 此服务器只允许从它自己的页面创建房间。
analysis = 分析
review = 复盘
sound = 音效
