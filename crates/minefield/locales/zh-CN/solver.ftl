## Positions that no layout fits

error-impossible-near = 这个局面不可能出现：格子 { $cell } 附近的数字无法同时满足。
error-impossible-total = 这个局面不可能出现：符合这些数字的布局，总雷数都不是 { $mines }。
