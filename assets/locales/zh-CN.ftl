app-title = 扫雷
back = 返回
daily = 每日挑战
daily-dated = 每日挑战 · { $date }
daily-waiting = { $days ->
        [0] 每天一局，只有一次机会
       *[other] 赢下今天，保持连胜
    }
daily-begun = 已开始，等你继续
daily-unplayed = 未完成
daily-won = 已通关，用时 { $time }
daily-won-late = 已补完，用时 { $time }
daily-lost = 首次尝试失败
daily-assisted = 使用了辅助
daily-one-try = 只有不用辅助的首次尝试才计入连胜
daily-waits = 每日挑战还在菜单里等你。
daily-streak = 连胜 { $days } 天
daily-calendar = 日历
daily-earlier = 上个月
daily-later = 下个月
daily-legend-won = 当天通关
daily-legend-late = 补完
daily-legend-lost = 失败或有辅助
daily-about = 只有首次尝试算数。补完过去的日子可以打勾，但不计入连胜。每天 { $time } 更新。
daily-not-yet = 按本设备的时间，{ $date }的每日挑战还没有开始。
daily-bad-date = “{ $text }”不是每日挑战的日期，应写成 2027-01-31 这样。
scroll-bar = 滚动条
step-less = 减少{ $what }
step-more = 增加{ $what }
step-slider = { $what }滑块
time-seconds = { $seconds } 秒
time-digits = { $digits }
two-things = { $first } · { $second }
date-day = { $month }{ $day }日
date-in-year = { $year }年{ $date }
date-month = { $month }月
date-weekday = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
load-failed = 无法加载游戏的图片或声音，请重新安装。
language-en = English
language-zh-CN = 简体中文

## Boards and modes

preset-mini = 迷你
preset-beginner = 初级
preset-intermediate = 中级
preset-expert = 高级
preset-master = 大师
size-pocket = 口袋
size-numbers = { $width } × { $height } · { $mines } 颗雷
mode-no-guess = 无猜
mode-no-guess-about = 每一局都能靠推理解开。
mode-fair = 公平
mode-fair-about = 随机布雷，但无从推理时，你的猜测一定安全。
mode-classic = 经典
mode-classic-about = 随机布雷，原汁原味，有时要靠运气。
start-opening = 开出一片
start-safe = 仅一格安全

## Menu

menu-tagline = 不输给运气，每一次失败都有收获。
menu-continue = 继续
menu-play = 开始
menu-offer = 学习怎么玩
menu-watch = 观战
menu-watch-about = 看电脑扫雷，每一步都有讲解
menu-open-about = 游戏 ID、链接、棋盘或录像
menu-quit = 退出
watch-about = 电脑的对局

watch-slower = 慢一点
watch-faster = 快一点
watch-step = 单步

custom-title = 自定义
custom-about = 任意大小
custom-width = 列数
custom-height = 行数
custom-mines = 雷数
custom-density = { $percent }% 的格子是雷。高级为 21%。
custom-play = 开始

## Playing

play-menu = 菜单
play-restart = 新游戏
play-pause = 暂停
play-resume = 继续
play-paused = 已暂停
play-paused-about = 点击或按 Enter 键继续。
play-undo = 撤销
play-redo = 重做
play-hint = 提示
play-hint-cell = 显示格子
play-hint-cell-short = 显示
play-hint-move = 照做
play-hint-done = 完成
play-odds = 概率
play-fit = 整个棋盘
play-fit-short = 全图
play-zoom-short = 放大
play-greeting = 翻开任意一格即可开始，第一格总是安全的。
play-to-beat = 目标 { $time }
play-go-there = 去看看
play-how-to-pan-pad = 棋盘还有更多，会跟着光标移动。
play-how-to-pan = 棋盘还有更多。滚动，或按住 Alt 或中键拖动，即可移动。
play-tap-digs = 翻开
play-tap-flags = 插旗
play-clock = 秒数
play-mines-left = 剩余雷数
play-assisted = { $mode } · 有辅助
play-clicks = 点击 { $clicks } · 旗 { $flags }
play-paused-pad = 按 A 或 Start 继续。
assist-cost = 使用提示、概率或撤销后，本局记为有辅助，不计入纪录。以后不再询问。
assist-cost-daily = 使用辅助或在结束前分享后，本局每日挑战记为有辅助，不计入纪录，也不计入连胜天数。
assist-accept = 仍要使用
assist-copy = 仍要复制
assist-decline = 暂时不用
cell-place = 第 { $row } 行，第 { $column } 列：{ $shows }
cell-open = { $number ->
        [0] 空白
       *[other] { $number }
    }
