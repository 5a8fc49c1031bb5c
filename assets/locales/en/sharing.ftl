open-title = Open
open-file = Choose a file
open-paste = Paste an ID or link
open-drop = You can also { $drops ->
        [0] {""}
       *[other] drop a file on the game, or{" "}
    }paste with { $key } + V at any time.
open-kinds = What opens
open-boards = Boards: game IDs, including those of Simon Tatham’s Mines, links and .mbf files.
open-replays = Replays: .evf, .avf, .rmv, .mvf, .rawvf, .evfs and .msgame files.
open-positions = Positions: .mine files, shown with odds and hints.
open-archives = Records from another device: .msarchive files.
open-history = Many replays at once are added to Records.
more-title = More
share-title = Share
share-link = Copy a link
share-id = Copy the game ID
share-evf = Replay (.evf)
share-evf-about = For other Minesweeper programs to play back
share-rawvf = Replay as text (.rawvf)
share-rawvf-about = For the ranking site’s tools
share-board-link = Copy for a ZiNi calculator
share-mbf = Board (.mbf)
share-mbf-about = Only where the mines are
share-game = Game (.msgame)
share-game-about = Every move, for this game to open
share-position = Position (.mine)
share-position-about = What you see now, for a solver
share-challenge = I cleared this Minesweeper board ({ $size }) in { $time } from my first move{ $assisted ->
        [0] {""}
       *[other] , assisted
    }. Can you beat it?
share-how-to-open = To play it, copy this message and paste it in the game.
share-copied = Copied. Paste it to a friend.
share-undealt = The mines are laid when you open the first cell, so there is no board to share yet.
share-assists = Sharing a game before it ends marks it as assisted, so it sets no record.
clipboard-copied = Copied.
clipboard-empty = There is no text on the clipboard, or it may not be read.
clipboard-refused = The clipboard could not be written.
link-broken = This link does not hold a board. { $cause }
file-failed = { $name } could not be opened. { $cause }
file-unreadable = { $name } could not be read: { $cause }
file-not-a-file = { $name } is not a file.
file-too-large = { $name } is too large. The limit is { $most } MiB.
file-none-chosen = No file was chosen.{ $drops ->
        [0] {""}
       *[other] {" "}You can also drop one on the game.
    }
file-saved = Saved { $name }.
file-not-saved = Nothing was saved.
file-save-failed = The file could not be saved: { $cause }
share-only-squares = The formats of other programs hold only plain squares.
