storage-damaged = { $name } is damaged, and has been left as it is.
storage-newer = { $name } is from a newer version, and has been left as it is.
storage-read-failed = { $name } could not be read: { $cause }
storage-problems = { $first }{ $others ->
        [0] {""}
        [one] {" "}One more file has a problem.
       *[other] {" "}{ $others } more files have problems.
    }
storage-write-failed = Your games are not being saved ({ $cause }). You can play on, and saving resumes once that is fixed.
storage-full = The browser’s storage is full, so your games are not being saved. You can play on, or export them from Records.
storage-made-room = The browser’s storage ran short, so the oldest replays were removed. All results and your best games are kept.
storage-gone = This game is no longer stored.
storage-overtaken = That game has gone on in another window or on another device.
storage-at-risk = This browser may clear your records if you stay away. Installing the game as an app guards against that, and so does an export.
storage-merging = Merging: { $done } of { $total }. Keep this window open.
storage-merged-in-part = Games merged in: { $games }. Replays left out for lack of room: { $replays }.
storage-merge-full = The browser’s storage is full, so the merge stopped. Games merged in: { $games }.
storage-merge-failed = The merge stopped ({ $cause }). Games merged in: { $games }.
storage-settings-taken = { $before } Settings taken: { $names }.
storage-settings-differ = { $before } Your own settings were kept for: { $names }.
storage-take-settings = Use the file’s settings
storage-list = { $first }, { $next }
storage-merged = { $games ->
        [0] Every game in that file was already here.
        [one] Merged in 1 game.
       *[other] Merged in { $games } games.
    }
