## Dealing

error-no-guess = 没有找到从这个起始格出发、只靠推理就能扫完的 { $grid }、{ $mines } 颗雷的棋盘。请改用公平模式，或减少雷数。
error-no-grade = 没有找到从这个起始格出发、难度为“{ $grade }”的 { $grid }、{ $mines } 颗雷的棋盘。可以试试最接近的“{ $nearest }”。

## Grades

error-unknown-grade = “{ $text }”不是难度。难度有 any、easy、medium、hard 和 fiendish。
grade-any = 不限
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-fiendish = 烧脑
grade-hardest = 最难的一步：{ $numbers ->
        [1] 每次只看一个数字
       *[other] 同时看 { $numbers } 个数字
    }
grade-hardest-count = 最难的一步：数剩余的雷
