learn-title = 教程
learn-about = 每节课是一个小棋盘，只教一个要点。
learn-place = 第 { $number } 课，共 { $count } 课
learn-again = 再试一次
learn-next = 下一课
learn-finished = 正式开局
learn-last = 这是最后一课。你可以去玩真正的棋盘了。
learn-all = 课程
