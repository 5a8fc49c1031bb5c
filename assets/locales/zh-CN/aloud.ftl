## What a screen reader says in place of the coach's message of the same name

aloud-hint-lead-one = 请看{ $lit }。
aloud-hint-lead-pair = 请看两个数字和它们共有的格子：{ $lit }。
aloud-hint-lead-group = 请把 { $numbers } 个数字放在一起看：{ $lit }。
aloud-hint-lead-count =
    { $numbers ->
        [0] 请看还剩几颗雷。
       *[other] 请看还剩几颗雷，再看{ $lit }。
    }
aloud-hint-wrong-flag = { $place }的旗插错了。
aloud-hint-zero = { spoken-is-safe }因为它挨着一个空白格。
aloud-hint-one-safe = { spoken-is-safe }因为{ $lit } 周围的雷已经找齐。
aloud-hint-one-other-flags = { aloud-hint-one-safe }
aloud-hint-one-mine = { spoken-is-mine }因为{ $lit } 周围的格子刚好够放它的雷。
aloud-hint-one-mine-flags = { aloud-hint-one-mine }
aloud-hint-group-safe = { spoken-is-safe }否则这 { $numbers } 个数字中总有一个的雷数对不上：{ $lit }。
aloud-hint-group-mine = { spoken-is-mine }否则这 { $numbers } 个数字中总有一个的雷数对不上：{ $lit }。
aloud-hint-count-all-flagged = { hint-count-all-flagged }{ spoken-is-safe }
aloud-hint-count-all-mines = { hint-count-all-mines }{ spoken-is-mine }
aloud-hint-count-used-up = { spoken-is-safe }因为剩下的雷全都在{ $lit } 旁边。
aloud-hint-count-left-over = { spoken-is-mine }因为{ $lit } 旁边最多只有 { $most } 颗，余下的正好填满其他格子。
aloud-hint-count-safe-too-many = { spoken-is-safe }否则要满足{ $lit }，雷就不够用了。
aloud-hint-count-safe-too-few = { spoken-is-safe }否则满足{ $lit } 之后，就会有雷无处可放。
aloud-hint-count-safe = { spoken-is-safe }否则无论怎样满足{ $lit }，总数都对不上。
aloud-hint-count-mine-too-many = { spoken-is-mine }否则要满足{ $lit }，雷就不够用了。
aloud-hint-count-mine-too-few = { spoken-is-mine }否则满足{ $lit } 之后，就会有雷无处可放。
aloud-hint-count-mine = { spoken-is-mine }否则无论怎样满足{ $lit }，总数都对不上。
aloud-hint-start = 新棋盘的第一格总是安全的。{ $place }就不错。
aloud-hint-guess = { $place }最值得一试，安全的概率{ $odds }。
aloud-hint-guess-win = { aloud-hint-guess }按最佳走法，胜率{ $win }。
aloud-hint-guess-other = 可以试试{ $place }，安全的概率{ $odds }。
aloud-walk-suppose =
    { $claim ->
        [mine] 假设{ $place }是安全的。
       *[safe] 假设{ $place }是雷。
    }
aloud-walk-mines = 那么{ $lit } 剩下的位置刚好放下它的雷：{ $place }。
aloud-walk-safe = 那么{ $lit } 的雷已经够了，{ $place }是安全的。
aloud-walk-case = 现在分两种情况。先假设{ $place }是雷。
aloud-walk-other-case = 这种情况不成立。退回去，假设{ $place }是安全的。
aloud-walk-too-many = 可是这样一来，{ $lit } 周围的雷就太多了。
aloud-walk-too-few = 可是这样一来，{ $lit } 的雷就放不下了。
aloud-walk-so =
    { $claim ->
        [mine] 所以{ $place }是雷。
       *[safe] 所以{ $place }是安全的。
    }
aloud-walk-end =
    { $cases ->
        [0] 这不可能。
       *[other] 每种情况都不可能。
    }{ aloud-walk-so }
aloud-walk-region = { $lit } 旁边的格子里有 { $holds }。
aloud-walk-sum-too-many = 合起来至少要 { $sum } 颗，但只剩 { $left } 颗雷。{ aloud-walk-so }
aloud-walk-sum-too-few = 合起来最多放 { $sum } 颗，但还剩 { $left } 颗雷。{ aloud-walk-so }
aloud-walk-sum-never = 合起来怎么也凑不出剩下的 { $left } 颗。{ aloud-walk-so }
aloud-loss-mine = 那一格肯定是雷：从{ $lit } 就能推出来。
aloud-loss-mine-count =
    { $numbers ->
        [0] 那一格肯定是雷：从剩余雷数就能推出来。
       *[other] 那一格肯定是雷：从剩余雷数和{ $lit } 就能推出来。
    }
aloud-loss-needless = 其实不必猜：{ $place }肯定是安全的。
aloud-coach-area = 第 { $top } 到 { $bottom } 行、第 { $left_column } 到 { $right_column } 列之间有能确定的格子。
