## The web page, before the game has loaded. `scripts/web` copies these, so they take no variables.

page-loading = Loading…
page-no-webgl = This game needs WebGL2, which this browser does not offer. Try a newer browser, or turn on graphics acceleration in its settings.
page-download-failed = The game could not be downloaded. Check your connection and try again.
page-stopped = The game has stopped. Your progress is saved.
page-graphics-lost = The browser has taken the picture away. Your game is paused, and comes back when the picture does.
page-graphics-failed = The graphics keep failing. Your progress is saved.
page-retry = Reload
page-start-failed = The game could not start.
page-play = Play
page-play-soon = Your game starts as soon as it has loaded…