cell-covered = 未翻开
cell-flag = 已插旗
cell-question = 问号
deal-searching = 正在寻找不用猜的棋盘…
deal-cancel = 取消
deal-fair = 改用公平模式
deal-fewer = 调整雷数或大小
coach-thinking = 思考中…
coach-first-cell = 第一格总是安全的，从哪里开始都可以。
coach-fair-guess = { $hint }在公平模式下，这样的猜测一定安全。
coach-press-to-see = { $hint }再按一次，显示格子。
coach-press-to-play = { $hint }再按一次，就走这一步。
coach-nothing-left = 未翻开的格子都是已插旗的雷，没有可提示的了。
odds-legend = 格子上的数字是有雷的概率（%）。打勾的格子一定安全。
odds-legend-short = 数字是有雷的概率（%），打勾即安全。
odds-estimated = 可能的布局太多，这些概率是估算值（~）。
odds-zoom-in = 放大后即可查看概率。
study-title = 局面

## Game over

over-won = 你赢了！
over-lost = 差一点
over-computer-won = 电脑赢了
over-computer-lost = 运气不佳
over-progress = { $time }，完成 { $percent }%
over-best = 个人最佳，快了 { $gap }
over-first-best = 首次获胜，也是个人最佳
over-level = 追平了个人最佳
over-off-best = 比最佳慢 { $gap }，在 { $wins } 场胜局中排{ $ending ->
       *[other] 第 { $rank }
    }
over-beaten = 比目标 { $time }快了 { $gap }
over-tied = 与目标 { $time }打平
over-unbeaten = 比目标 { $time }慢了 { $gap }
over-assisted = 用了辅助，不计入纪录
over-streak = 已连胜 { $days } 天
over-late = 那一天已经过去，不计入连胜天数
over-again = 再来一局
over-same-board = 重玩此局
over-same-board-short = 重玩
over-review = 复盘
over-figures = 数据
figure-time = 用时
figure-time-tip = 从第一格到最后一格的时间，不含暂停。
figure-bbbv = 3BV
figure-bbbv-tip = 棋盘的工作量：不插旗时扫完所需的最少点击数。失败时，前一个数是你已完成的部分。
figure-speed = 3BV/s
figure-speed-tip = 你的速度：每秒完成的 3BV。
figure-clicks = 点击数
figure-clicks-tip = 所有的翻开、标记和双击，包括无效点击。
figure-efficiency = 效率
figure-efficiency-tip = 每次点击完成的 3BV。善用双击可以超过 100%。
figure-zini = ZiNi
figure-zini-tip = 使用插旗和双击时，扫完此局大约所需的最少点击数。
figure-wasted = 废点击
figure-wasted-tip = 没有改变任何东西的点击：依次为翻开、标记、双击。
figure-path = 轨迹
figure-path-tip = 指针移动的距离，以格为单位。
figure-estimate = 预估
figure-estimate-tip = 按这个速度扫完整个棋盘所需的时间。

## Grades, proofs and the pencil

grade-logic = { $grade }推理
grade-easy-about = 每次只看一个数字就够了。
grade-medium-about = 常常要把两个数字合起来看，但不会更多。
grade-hard-about = 有几步要用到最多五个数字，或者数雷。
grade-fiendish-about = 很多步要用到最多九个数字，或者数雷。
deal-nearest = 改玩“{ $grade }”
replay-hardest = 最难
replay-hardest-here = { $step }。下一步就越过了它。
walk-start = 逐步讲解
pencil = 铅笔
pencil-erase = 擦除
pencil-about = 拿着铅笔时，翻开会记下“也许安全”（圆圈），插旗会记下“也许是雷”（圆点）。
help-pencil = 铅笔记号只是笔记。“困难”及以上会提供铅笔，也可以在设置里让每一局都提供。
settings-grade = 推理难度
settings-pencil-marks = 每一局都提供铅笔

