## Hints that use a line or a region

hint-lead-region =
    看看亮起的{ $kind ->
        [line] 这条线。
       *[region] 色块。
    }
hint-lead-clues =
    把亮起的线索放在一起看{ $total ->
        [0] 。
       *[other] ，再看看还剩几颗雷。
    }
hint-region =
    亮起的{ $kind ->
        [line] 这条线
       *[region] 色块
    }{ $claim ->
        [safe] 里的雷已经找齐，所以其余的格子都安全。
       *[mine] 还差 { $need } 颗雷，剩下的格子刚好够放，所以都是雷。
    }
hint-clues =
    { $claim ->
        [safe] 如果这一格是雷，亮起的线索就无法同时满足。所以这一格是安全的。
       *[mine] 如果这一格安全，亮起的线索就无法同时满足。所以这一格是雷。
    }

## Refusals

error-puzzle-syntax = “{ $text }”里没有谜题。谜题代码以 pz1 开头。
error-puzzle-damaged = 这段谜题代码已损坏或不完整，请重新获取完整的代码。
error-puzzle-newer = 这道谜题来自更新的版本。
error-puzzle-large = 谜题最多有 { $cells } 格、{ $side } 列或行、{ $lines } 条线和 { $colours } 种颜色。
error-puzzle-unsolvable = 这道谜题不靠猜解不出来。
error-puzzle-solved = 这道谜题还没开始就已经解完了。
error-puzzle-tangled = 这道谜题太复杂，无法检查。
error-puzzle-level = 没有第 { $level } 级，级别是 1 到 5。
error-puzzle-regions = 这个棋盘放不下这么多条线，或者颜色超过了 { $colours } 种。五边形和环绕的棋盘没有线。
error-puzzle-small = 第 { $level } 级的谜题需要 { $least } 到 { $most } 格。
error-puzzle-none = 在这个棋盘上没有找到第 { $level } 级的谜题。请试试更大的棋盘、更少的线和颜色，或者更低的级别。
error-is-puzzle = 这是一道谜题。它可以在游戏里打开，也可以用“minefield describe”列出。
