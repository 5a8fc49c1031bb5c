## A proof by sums: first what is known of each group of cells

sum-label =
    { $bound ->
        [most] 最多
        [least] 至少
       *[exactly] 正好
    }
sum-group =
    { $place }{ $bound ->
        [most] 最多
        [least] 至少
       *[exactly] 正好
    }有 { $count } 颗雷：{ $source } { $reason }。
sum-here = 这里
sum-at = { $cells } 处
sum-places = { $places }
sum-this-number = 这个 { $number }
sum-number-at = { $cells } 处的 { $number }
sum-need =
    { $flags ->
        [none] 需要
       *[some] 还差
    } { $need } 颗
sum-no-more = 只{ sum-need }
sum-no-other-cells = { sum-need }，而且没有别的格子
sum-few-other-cells = { sum-need }，而别的格子只有 { $elsewhere } 个
sum-has-some-elsewhere = { sum-need }，而别处至少已有 { $elsewhere } 颗
sum-gets-few-elsewhere = { sum-need }，而别处最多只有 { $elsewhere } 颗

sum-their-region =
    它们所在的{ $kind ->
        [line] 线
       *[region] 色块
    }

## Then the clues that the groups lead up to

sum-number = {" "}{ $number }{" "}
sum-clues =
    { $kind ->
        [line] 这条线
        [region] 色块
        [number] 数字
        [numbers] 这些数字
       *[clues] 这些线索
    }
sum-lit = 亮起的{ $what }
sum-lit-at = { $cells } 处的{ $what }
sum-through = 经过 { $cells } 的{ $what }
sum-mines =
    { sum-need }{ $need ->
       *[other] 雷
    }
sum-one-needs = { $lit }{ sum-mines }。
sum-several-need = { $lit }加起来{ sum-mines }。
sum-total = 整个棋盘还剩 { $left } 颗雷。
sum-total-and-numbers = 剩余的雷数加上{ $lit }还差的雷数，一共是 { $left } + { $theirs } = { $need }。
sum-counts-with-total = 每颗雷在这个和里算一次，每属于其中一条线索，就再算一次。
sum-sure-flags = 这里只算确定的旗。
sum-counts-twice = 一个格子挨着其中几个数字，就算几次。
sum-gives =
    { $which ->
        [all] {""}
        [apart] 没有共同格子的
       *[beside] 挨着它的
    }{ $groups ->
        [1] 这一组
       *[other] 这几组
    }{ $bound ->
        [most] 最多
       *[least] 至少
    }有 { $given } 颗
sum-own =
    { $whose ->
        [one] 它
        [board] 棋盘上
       *[several] 它们
    }其余的 { $cells } 格
sum-own-at = { $own }（{ $cells }）
sum-own-mines =
    { $gives }，所以{ $own }{ $cells ->
        [1] 是雷。
       *[other] 都是雷。
    }
sum-own-safe =
    { $gives }，所以{ $own }{ $cells ->
        [1] 是安全的。
       *[other] 都安全。
    }
sum-just-enough = { $gives }，刚刚够。
sum-all-of-them = { $gives }，不能再多了。
sum-knock-on =
    { $groups ->
        [1] 这一组
       *[other] 每一组
    }因此正好有这么多雷，它自己的线索也就确定了：{ $outcome }。
sum-spare-room = { $gives }。算上其余所有的格子，也只多出 { $gap } 颗。
sum-spare-mines = { $gives }，最多只能再加 { $gap } 颗。
sum-would-starve = 同时挨着几组线索的格子如果是雷，每组都会少一颗，所以{ $outcome }。
sum-cannot-lack = 同时挨着其中几个的格子少不得，所以{ $outcome }。
sum-would-overfill = 同时挨着其中几个的格子如果是雷，就会算得太多，所以{ $outcome }。
sum-would-add-too-much = 算的次数比这更多的雷就放不下了，所以{ $outcome }。
sum-would-force = 同时挨着几组线索的格子如果安全，每组都得多一颗，所以{ $outcome }。
sum-ticked = 打勾的 { $count } 格安全
sum-marked = 标出的 { $count } 格是雷
sum-safe-at = { $cells } 处没有雷
sum-mines-at = { $cells } 处有 { $count } 颗雷
sum-and = { $first }，{ $second }