## The position editor

editor-title = 局面编辑器
editor-about = 输入卡住你的局面，看看该怎么走
editor-how = 选一种格子再点棋盘，或者输入 0 到 8、F（旗）和句点（未翻开）。
editor-clash = 框出的数字不可能同时成立。
editor-edit = 编辑
editor-size = 大小
editor-size-title = 大小和雷数
editor-how-many = 这个棋盘一共有多少颗雷？插了旗的也算。
editor-apply = 完成
editor-afresh = 清空重来
share-position-code = 复制局面

## Replays

replay-about = 录像 · { $time }
replay-player = { $player }
replay-play = 播放
replay-next = 下一个录像
replay-speed = 速度
replay-step-back = 上一步
replay-step-forward = 下一步
replay-timeline = 时间轴
replay-mistake = 失误
replay-loss = 踩雷
replay-hesitation = 犹豫
replay-play-on = 从这里接着玩
replay-play-on-short = 接着玩
replay-reviewing = 正在复盘…
replay-verdict = { $verdict }，用时 { $seconds } 秒。{ $text }
replay-mark = 下一步是标记，没有风险。
replay-wasted = 下一次点击没有效果。

## Lessons

learn-title = 教程
learn-about = 每节课是一个小棋盘，只教一个要点。
learn-place = 第 { $number } 课，共 { $count } 课
learn-again = 再试一次
learn-next = 下一课
learn-finished = 正式开局
learn-last = 这是最后一课。你可以去玩真正的棋盘了。
learn-all = 课程

## Records

records-title = 纪录
records-all = 全部对局
records-wins = 胜局
records-wins-tip = 没有使用辅助而获胜的局数。
records-lessons = 课程
records-lessons-tip = 已完成的课程。
records-played = 局数
records-played-tip = 没有使用辅助的已完成对局。
records-won = 胜率
records-won-tip = 这些对局中获胜的比例。
records-streak = 连胜
records-streak-tip = 到目前为止的连胜局数。
records-days = 每日连胜
records-tally = { $played } 局 { $won } 胜
records-no-best = 不用辅助赢一局，成绩就会出现在这里。
records-latest = 最近的对局
records-false-starts = 显示三步内就离开的对局
records-days-tip = 连续多少天一次就赢下每日挑战。
records-best-streak = 最长连胜
records-best-streak-tip = 你最多的连胜局数。
records-best-days = 最长连胜
records-best-days-tip = 连续获胜的最多天数。
records-best = 最佳成绩
records-chart = 历次胜局
records-chart-about = 每根柱子代表至多 { $each } 个胜局的平均值，从 { $from } 到 { $to }。
records-past = 历史对局
records-none = 这里还没有对局。
records-win = 胜利
records-loss = 失败
records-unfinished = 未完成
records-speed = { $speed } 3BV/s
records-assisted = 有辅助
records-no-replay = 无录像
records-newer = 较新的对局
records-older = 较早的对局
records-transfer = 换设备
records-transfer-about = 把纪录、录像和设置导出为一个文件，再到另一台设备上合并。合并不会删除任何内容。
records-export = 导出
records-merge = 合并
records-bests = 最佳成绩
records-average = 最近 { $count } 个胜局平均为 { $value }。
records-efficiency = 效率 { $percent }
records-flagless = 只看无旗局
records-imported = 导入
records-undated = 无日期

## Opening and sharing

open-title = 打开
open-file = 选择文件
open-paste = 粘贴 ID 或链接
open-drop = 也可以随时{ $drops ->
        [0] {""}
       *[other] 把文件拖进游戏，或
    }按 { $key } + V 粘贴。
