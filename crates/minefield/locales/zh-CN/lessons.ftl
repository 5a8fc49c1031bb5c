## Lessons

lesson-go-on = 很好。现在用同样的办法翻开其余的格子。卡住了就按“提示”。

lesson-first-click-title = 第一步
lesson-first-click = 有些格子下面藏着雷，把其余的格子全部翻开就赢了。第一格总是安全的，空白格会自动翻开周围的格子。请翻开亮起的格子。

lesson-numbers-title = 数字的含义
lesson-numbers = 数字表示它周围八格里有几颗雷。亮起的两个 1 旁边都只剩一个未翻开的格子，那就是雷。避开这两格，翻开另外两格。

lesson-flags-title = 插旗
lesson-flags = 亮起的 2 旁边只剩两个未翻开的格子，所以都是雷。给它们插上旗，就不会误点了。然后翻开最后一格。
lesson-flags-reminder = 过关了！再试一次：先给雷插上旗。

lesson-chords-title = 双击
lesson-chords = 亮起的 1 旁边已经有一面旗，所以它周围的其他格子都安全。在这个 1 上走一步，就能把它们一次翻开，这叫“双击”。
lesson-chords-again = 亮起的 1 也挨着那面旗。再双击一次。
lesson-chords-flag = 亮起的格子是雷。给它插上旗，才能在旁边双击。
lesson-chords-reminder = 过关了！再试一次：对旗旁边的 1 用双击。

lesson-one-one-title = 1-1 定式
lesson-one-one = 靠边的 1，它的雷在两格之中。旁边的 1 也挨着这两格，雷已经够了，所以它的第三格是安全的。另一边也是同样的道理。

lesson-one-two-title = 1-2 定式
lesson-one-two = 亮起的 2 需要两颗雷，但它和 1 共有的格子里最多只有一颗。所以 2 的第三格，也就是远离 1 的那格，一定是雷。另一边也是同样的道理。

lesson-one-two-one-title = 1-2-1 定式
lesson-one-two-one = 贴着一排未翻开格子的 1-2-1，就是从两边各用一次 1-2 定式。正对两个 1 的格子是雷，正对 2 的格子是安全的。

lesson-one-two-two-one-title = 1-2-2-1 定式
lesson-one-two-two-one = 贴着一排未翻开格子的 1-2-2-1，是两个背靠背的 1-2 定式。正对两个 2 的格子是雷，正对两个 1 的格子是安全的。这一排里有两组。

lesson-subtract-flags-title = 隐藏的定式
lesson-subtract-flags = 把数字减去它旁边的旗数再看。亮起的两个 2 旁边都有一面旗，所以都只差一颗雷。这其实就是 1-1 定式，接下来就交给你了。

lesson-counting-title = 数雷
lesson-counting = 快结束时，看看剩余雷数：这里只剩一颗。亮起的两个 1 都还缺一颗雷，所以它只能在两者都挨着的那一格。其余的格子都安全。

lesson-corner-one-three-one-title = 1-3-1 拐角
lesson-corner-one-three-one = 亮起的两个 1 各自最多给 3 一颗雷，所以第三颗在它们都不挨着的角上。两个 1 的雷都必须给 3，所以挨着 1 却不挨着 3 的格子是安全的。

lesson-corner-one-two-one-title = 1-2-1 拐角
lesson-corner-one-two-one = 亮起的两个 1，它们的雷都在 2 也挨着的格子里。这样 2 已经有两颗雷了，所以只有 2 挨着的那个角是安全的。

lesson-corner-one-two-two-title = 1-2-2 拐角
lesson-corner-one-two-two = 亮起的 1 给拐角的 2 一颗雷。另一个亮起的 2 只有一格是自己独有的，所以至少再给一颗。这就满了：它独有的那格是雷，角上那格安全。
