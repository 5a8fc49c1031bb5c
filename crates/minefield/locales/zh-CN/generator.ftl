## Dealing

error-no-guess = 没有找到从这个起始格出发、只靠推理就能扫完的 { $grid }、{ $mines } 颗雷的棋盘。请改用公平模式，或减少雷数。