open-kinds = 支持的内容
open-boards = 棋盘：游戏 ID（包括 Simon Tatham 的 Mines）、链接和 .mbf 文件。
open-replays = 录像：.evf、.avf、.rmv、.mvf、.rawvf、.evfs 和 .msgame 文件。
open-positions = 局面：.mine 文件，可查看概率和提示。
open-archives = 其他设备的纪录：.msarchive 文件。
open-history = 一次打开多个录像，会把它们加入纪录。
more-title = 更多
share-title = 分享
share-link = 复制链接
share-id = 复制游戏 ID
share-evf = 录像（.evf）
share-evf-about = 可在其他扫雷程序中播放
share-rawvf = 文本录像（.rawvf）
share-rawvf-about = 供排名网站的工具使用
share-board-link = 复制给 ZiNi 计算器
share-mbf = 棋盘（.mbf）
share-mbf-about = 只有雷的位置
share-game = 对局（.msgame）
share-game-about = 包含每一步，供本游戏打开
share-position = 局面（.mine）
share-position-about = 当前看到的局面，供求解器分析
share-daily = 扫雷每日挑战，{ $date }：{ $result }
share-daily-won = 用时 { $time }通关。{ $days ->
        [0] {""}
       *[other] 已连胜 { $days } 天。
    }你能更快吗？
share-daily-assisted = 我用了辅助，你呢？
share-daily-lost = 我没过关，你能吗？
share-challenge = 这局扫雷（{ $size }）我用时 { $time }{ $assisted ->
        [0] {""}
       *[other] ，有辅助
    }。你能更快吗？
share-how-to-open = 复制这条消息，在游戏中粘贴即可开始。
share-copied = 已复制，粘贴给朋友吧。
share-undealt = 翻开第一格时才会布雷，现在还没有可分享的棋盘。
share-assists = 在结束前分享会把本局标为有辅助，不计入纪录。
clipboard-copied = 已复制。
clipboard-empty = 剪贴板里没有文字，或不允许读取。
clipboard-refused = 无法写入剪贴板。
link-broken = 这个链接里没有棋盘。{ $cause }
file-failed = 无法打开 { $name }。{ $cause }
file-unreadable = 无法读取 { $name }：{ $cause }
file-not-a-file = { $name } 不是文件。
file-too-large = { $name } 太大了，上限是 { $most } MiB。
file-none-chosen = 没有选择文件。{ $drops ->
        [0] {""}
       *[other] 也可以把文件拖到游戏里。
    }
file-saved = 已保存 { $name }。
file-not-saved = 没有保存。
file-save-failed = 无法保存文件：{ $cause }

## Storage

storage-damaged = { $name } 已损坏，已原样保留。
storage-newer = { $name } 来自更新的版本，已原样保留。
storage-read-failed = 无法读取 { $name }：{ $cause }
storage-problems = { $first }{ $others ->
        [0] {""}
       *[other] 另有 { $others } 个文件有问题。
    }
storage-write-failed = 对局无法保存（{ $cause }）。你可以继续玩，问题解决后会自动恢复保存。
storage-full = 浏览器存储已满，对局无法保存。你可以继续玩，或到“纪录”中导出。
storage-made-room = 浏览器存储不足，已删除最早的录像。所有成绩和最佳对局都还在。
storage-gone = 这局游戏已不在存储中。
storage-overtaken = 那一局已在另一个窗口或另一台设备上继续。
storage-at-risk = 长时间不来，浏览器可能会清除你的记录。把游戏安装为应用或导出记录，都能防止丢失。
storage-merging = 正在合并：{ $done } / { $total }。请不要关闭窗口。
storage-merged-in-part = 已合并 { $games } 局。空间不足，有 { $replays } 个录像未保存。
storage-merge-full = 浏览器存储已满，合并中止。已合并 { $games } 局。
storage-merge-failed = 合并中止（{ $cause }）。已合并 { $games } 局。
storage-settings-taken = { $before }已采用的设置：{ $names }。
storage-settings-differ = { $before }以下设置保留了你的选择：{ $names }。
storage-take-settings = 改用文件中的设置
storage-list = { $first }、{ $next }
storage-merged = { $games ->
        [0] 文件中的对局这里都已经有了。
       *[other] 已合并 { $games } 局。
    }

## Settings

