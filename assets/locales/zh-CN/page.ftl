## The web page, before the game has loaded. `scripts/web` copies these, so they take no variables.

page-loading = 加载中…
page-no-webgl = 本游戏需要 WebGL2，但此浏览器不支持。请换用较新的浏览器，或在设置中开启图形加速。
page-download-failed = 游戏下载失败。请检查网络后重试。
page-stopped = 游戏已停止运行。你的进度已保存。
page-graphics-lost = 浏览器收回了画面。游戏已暂停，画面恢复后即可继续。
page-graphics-failed = 画面反复出错。你的进度已保存。
page-retry = 重新加载
page-start-failed = 游戏无法启动。
page-play = 开始
page-play-soon = 加载完成后立即开始…
