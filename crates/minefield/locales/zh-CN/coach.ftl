## Pieces of sentences

coach-join = { $first }{ $second }
odds-exact = 为 { $percent }%
odds-estimate = 约为 { $percent }%
odds-tiny = 不到 1%
odds-huge = 超过 99%

## The first step of a hint, with only the numbers lit

hint-lead-one =
    { $number ->
        [0] 看看这个空白格。
       *[other] 看看这个 { $number }。
    }
hint-lead-pair = 看看这两个数字，以及它们共有的未翻开格子。
hint-lead-group = 把这 { $numbers } 个数字放在一起看。
hint-lead-count =
    { $numbers ->
        [0] 看看还剩几颗雷。
        [1] 看看这个数字，再看看还剩几颗雷。
       *[other] 看看这些数字，再看看还剩几颗雷。
    }
hint-lead-wrong-flag = 有一面旗插错了。
hint-lead-guess = 没有能确定的格子，只能猜了。
hint-lead-tangled = 局面太复杂，无法完全算清，也没有找到能确定的格子。
hint-lead-start = 还没有翻开任何格子。

## One number

hint-wrong-flag = 这面旗插错了。
hint-zero = 空白格旁边没有雷，所以它周围的格子都安全。
hint-one-safe = 这个 { $number } 旁边已经有 { $number } 面旗，所以它周围的其他格子都安全。
hint-one-other-flags = 这个 { $number } 旁边另有 { $number } 面旗肯定没插错，它的雷已经够了。
hint-one-mine =
    这个 { $number } 旁边只有 { $number } 个未翻开的格子，所以{ $number ->
        [1] 那一格就是雷。
       *[other] 它们都是雷。
    }
hint-one-mine-flags =
    除去已插的旗，这个 { $number } 还差 { $need } 颗雷，而它旁边正好只剩 { $need } 格，所以{ $need ->
        [1] 那一格就是雷。
       *[other] 它们都是雷。
    }

## What players call a step

hint-pattern = 这就是 { $name } 定式。
hint-pattern-part = 这是 { $name } 定式的一部分。
hint-pattern-disguised = 这其实就是 { $name } 定式。
hint-corner = 这就是 { $name } 拐角。
hint-corner-disguised = 这其实就是 { $name } 拐角。
hint-wrong-flag-there = 所以那里的旗插错了。

## A group of numbers that has no proof by sums

hint-group-safe = 假设这一格是雷，顺着亮起的 { $numbers } 个数字推下去，总有一个数字的雷数对不上。所以这一格是安全的。
hint-group-mine = 假设这一格安全，顺着亮起的 { $numbers } 个数字推下去，总有一个数字的雷数对不上。所以这一格是雷。

## The count of mines

hint-count =
    { $doubted ->
        [0] 还剩
       *[other] 只算确定的旗，还剩
    } { $left } 颗雷。
hint-lit =
    { $numbers ->
        [1] 亮起的数字
       *[other] 亮起的这些数字
    }
hint-count-all-flagged = 所有的雷都已插上旗，而且肯定没插错，所以其他格子都安全。
hint-count-all-mines =
    { $left ->
        [1] 格子也只剩一个，所以它就是雷。
       *[other] 格子也正好只剩 { $left } 个，所以全都是雷。
    }
hint-count-used-up =
    { $left ->
        [1] 这颗雷一定
       *[other] 这些雷全都
    }在{ hint-lit }旁边，所以不挨着{ $numbers ->
        [1] 它
       *[other] 它们
    }的格子都安全。
hint-count-left-over = { hint-lit }旁边最多只有 { $most } 颗，余下的 { $rest } 颗正好填满其他格子，所以这一格是雷。
hint-count-safe-too-many = 如果这一格是雷，要满足{ hint-lit }，雷就不够用了。所以这一格是安全的。
hint-count-mine-too-many = 如果这一格安全，要满足{ hint-lit }，雷就不够用了。所以这一格是雷。
hint-count-safe-too-few = 如果这一格是雷，满足{ hint-lit }之后，就会有雷无处可放。所以这一格是安全的。
hint-count-mine-too-few = 如果这一格安全，满足{ hint-lit }之后，就会有雷无处可放。所以这一格是雷。
hint-count-safe = 如果这一格是雷，无论怎样满足{ hint-lit }，总数都对不上。所以这一格是安全的。
hint-count-mine = 如果这一格安全，无论怎样满足{ hint-lit }，总数都对不上。所以这一格是雷。

## A hard proof, step by step. `claim` is what the hint says of its cell.

walk-suppose =
    { $claim ->
        [mine] 假设这一格是安全的。
       *[safe] 假设这一格是雷。
    }
walk-mines = 那么这个 { $number } 剩下的位置刚好放下它的雷，框出的 { $cells } 格是雷。
walk-safe = 那么这个 { $number } 的雷已经够了，框出的 { $cells } 格是安全的。
walk-case = 现在分两种情况。先假设框出的格子是雷。
walk-other-case = 这种情况不成立。退回去，假设框出的格子是安全的。
walk-too-many = 可是这样一来，这个 { $number } 周围的雷就太多了。
walk-too-few = 可是这样一来，这个 { $number } 的雷就放不下了。
walk-so =
    { $claim ->
        [mine] 所以这一格是雷。
       *[safe] 所以这一格是安全的。
    }