settings-title = 设置
settings-automatic = 跟随系统
settings-looks = 外观
settings-mode = 模式
settings-custom-size = 自定义尺寸
settings-theme = 主题
theme-light = 浅色
theme-dark = 深色
theme-retro = 复古
theme-contrast = 高对比度
settings-language = 语言
settings-scale = 界面大小
settings-reduced-motion = 减少动画
settings-full-screen = 全屏
settings-play = 玩法
settings-start = 第一次点击
settings-start-about = “仅一格安全”是比赛规则。无猜模式总是开出一片。
settings-question-marks = 问号标记
settings-left-click-chords = 单击数字即可双击
settings-swap-buttons = 交换鼠标左右键
settings-pause-on-blur = 离开窗口时暂停
settings-long-press-ms = 长按：{ $ms } 毫秒
settings-sound = 声音
settings-volume = 音量
settings-mute = 静音
settings-vibration = 振动
settings-keys = 按键
settings-press-a-key = 请按一个键…
settings-key-taken = { $key } 不再是“{ $command }”的按键。
settings-reset-keys = 恢复默认按键
settings-speed = 竞速
settings-cell = 格子大小
settings-cell-fit = 适应窗口
settings-cell-fixed = 固定
settings-cell-side = 格子边长
settings-tenths = 计时显示十分之一秒
settings-clicks = 实时显示点击数和旗数
settings-pace = 配速标记
settings-pace-about = 翻开格子时进度条会变长。让它领先于标记，就能打破你的纪录。
settings-tournament = 比赛规则
settings-tournament-about = 经典模式、仅一格安全、不用问号、单击数字不双击、离开窗口不暂停。
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-reveal = 翻开或双击
key-mark = 插旗或标记
key-zoom-in = 放大
key-zoom-out = 缩小
key-neighbours = 朗读周围格子
key-next-number = 下一个未完成的数字

## Help

help-title = 帮助
help-rules = 怎么玩
help-goal = 翻开所有没有雷的格子。第一格总是安全的。
help-numbers = 数字表示它周围八格里有几颗雷。
help-flags = 给确定是雷的格子插旗，就不会误点。插旗不是必须的。
help-chords = 数字周围的旗插够后，对它双击，可以一次翻开其余的邻格。
help-losing = 翻到雷就输了。教练会告诉你原因。
help-mouse = 鼠标
help-touch = 触屏
help-open = 翻开
help-chording = 双击
help-panning = 移动棋盘
help-zooming = 缩放
help-left = 左键
help-right = 右键
help-mark = { $right }，或 { $key } + { $left }
help-chord = 左右键同按、中键，或 Shift + { $click }
help-chord-or-click = { $click }点数字、左右键同按，或中键
help-mouse-pan = 滚轮、中键拖动，或 Alt + 拖动
help-mouse-zoom = { $key } + 滚轮
help-tap = 轻点
help-long-press = 长按
help-tap-number = 轻点数字
help-drag = 拖动
help-pinch = 双指捏合
help-swap = “翻开 / 插旗”按钮可以交换轻点和长按的作用。
help-focus = 下一个按钮
help-assisted = 用过提示、概率、撤销或已知棋盘的对局会保留，但不计入纪录。
help-pad-move = 移动
help-pad-arrows = 方向键或左摇杆
help-pad = 手柄
help-focus-back = 上一个按钮

## Skills, Practice and racing

skills-title = 技能
skills-about = 哪些定式让你费时或输局
skills-reading = 正在分析你的对局…{ $games ->
        [0] {""}
       *[other] 还剩 { $games } 局。
    }
skills-source = { $games ->
        [0] {""}
       *[other] 根据你的 { $games } 局对局。
    }点选下面任一类推理即可练习。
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
practice-ask = { $own ->
        [0] {""}
       *[other] 来自你的对局。
    }翻开一个肯定安全的格子，或给肯定是雷的格子插旗。
practice-right = 答对了。{ $step }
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
race-start = 和这一局比赛
race-short = 比赛
race-lead = 你 { $own }% · 影子 { $rival }%
race-pace = 你 { $own }% · 最佳配速 { $rival }%

## Importing many replays

