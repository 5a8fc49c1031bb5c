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
share-challenge = 这局扫雷（{ $size }）我从第一步算起用时 { $time }{ $assisted ->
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
share-only-squares = 其他程序的格式只能保存普通的方格棋盘。
