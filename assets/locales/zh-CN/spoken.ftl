## What only a screen reader says

spoken-board = 棋盘。用方向键移动，其他按键见帮助。
spoken-cells = 格子
spoken-coach = 教练
spoken-list = { $first }；{ $next }
spoken-opened = 翻开了 { $cells } 格。{ $place }
spoken-no-number = 没有未完成的数字。
spoken-around = { $place }。周围：{ $cells }。
spoken-neighbour = { $way ->
        [0] 左上
        [1] 上
        [2] 右上
        [3] 左
        [5] 右
        [6] 左下
        [7] 下
       *[8] 右下
    }，{ $shows }
spoken-lit = 标出的格子：{ $cells }。
spoken-number = 第 { $row } 行第 { $column } 列的 { $shows }
spoken-more = 另有 { $count } 个
spoken-unmarked = 标出的格子
spoken-place = 第 { $row } 行第 { $column } 列
spoken-is-safe = { $place }是安全的。
spoken-is-mine = { $place }是雷。
spoken-safe = 安全的
spoken-mine = 雷
spoken-hit = 踩中的雷
spoken-wrong-flag = 插错的旗
spoken-certain = { $shows }，已确定：{ $what }
spoken-odds = { $shows }，有雷的概率{ $odds }
spoken-counted-down = { $number }，还差 { $left }
