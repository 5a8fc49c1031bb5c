daily = 每日挑战
daily-dated = 每日挑战 · { $date }
daily-waiting = { $days ->
        [0] 每天一局棋、一道题，人人相同
       *[other] 赢下棋盘或解开谜题，保持连胜
    }
daily-begun = 已开始
daily-unplayed = 未完成
daily-won = 已通关，用时 { $time }
daily-won-late = 已补完，用时 { $time }
daily-lost = 首次尝试失败
daily-assisted = 使用了辅助
daily-one-try = 只有不用辅助的首次尝试才计入连胜
daily-waits = 每日挑战还在菜单里等你。
daily-streak = 连胜 { $days } 天
daily-calendar = 日历
daily-earlier = 上个月
daily-later = 下个月
daily-legend-won = 当天通关
daily-legend-late = 补完
daily-legend-lost = 失败或有辅助
daily-about = 当天开始、第一次就赢下棋盘，或者解开谜题，这一天就算数。补完过去的日子可以打勾，但不计入连胜。每天零点更新。
daily-not-yet = 按本设备的时间，{ $date }的每日挑战还没有开始。
daily-bad-date = “{ $text }”不是每日挑战的日期，应写成 2027-01-31 这样。
over-streak = 已连胜 { $days } 天{ $to_go ->
        [0] ，{ daily-weeks }
       *[other] ，再过 { $to_go } 天就满 { $weeks } 周。
    }
over-late = 那一天已经过去，不计入连胜天数
share-daily = 扫雷每日挑战，{ $date }：{ $result }
share-daily-won = 用时 { $time }通关。{ $days ->
        [0] {""}
       *[other] 已连胜 { $days } 天。
    }你能更快吗？
share-daily-assisted = 我用了辅助，你呢？
share-daily-lost = 我没过关，你能吗？
daily-hours-left = 还剩 { $count } 小时
daily-minutes-left = { $count ->
        [0] 最后一分钟
       *[other] 还剩 { $count } 分钟
    }
over-on-time = 已计入它所属的那一天
daily-puzzle = 今日谜题
daily-date-opens = 点日期打开
daily-solved = 谜题已解开
daily-solved-late = 谜题是后来解开的
daily-done = 今天已算数，零点更新
daily-puzzle-can-count = 解开谜题，今天仍然算数
daily-board = 棋盘
daily-board-about = 计时，只算第一次
daily-puzzle-about = 纯推理，不计时
daily-try-the-puzzle = 解开每日谜题，仍然可以保住连胜
daily-weeks = 整整 { $weeks } 周！
daily-week-waits = 今天赢下，就又满一周
