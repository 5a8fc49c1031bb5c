skills-title = 技能
skills-about = 哪些定式让你费时或输局
skills-reading = 正在分析你的对局…{ $games ->
        [0] {""}
       *[other] 还剩 { $games } 局。
    }
skills-source = { $games ->
        [0] 只统计独立完成的对局。
       *[other] 根据你独立完成的 { $games } 局对局。
    }点选下面任一类推理即可练习。
skills-unclaimed = 有 { $games } 局导入的对局没有计入。如需计入，请在“{ records-title }”里选择“{ records-imported }”，并打开“{ import-claim }”。
skills-figures = 每局 { $often } 次 · 通常 { $time } · 失误 { $mistakes } 次
skills-unmet = 你的对局中还没出现过
skills-quicker = 最近快了 { $percent }%
skills-slower = 最近慢了 { $percent }%
skills-steady = 最近很稳定
practice-title = 练习
practice-about = 两分钟的小局面训练
practice-start = 开始练习
practice-this = 练习这一步
practice-this-short = 练习
practice-score = 答对 { $right }/{ $asked }
practice-ask = { $source ->
        [own] 来自你的对局。
        [stand-in] 你的那个局面放不进小棋盘，这是一道同类的题。
       *[fresh] {""}
    }翻开一个肯定安全的格子，或给肯定是雷的格子插旗。
practice-right = 答对了。{ $step }
practice-elsewhere = 答对了，不过你对局里的那一步在这里。{ $proof }
practice-guess = 这一步是猜的。请看这里。{ $proof }
practice-miss = 不是这一步。{ $proof }
practice-next = 下一题
round-title = 本轮结束
round-right = 答对
round-right-tip = 全部题目中，你答得确实正确的题数。
round-usual = 通常用时
round-usual-tip = 你答对的题中，有一半比这更快。
round-first = 这是你的第一轮，下一轮会和它比较。
round-against = 上一轮你答对了 { $right }/{ $asked }。
round-as-quick = 这一轮速度相当。
round-quicker = 这一轮每题快了 { $gap }。
round-slower = 这一轮每题慢了 { $gap }。
round-again = 再来一轮
practice-drawn = {""}
