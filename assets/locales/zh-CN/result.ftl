over-won = 你赢了！
over-lost = 这局输了
over-computer-won = 电脑赢了
over-computer-lost = 运气不佳
over-progress = { $time }，翻开了 { $percent }%
over-best = { $named ->
        [0] 个人最佳，快了 { $gap }
       *[other] “{ $rules }”的最佳成绩，快了 { $gap }
    }
over-first-best = { $named ->
        [0] 首次赢下这个大小
       *[other] 在“{ $rules }”中首次获胜
    }
over-level = { $named ->
        [0] 追平了个人最佳
       *[other] 追平了“{ $rules }”的最佳成绩
    }
over-off-best = 比{ $named ->
        [0] {""}
       *[other] “{ $rules }”的
    }最佳慢 { $gap }，在 { $wins } 场胜局中排{ $ending ->
       *[other] 第 { $rank }
    }
over-beaten = 比目标 { $time }快了 { $gap }
over-tied = 与目标 { $time }打平
over-unbeaten = 比目标 { $time }慢了 { $gap }
over-assisted = 用了辅助，不计入纪录
over-again = 再来一局
over-same-board = 重玩此局
over-same-board-short = 重玩
over-review = 复盘
over-figures = 详情
figure-bbbv = 3BV
figure-bbbv-tip = 棋盘的工作量：不插旗时扫完所需的最少点击数。失败时，前一个数是你已完成的部分。
figure-speed = 3BV/s
figure-speed-tip = 你的速度：每秒完成的 3BV。
figure-clicks = 点击数
figure-clicks-tip = 所有的翻开、标记和双击，包括无效点击。
figure-efficiency = 效率
figure-efficiency-tip = 每次点击完成的 3BV。善用双击可以超过 100%。
figure-zini = ZiNi
figure-zini-tip = 使用插旗和双击时，扫完此局大约所需的最少点击数。
figure-wasted = 废点击
figure-wasted-tip = 没有改变任何东西的点击。
figure-path = 轨迹
figure-path-tip = 指针移动的距离，以格为单位。
figure-estimate = 预估
figure-estimate-tip = 按这个速度扫完整个棋盘所需的时间。
over-other-size = 换个大小
figure-time = 用时
figures-how = { $mouse ->
        [0] 轻点一项数据，查看它的含义。
       *[other] 指向一项数据，查看它的含义。
    }
figure-wasted-kinds = 翻开 { $left } 次，标记 { $right } 次，双击 { $chord } 次。
over-milestones = { $count ->
       *[other] 新的里程碑
    }：{ $names }
next-try = 试试{ $name }
next-size = 连续三局都赢得很快。来个更大的棋盘？
next-grade = 连续三局都赢得很快。来点更难的推理？
next-puzzle = 旅程：{ $title }
next-lesson = 这类步骤已经让你输了三局。“{ $title }”一分钟就能学会。
next-learn = 去上这一课