import-title = 导入的对局
import-about = 一次导入其他程序的多个录像。它们保留各自的日期和最佳成绩。
import-files = 选择文件
import-folder = 选择文件夹
import-began = 正在导入录像，你可以继续游戏。
import-progress = 正在读取文件：{ $done }/{ $total }。请不要关闭窗口。
import-stop = 停止
import-ended = 已导入 { $games } 局。
import-unread = 未读取的文件：{ $files }。
import-details = 详情
import-added = 已加入
import-added-tip = 已加入纪录的对局。
import-duplicates = 已存在
import-duplicates-tip = 纪录中已有、因此跳过的对局。
import-failures = 失败
import-failures-tip = 无法导入的文件，原因列在下方。
import-previous = 上一页
import-next = 下一页
import-claim = 这些对局是我下的
import-claim-about = 这样它们会计入你的技能和练习。
import-failed = { $name }：{ $cause }
import-not-replay = 这不是录像，请单独打开。
import-unfinished = 这一局没有下完。
import-none = { $name } 里没有录像。
import-too-many = { $name } 里的项目超过 { $most } 个，请选择其中的一个文件夹。
import-full = 浏览器的存储空间已满，导入已停止。
import-stopped = 导入已停止（{ $cause }）。
import-in-part = 因空间不足，只保留成绩而未保留录像的对局：{ $replays }。

## What only a screen reader says

spoken-board = 棋盘。用方向键移动，其他按键见帮助。
spoken-cells = 格子
spoken-coach = 教练
spoken-list = { $first }；{ $next }
spoken-opened = 翻开了 { $cells } 格。{ $place }
spoken-no-number = 没有未完成的数字。
spoken-around = { $place }。周围：{ $cells }。
spoken-neighbour = { $way ->
        [0] 左上
        [1] 上
        [2] 右上
        [3] 左
        [5] 右
        [6] 左下
        [7] 下
       *[8] 右下
    }，{ $shows }
spoken-lit = 标出的格子：{ $cells }。
spoken-number = 第 { $row } 行第 { $column } 列的 { $shows }
spoken-more = 另有 { $count } 个
spoken-unmarked = 标出的格子
spoken-place = 第 { $row } 行第 { $column } 列
spoken-is-safe = { $place }是安全的。
spoken-is-mine = { $place }是雷。
spoken-safe = 安全的
spoken-mine = 雷

## The web page, before the game has loaded. `scripts/web` copies these, so they take no variables.

page-loading = 加载中…
page-no-webgl = 本游戏需要 WebGL2，但此浏览器不支持。请换用较新的浏览器，或在设置中开启图形加速。
page-download-failed = 游戏下载失败。请检查网络后重试。
page-stopped = 游戏已停止运行。你的进度已保存。
page-graphics-lost = 浏览器收回了画面。游戏已暂停，画面恢复后即可继续。
page-retry = 重新加载

## What a screen reader says in place of the coach's message of the same name

aloud-hint-lead-one = 请看{ $lit }。
aloud-hint-lead-pair = 请看两个数字和它们共有的格子：{ $lit }。
aloud-hint-lead-group = 请把 { $numbers } 个数字放在一起看：{ $lit }。
aloud-hint-lead-count =
    { $numbers ->
        [0] 请看还剩几颗雷。
       *[other] 请看还剩几颗雷，再看{ $lit }。
    }
