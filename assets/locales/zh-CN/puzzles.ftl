journey = 旅程
journey-about = 小巧的谜题，每一步都要想一想
journey-next = 下一题：{ $title } · { $stars }
journey-done = 全部解开 · { $stars }
journey-play = 开始“{ $title }”
journey-continue = 继续“{ $title }”
journey-sent = 继续来自链接的谜题
journey-finale = 第 { $number } 章到此结束，{ $all } 颗星得到了 { $earned } 颗。
journey-chapter = { $number }. { $title }
journey-endless-about = 每次都是新的谜题。选一个级别：1 级最轻松，5 级有些步骤要看五条以上的线索。
puzzle = 谜题
puzzle-daily = 谜题 · { $date }
puzzle-endless = 无尽
puzzle-level = { $level ->
    [0] 没有级别
   *[other] 第 { $level } 级
    }
puzzle-place = { $chapter }–{ $place }
puzzle-stars = { $count } 颗星
puzzle-mines = { $count } 颗雷
puzzle-rule = 只翻开线索能证明安全的格子。失误和提示都会扣星。
puzzle-silent = 圆点是不显示数字的安全格。
puzzle-slip = 还不能确定。雷也可能这样分布：所有线索都满足，而你点的格子是雷。
puzzle-slip-mine = 那一格肯定是雷。
puzzle-got-it = 明白了
puzzle-skip = 跳过
puzzle-next = 下一题
puzzle-making = 正在出题…
puzzle-solved = 解开了！
puzzle-copy = 复制谜题代码
puzzle-cost = { $all ->
    [0] 没有失误，也没有用提示。
   *[other] 失误 { $slips } 次，提示 { $hints } 次。
    }
puzzle-share =
    扫雷：{ $title }（{ puzzle-level }）
    { $emoji }
spoken-silent = 安全，不显示数字
spoken-line = 第 { $number } 条线，{ $cells } 格中有 { $mines } 颗雷
spoken-region = 色块 { $number }，{ $cells } 格中有 { $mines } 颗雷
puzzle-not-downloaded = 每日谜题下载失败。请检查网络后重试。
