## Text: game IDs and positions

error-at-line = 第 { $line } 行：{ $cause }
error-empty = 内容为空，没有棋盘。
error-several = 这里有 { $count } 个棋盘，但只能有一个。
error-too-large = 内容太大，上限为 { $mebibytes } MiB。
error-text-unknown = “{ $text }”既不是对局编号（形如 9x9:7,8,u4c0001020040122010000），也不是局面（首行形如 9x9x10）。
error-position-header = “{ $text }”不属于任何局面。每个局面应以 宽x高x雷数（如 9x9x10）开头，行数与高度一致。
error-position-rows = 这个局面应有 { $needed } 行，实际有 { $found } 行。
error-position-columns = 这一行应有 { $needed } 个格子，实际有 { $found } 个。
error-position-symbol = “{ $text }”不是有效的格子。已翻开的写 0 到 8，未翻开的写 H 或 ?，旗写 F。
