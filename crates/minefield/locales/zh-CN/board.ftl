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

## 形状

error-unknown-shape = “{ $text }”不是一种形状。可用的形状有 { $shapes }。
error-grid-syntax = “{ $text }”不是棋盘大小。请写成 WxH，例如 30x16 或 hex-9x10。
error-cannot-wrap = { $name } 棋盘的边缘不能相连。
error-wrap-columns = 这种形状的环绕棋盘应有 { $least } 到 { $most } 列，而不是 { $side } 列。
error-wrap-rows = 这种形状的环绕棋盘应有 { $least } 到 { $most } 行，而不是 { $side } 行。
error-id-sides = 这个大小的棋盘边缘不能相连。最接近的可用大小是 { $grid }。
error-no-preset = 形状 { $shape } 没有 { $preset } 这个大小。请写成 WxH/MINES，例如 12x12/20。
error-holes = 空洞与棋盘不符，或者剩下的格子不到两个。
error-tiling = 铺法“{ $name }”需要一个独有的小写字母名称、完整的几行轮廓，且每格最多有 { $most } 个相邻格。
error-only-squares = { $format } 文件只能保存普通的方格棋盘。这个棋盘请用游戏 ID 或 .msgame。
