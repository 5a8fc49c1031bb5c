### Only the `minefield` command says these, so the library leaves them out.

## play

play-menu =
    扫雷
    1. 开始 { $size }
    2. 退出
    也可以输入尺寸（如 expert 或 12x12/20）或对局编号。
play-choice = 菜单里没有“{ $text }”。输入 1 开始，输入 2 退出。
play-help =
    翻开所有不是雷的格子。数字表示它周围有几颗雷。
    输入“行 列”翻开，“f 行 列”插旗，“? 行 列”标问号，“u 行 列”取消标记。
    数字的旗插够后，“c 行 列”翻开它周围的格子。h 提示，q 退出。
play-left = 剩余雷数：{ $mines }
play-unknown = “{ $text }”不是有效的操作。请输入行和列（如 2 1），或输入 help 查看帮助。
play-outside = 超出了棋盘。行是 1 到 { $rows }，列是 1 到 { $columns }。
play-open = { $cell } 已经翻开了，换一格吧。
play-flagged = { $cell } 插着旗，请先用 u { $cell } 取消。
play-no-chord = { $cell } 周围没有可以翻开的格子。双击需要数字旁的旗数正好相等，并且还有格子没翻开。
play-fair-instead = 没有找到只靠推理就能完成的 { $size } 棋盘。本局改用公平模式：被迫猜测时一定安全。
play-grade-instead = 没有找到这个大小的“{ $grade }”棋盘，本局难度改为“{ $nearest }”。
play-lit = 亮起的格子：{ $cells }。
play-end = 用时 { $seconds } 秒。对局编号：{ $id }
play-won = 你赢了！
play-lost = 你输了。

## hint and review

hint-line-safe = 翻开 { $cell }。
hint-line-mine = 在 { $cell } 插旗。
hint-line-guess = 试试 { $cell }。
hint-line-because = 亮起的数字：{ $cells }。
review-line-best = 教练的选择：{ $cell }。
review-line-pause = 第 { $number } 步之前停顿了 { $seconds } 秒。

## stats

stats-board = { $size }  3BV { $bbbv }  空 { $openings }  岛 { $islands }  ZiNi { $zini }
stats-player = 玩家        { $name }
stats-game =
    棋盘        { $board }
    结果        { $result }{ $assisted ->
        [yes] （有辅助）
       *[no] {""}
    }
    用时        { $seconds } 秒
    已完成 3BV  { $solved }
    3BV/s       { $speed }
    点击        { $clicks }（左键 { $left }，右键 { $right }，双击 { $chord }）
    效率        { $efficiency }
stats-won = 胜利
stats-lost = 失败
stats-unfinished = 未完成

## Input

input-file = { $name }：{ $words }
input-standard = 标准输入：{ $words }
input-position = 第 { $number } 个局面：{ $words }
input-none = 这个文件夹里没有此命令能读取的内容。

## analyze

analyze-exact = 有雷的概率是精确值。
analyze-estimated = 有雷的概率是估计值（~）：可能的布局太多，无法数清。
analyze-summary = { $quality }已证明安全的格子：{ $safe } 个。

## autoplay

autoplay-won = { $games } 局中胜 { $wins } 局：{ $rate }%（95% 置信区间 { $low }% 到 { $high }%）

## convert

convert-pick = 这里有 { $count } 个棋盘，但只需要一个。请用 --pick 选择，从 1 到 { $count }。
convert-same-file = 这就是输入文件，覆盖它会丢失其余内容。请给新文件另起一个名字。
convert-left-out = 此格式无法保存：{ $what }。
convert-first-unused = 源文件已有起始格，未使用 --first。

## grade

grade-line = { $grade }  双数字步骤 { $pairs }  深层步骤 { $deep }
grade-needs-no-guess = --grade 只能与 --mode no-guess 一起使用
grade-needs-a-guess = 需要猜
skills-line = { $kind }：{ $moves } 步，通常用时 { $seconds } 秒，失误 { $mistakes } 次

## 形状

shape-twice = 这个棋盘已经写明了形状，请去掉 --shape 和 --wrap。
play-wraps = 边缘相连：最后一行与第一行相邻，最后一列与第一列也相邻。
play-hex = 每格与同一行的两格、上一行的两格和下一行的两格相邻。
play-triangle = /1\ 尖朝上，\1/ 尖朝下。每格与十二格相邻，共边或共角都算。
play-unprintable = { $name } 棋盘无法用文字显示。请在游戏中打开。
describe-board = { $size }：{ $cells } 格，每格有 { $least } 到 { $most } 个相邻格。从 { $first } 开始。
describe-puzzle =
    { $level ->
        [0] 没有级别
       *[other] 第 { $level } 级
    }的谜题。格子：{ $cells }。雷：{ $mines }。线和色块：{ $regions }。各轮的宽度：{ $widths }。
puzzle-bad-date = “{ $text }”不是 1970 年以后的日期，日期的写法是 2027-01-31。
