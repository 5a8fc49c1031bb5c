storage-damaged = { $name } 已损坏，已原样保留。
storage-newer = { $name } 来自更新的版本，已原样保留。
storage-read-failed = 无法读取 { $name }：{ $cause }
storage-problems = { $first }{ $others ->
        [0] {""}
       *[other] 另有 { $others } 个文件有问题。
    }
storage-write-failed = 对局无法保存（{ $cause }）。你可以继续玩，问题解决后会自动恢复保存。
storage-full = 存储已满，对局无法保存。只要不关闭游戏，有了空间就会补存。
storage-gone = 这局游戏已不在存储中。
storage-overtaken = 那一局已在另一个窗口或另一台设备上继续。
storage-at-risk = 长时间不来，浏览器可能会清除你的记录。{ $apart ->
        [0] 把游戏安装为应用或导出记录，都能防止丢失。
       *[other] 安装为应用可以避免，但应用里起初没有记录：请先导出，再安装，然后在应用里合并该文件。
    }
storage-merging = 正在合并：{ $done } / { $total }。请不要关闭窗口。
storage-merge-full = 存储已满，合并中止。已合并 { $games } 局。
storage-merge-failed = 合并中止（{ $cause }）。已合并 { $games } 局。
storage-settings-taken = { $before }已采用的设置：{ $names }。
storage-settings-differ = { $before }以下设置保留了你的选择：{ $names }。
storage-take-settings = 改用文件中的设置
storage-list = { $first }、{ $next }
storage-merged = { $games ->
        [0] 文件中的对局这里都已经有了。
       *[other] 已合并 { $games } 局。
    }
storage-resumed = 已恢复保存，之前未保存的内容都已存好。
storage-deleted = 已删除 { $replays } 个录像，成绩都还在。
storage-delete-failed = 录像也无法删除。请在本设备上清出一些空间，之后会自动恢复保存。
storage-export-in-part = 导出的文件包含所有成绩，但缺少 { $count } 个无法读取的录像。
storage-sentences = { $first }{ $next }
storage-second-tries = 有 { $count } 局在两台设备上都已结束：以较早的结果为准，另一个保留为第二次尝试。
storage-went-on = 有 { $count } 局未完成的对局已更新为另一台设备上的进度。
storage-replays-restored = 已补回 { $count } 个缺少的录像。
storage-replays-left-out = 空间不足，有 { $count } 个录像未保存。有空间后再打开同样的文件即可补上。
storage-replays-failed = 有 { $count } 个录像无法保存（{ $cause }）。
storage-make-room = 清理空间
storage-export-first = 先留一份备份
storage-export-about = 一个文件包含你的所有成绩和录像，尚未保存的也在内。以后合并它，就能补回删除的录像。
storage-then-free = 再清出空间
storage-free-elsewhere = 如果本设备已满，请先清出一些空间，之后会自动恢复保存。
storage-would-go = 也可以删除下列 { $count } 个最早的录像（{ $from } 至 { $to }）。所有成绩都会保留，最佳对局和未完成对局的录像也会保留。
storage-delete = 删除这 { $count } 个录像
storage-cleared = 有 { $count } 个录像已不在存储中。设备存满时，浏览器可能会清除数据。你的成绩和设置正在重新保存。