aloud-hint-wrong-flag = { $place }的旗插错了。
aloud-hint-zero = { spoken-is-safe }因为它挨着一个空白格。
aloud-hint-one-safe = { spoken-is-safe }因为{ $lit } 周围的雷已经找齐。
aloud-hint-one-other-flags = { aloud-hint-one-safe }
aloud-hint-one-mine = { spoken-is-mine }因为{ $lit } 周围的格子刚好够放它的雷。
aloud-hint-one-mine-flags = { aloud-hint-one-mine }
aloud-hint-pair-overlap = { spoken-is-safe }因为{ $beside } { hint-needs }，而{ $others } 已经让这么多雷落在与它共有的格子里。
aloud-hint-pair-inside = { aloud-hint-pair-overlap }
aloud-hint-hub-safe = { aloud-hint-pair-overlap }
aloud-hint-pair-mine = { spoken-is-mine }因为{ $beside } { hint-needs }，但它与{ $others } 共有的格子里最多只有 { $other } 颗。
aloud-hint-hub-mine = { spoken-is-mine }因为{ $beside } { hint-needs }，但它与{ $others } 共有的格子里最多只有 { $most } 颗。
aloud-hint-group-safe = { spoken-is-safe }否则这 { $numbers } 个数字中总有一个的雷数对不上：{ $lit }。
aloud-hint-group-mine = { spoken-is-mine }否则这 { $numbers } 个数字中总有一个的雷数对不上：{ $lit }。
aloud-hint-count-all-flagged = { hint-count-all-flagged }{ spoken-is-safe }
aloud-hint-count-all-mines = { hint-count-all-mines }{ spoken-is-mine }
aloud-hint-count-used-up = { spoken-is-safe }因为剩下的雷全都在{ $lit } 旁边。
aloud-hint-count-left-over = { spoken-is-mine }因为{ $lit } 旁边最多只有 { $most } 颗，余下的正好填满其他格子。
aloud-hint-count-safe-too-many = { spoken-is-safe }否则要满足{ $lit }，雷就不够用了。
aloud-hint-count-safe-too-few = { spoken-is-safe }否则满足{ $lit } 之后，就会有雷无处可放。
aloud-hint-count-safe = { spoken-is-safe }否则无论怎样满足{ $lit }，总数都对不上。
aloud-hint-count-mine-too-many = { spoken-is-mine }否则要满足{ $lit }，雷就不够用了。
aloud-hint-count-mine-too-few = { spoken-is-mine }否则满足{ $lit } 之后，就会有雷无处可放。
aloud-hint-count-mine = { spoken-is-mine }否则无论怎样满足{ $lit }，总数都对不上。
aloud-hint-start = 新棋盘的第一格总是安全的。{ $place }就不错。
aloud-hint-guess = { $place }最值得一试，安全的概率{ $odds }。
aloud-hint-guess-win = { aloud-hint-guess }按最佳走法，胜率{ $win }。
aloud-hint-guess-other = 可以试试{ $place }，安全的概率{ $odds }。
aloud-walk-suppose =
    { $claim ->
        [mine] 假设{ $place }是安全的。
       *[safe] 假设{ $place }是雷。
    }
aloud-walk-mines = 那么{ $lit } 剩下的位置刚好放下它的雷：{ $place }。
aloud-walk-safe = 那么{ $lit } 的雷已经够了，{ $place }是安全的。
aloud-walk-case = 现在分两种情况。先假设{ $place }是雷。
aloud-walk-other-case = 这种情况不成立。退回去，假设{ $place }是安全的。
aloud-walk-too-many = 可是这样一来，{ $lit } 周围的雷就太多了。
aloud-walk-too-few = 可是这样一来，{ $lit } 的雷就放不下了。
aloud-walk-so =
    { $claim ->
        [mine] 所以{ $place }是雷。
       *[safe] 所以{ $place }是安全的。
    }
aloud-walk-end =
    { $cases ->
        [0] 这不可能。
       *[other] 每种情况都不可能。
    }{ aloud-walk-so }
aloud-walk-region = { $lit } 旁边的格子里有 { $holds }。
aloud-walk-sum-too-many = 合起来至少要 { $sum } 颗，但只剩 { $left } 颗雷。{ aloud-walk-so }
aloud-walk-sum-too-few = 合起来最多放 { $sum } 颗，但还剩 { $left } 颗雷。{ aloud-walk-so }
aloud-walk-sum-never = 合起来怎么也凑不出剩下的 { $left } 颗。{ aloud-walk-so }
aloud-loss-mine = 那一格肯定是雷：从{ $lit } 就能推出来。
aloud-loss-mine-count =
    { $numbers ->
        [0] 那一格肯定是雷：从剩余雷数就能推出来。
       *[other] 那一格肯定是雷：从剩余雷数和{ $lit } 就能推出来。
    }
aloud-loss-needless = 其实不必猜：{ $place }肯定是安全的。
