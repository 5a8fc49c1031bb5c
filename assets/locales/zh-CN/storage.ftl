storage-damaged = { $name } 已损坏，已原样保留。
storage-newer = { $name } 来自更新的版本，已原样保留。
storage-read-failed = 无法读取 { $name }：{ $cause }
storage-problems = { $first }{ $others ->
        [0] {""}
       *[other] 另有 { $others } 个文件有问题。
    }
storage-write-failed = 对局无法保存（{ $cause }）。你可以继续玩，问题解决后会自动恢复保存。
storage-full = 浏览器存储已满，对局无法保存。你可以继续玩，或到“纪录”中导出。
storage-made-room = 浏览器存储不足，已删除最早的录像。所有成绩和最佳对局都还在。
storage-gone = 这局游戏已不在存储中。
storage-overtaken = 那一局已在另一个窗口或另一台设备上继续。
storage-at-risk = 长时间不来，浏览器可能会清除你的记录。把游戏安装为应用或导出记录，都能防止丢失。
storage-merging = 正在合并：{ $done } / { $total }。请不要关闭窗口。
storage-merged-in-part = 已合并 { $games } 局。空间不足，有 { $replays } 个录像未保存。
storage-merge-full = 浏览器存储已满，合并中止。已合并 { $games } 局。
storage-merge-failed = 合并中止（{ $cause }）。已合并 { $games } 局。
storage-settings-taken = { $before }已采用的设置：{ $names }。
storage-settings-differ = { $before }以下设置保留了你的选择：{ $names }。
storage-take-settings = 改用文件中的设置
storage-list = { $first }、{ $next }
storage-merged = { $games ->
        [0] 文件中的对局这里都已经有了。
       *[other] 已合并 { $games } 局。
    }
