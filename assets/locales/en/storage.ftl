storage-damaged = { $name } is damaged, and has been left as it is.
storage-newer = { $name } is from a newer version, and has been left as it is.
storage-read-failed = { $name } could not be read: { $cause }
storage-problems = { $first }{ $others ->
        [0] {""}
        [one] {" "}One more file has a problem.
       *[other] {" "}{ $others } more files have problems.
    }
storage-write-failed = Your games are not being saved ({ $cause }). You can play on, and saving resumes once that is fixed.
storage-full = Storage is full, so your games are not being saved. They wait for room while the game stays open.
storage-gone = This game is no longer stored.
storage-overtaken = That game has gone on in another window or on another device.
storage-at-risk = This browser may clear your records if you stay away. { $apart ->
        [0] Installing the game as an app guards against that, and so does an export.
       *[other] An installed app is safe from that, but starts empty: export your games, install the app, then merge the file in there.
    }
storage-merging = Merging: { $done } of { $total }. Keep this window open.
storage-merge-full = Storage is full, so the merge stopped. Games merged in: { $games }.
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
storage-resumed = Saving has resumed, and all that waited is saved.
storage-deleted = Replays deleted: { $replays }. Their results are kept.
storage-delete-failed = The replays could not be deleted either. Free some space on this device, and saving resumes.
storage-export-in-part = The export has every result, but lacks the replays that could not be read: { $count }.
storage-sentences = { $first } { $next }
storage-second-tries = { $count ->
        [one] One game was finished on both devices: the earlier result counts, and the other stays as a second try.
       *[other] { $count } games were finished on both devices: the earlier results count, and the others stay as second tries.
    }
storage-went-on = Unfinished games that got further on the other device: { $count }.
storage-replays-restored = Missing replays put back: { $count }.
storage-replays-left-out = Replays left out for lack of room: { $count }. The same files will add them once there is room.
storage-replays-failed = Replays that could not be stored ({ $cause }): { $count }.
storage-make-room = Make room
storage-export-first = First, keep a copy
storage-export-about = One file holds all your results and replays, those that wait to be saved too. Merging it later puts back any replay that you delete.
storage-then-free = Then free some room
storage-free-elsewhere = If this device is full, free some space on it. Saving then resumes by itself.
storage-would-go = You can also delete { $count ->
        [one] the oldest replay, of { $from }
       *[other] the { $count } oldest replays, from { $from } to { $to }
    }, listed below. Every result stays, and so does the replay of each best or unfinished game.
storage-delete = { $count ->
        [one] Delete this replay
       *[other] Delete these { $count } replays
    }
storage-cleared = Replays that are no longer in storage: { $count }. A browser may clear its data when the disk is full. Your results and settings are being saved again.
