learn-title = 教程
learn-about = 每节课是一个小棋盘，只教一个要点。
learn-place = 第 { $number } 课，共 { $count } 课
learn-again = 再试一次
learn-next = 下一课
learn-finished = 正式开局
learn-last = 这是最后一课。你可以去玩真正的棋盘了。
learn-all = 课程
learn-how-open = { $by ->
        [key] 在它上面按 { $key }。
        [tap] 轻点它即可。
        [right] 用右键点它即可。
       *[left] 点击它即可。
    }
learn-how-flag = { $by ->
        [key] 按 { $key } 插旗。
        [tap] 现在轻点是插旗，长按是翻开。
        [long-press] 长按即可插旗。
        [flag-mode] 现在点击是插旗，切换到“翻开”才能翻开。
        [left] 用左键插旗。
       *[right] 用右键插旗。
    }
learn-how-chord = { $by ->
        [key] 在 1 上按 { $key }。
        [tap] 轻点这个 1。
        [long-press] 长按这个 1。
        [middle] 用中键点这个 1，或左右键同按。
        [right] 用右键点这个 1。
       *[left] 点一下这个 1。
    }
