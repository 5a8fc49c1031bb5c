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
custom-width = 列数
custom-height = 行数
custom-mines = 雷数
custom-density = { $percent }% 的格子是雷。高级为 { $expert }%。
menu-best = { $size }，最佳 { $time }
custom-wrap = 边缘环绕
custom-rounded = 为了环绕，大小改为 { $width } × { $height }。{ $density }
menu-help-about = 规则和操作
set-up = 选择
set-up-title = 选择棋盘
set-up-board = { $width } × { $height } 的{ $shape ->
        [hex] 六边形
        [triangle] 三角形
        [cairo] 五边形
       *[square] 方格
    }，{ $mines } 颗雷{ $wraps ->
        [0] 。
       *[other] ，边缘相连。
    }
set-up-first-boards = 最初几局很轻松：每次只看一个数字就够了。
set-up-shape = 形状
set-up-size = 大小
set-up-luck = 是否要猜
set-up-logic = 推理难度