walk-end =
    { $cases ->
        [0] 这不可能。
       *[other] 每种情况都不可能。
    }{ walk-so }
walk-exactly = 正好 { $count } 颗雷
walk-between = { $least } 到 { $most } 颗雷
walk-one-of = { $counts } 颗雷中的一种
walk-region = 亮起的 { $numbers } 个数字要求框出的格子里有 { $holds }。
walk-others = 其余的格子可以有 { $holds }。
walk-sum-too-many = 合起来至少要 { $sum } 颗，但只剩 { $left } 颗雷。{ walk-so }
walk-sum-too-few = 合起来最多放 { $sum } 颗，但还剩 { $left } 颗雷。{ walk-so }
walk-sum-never = 合起来怎么也凑不出剩下的 { $left } 颗。{ walk-so }

## Guesses

hint-start = 新棋盘的第一格总是安全的，从哪里开始都行。这一格就不错。
hint-guess = 这一格最值得一试，安全的概率{ $odds }。
hint-guess-win = 这一格最值得一试，安全的概率{ $odds }；按最佳走法，胜率{ $win }。
hint-guess-other = 可以试试这一格，安全的概率{ $odds }。
hint-none = 已经没有要做的了。

## After a loss

loss-mine =
    那一格肯定是雷：从亮起的{ $numbers ->
        [1] 数字
       *[other] 这些数字
    }就能推出来。
loss-mine-count =
    那一格肯定是雷：从{ $numbers ->
        [0] 剩余雷数
       *[other] 亮起的数字和剩余雷数
    }就能推出来。
loss-needless = 其实不必猜：当时有 { $cells } 个格子肯定是安全的。
loss-chord = 有 { $flags } 面旗插错了，双击因此踩到了雷。
loss-chord-forced = { loss-chord }不过当时只能猜，这一步安全的概率{ $odds }。
loss-forced = 运气不好：当时没有肯定安全的格子，只能猜。那一格安全的概率{ $odds }。
loss-forced-risky = 当时没有肯定安全的格子，只能猜。那一格安全的概率{ $odds }，而最安全的格子{ $best }。
loss-sealed = 运气不好：那是二选一，之后的任何一步都无法确定它。
loss-tangled = 局面太复杂，无法判断这次能否避免。那一格安全的概率{ $odds }。

## Review

verdict-logical = 推理正确
verdict-forced-guess = 被迫猜测
verdict-needless-guess = 多余的猜测
verdict-blunder = 明显踩雷
verdict-unknown = 无法评判

review-first = 第一格没有风险。
review-logical =
    { $cells ->
        [1] 这一格
       *[other] 这 { $cells } 格都
    }肯定是安全的。
review-forced = 当时没有肯定安全的格子。这一步安全的概率{ $odds }。
review-tangled = 局面太复杂，无法评判。这一步安全的概率{ $odds }。
review-fair-tangled = 局面太复杂，无法评判，公平模式按对你有利的情况处理。
review-fair = 当时没有肯定安全的格子，公平模式保证了这一步安全。
review-sealed = 这是二选一，之后的任何一步都无法确定它。
review-fair-sealed = 这个二选一之后也无法确定，所以公平模式保证了它安全。
review-needless = 这一步安全的概率{ $odds }，而当时另有 { $cells } 个格子肯定安全。
review-blunder = 这一格肯定是雷。
review-blunder-chord = 有旗插错了，这次双击必定踩雷。
review-agrees = 教练也会这样选。
review-best = 教练所选的格子，安全的概率{ $odds }。
review-win = 按最佳走法，胜率{ $win }。

review-empty = 还没有翻开任何格子。
review-flawless = 全部 { $logical } 步都推理正确，没有冒任何风险。
review-counts = 推理正确 { $logical } 步，被迫猜测 { $forced } 次，多余的猜测 { $needless } 次，明显踩雷 { $blunders } 次。
review-unjudged = 另有 { $moves } 步太复杂，无法评判。
review-no-risk = 公平模式消除了风险。
review-survival = 全部猜中的概率{ $odds }。

## Skills

skills-kind =
    { $kind ->
        [single] 单个数字
        [plain] { $name }
        [disguised] { $name } 的变形
        [pair] 其他两数组合
        [group] 多个数字
        [count] 数雷
       *[guess] 猜测
    }
skills-took =
    { $kind ->
        [single] 这一步只需看一个数字。
        [plain] 这一步用到 { $name } 定式。
        [disguised] 这一步用到 { $name } 的变形。
        [pair] 这一步要同时看两个数字。
        [group] 这一步要同时看多个数字。
        [count] 这一步要数剩余的雷。
       *[guess] 之前插的旗是猜的。
    }
skills-too-few = 再完成 { $more } 局，就能看出是什么拖慢了你。
skills-even = 没有哪一类推理明显拖慢你或让你输局。
skills-slows = “{ $kind }”让你每局多花 { $seconds } 秒。
skills-loses = “{ $kind }”上的失误让你在 { $games } 局中输了 { $losses } 局。
skills-assisted = { $games } 局有辅助或未完成的对局
skills-counted-too = 其中包括 { skills-assisted }，加上 --unaided 即可排除。
skills-left-out = 已排除 { skills-assisted }。
