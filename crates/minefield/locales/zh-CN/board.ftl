## Sizes, cells and game IDs

error-grid = 棋盘的宽和高都应在 2 到 255 格之间，不能是 { $width } × { $height }。
error-mines = { $grid } 的棋盘可放 1 到 { $most } 颗雷，不能是 { $mines } 颗。
error-size-syntax = “{ $text }”不是有效的尺寸。请写成 宽x高/雷数（如 30x16/99），或 { $presets } 之一。
error-cell-syntax = “{ $text }”不是有效的坐标。请写成 X,Y，两者都在 0 到 254 之间。
error-off-board = 格子 { $cell } 不在 { $grid } 的棋盘上。
error-first-is-mine = 起始格 { $cell } 是雷。
error-id-syntax = “{ $text }”不是对局编号。编号形如 9x9:7,8,u4c0001020040122010000。
error-id-digit = 对局编号中出现了“{ $text }”，此处应为 0 到 f 的数字。
error-id-length = { $grid } 的对局编号末尾应有 { $needed } 位数字，而这个有 { $found } 位。
