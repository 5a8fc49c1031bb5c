app-title = 扫雷
back = 返回
scroll-bar = 滚动条
step-less = 减少{ $what }
step-more = 增加{ $what }
step-slider = { $what }滑块
time-seconds = { $seconds } 秒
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
