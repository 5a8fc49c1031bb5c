## Text: game IDs and positions

error-at-line = 第 { $line } 行：{ $cause }
error-empty = 内容为空，没有棋盘。
error-several = 这里有 { $count } 个棋盘，但只能有一个。
error-too-large = 内容太大，上限为 { $mebibytes } MiB。
error-text-unknown = “{ $text }”既不是对局编号（形如 9x9:7,8,u4c0001020040122010000），也不是局面（首行形如 9x9x10）。
error-position-header = “{ $text }”不属于任何局面。每个局面应以 宽x高x雷数（如 9x9x10）开头，行数与高度一致。
error-position-rows = 这个局面应有 { $needed } 行，实际有 { $found } 行。
error-position-columns = 这一行应有 { $needed } 个格子，实际有 { $found } 个。
error-position-symbol = “{ $text }”不是有效的格子。已翻开的写 0 到 8，未翻开的写 H、M 或 ?，旗写 F。
error-position-missing = 这里没有局面。局面的首行形如 9x9x10。

## Files

error-ending = “{ $name }”不是棋盘或录像文件。支持的扩展名：{ $endings }
error-write-ending = 要写入的文件须使用以下扩展名之一：{ $endings }
error-bytes-unknown = 这既不是文本，也不是任何已知格式的完整棋盘或录像。
error-no-layout = 局面只记录玩家看到的内容，而此操作需要知道雷的位置。
error-not-replay = 这只是棋盘，没有操作记录，不是录像。
error-not-begun = 这一局还没有翻开任何格子，没有可回放的内容。
error-record-damaged = 这份存档已损坏。
error-record-newer = 这份存档来自更新的版本，请升级后再打开。
error-file-damaged = 无法按 { $format } 格式读取。{ $cause }
error-truncated = 文件不完整。
error-trailing = 最后一颗雷之后还有多余的内容。
error-mine-count = 应有 { $stated } 颗雷，实际有 { $found } 颗。
error-cell-pixels = 格子的边长为 0 像素。
error-too-many-moves = 操作超过了 { $most } 步。
error-evf-version = 文件版本为 { $version }，目前最高支持 { $newest }。
error-evf-event = 含有未知类型（{ $kind }）的事件。
error-replay-content = 文件已损坏，或是其他格式。
error-replay-version = 这份录像来自未知的程序版本。
error-replay-field = 缺少带数字的“{ $name }:”一行。
error-replay-event = “{ $text }”不是有效的事件，应形如 1.25 lc 3 2 (40 24)。
error-id-seed = 这是 Simon Tatham 扫雷的随机种子，不含雷的位置。请先在那里点开一格，再复制它的游戏 ID。
error-board-link = 棋盘链接“{ $text }”已损坏或不完整：雷与尺寸对不上。
caution-other-rules = 这局用了这里没有的规则，所以回放可能和实际不同。
error-position-link = 局面链接“{ $text }”已损坏或不完整：格子与尺寸对不上。
error-daily-link = 每日挑战的链接只含日期。请在游戏中打开，再复制它的对局编号。
error-id-grid = “{ $text }”是 Simon Tatham 扫雷的其他网格，这里只能读取普通方格。
error-events-cut = 事件在文件所写的用时或结果之前就中断了，文件不完整。
error-no-such-file = 没有这个文件或文件夹。
error-denied = 没有权限。
error-is-folder = 这是文件夹，而这里需要文件。
error-system = 系统报告：{ $text }

## What a format cannot hold

left-out-game = 操作记录，以及模式、辅助、结果、用时、日期和玩家
left-out-mode = 模式
left-out-start = 开局规则
left-out-grade = 难度
left-out-assistance = 这局有辅助
left-out-result = 结果
left-out-time = 用时
left-out-date = 日期
left-out-player = 完整的玩家名
left-out-pencil = 铅笔标记
left-out-question-marks = 问号
