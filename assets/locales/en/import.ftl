import-title = Imported games
import-about = Bring many replays from another program at once. They keep their own dates and best times.
import-files = Choose files
import-folder = Choose a folder
import-began = The replays are being imported. You can play on.
import-progress = Reading files: { $done } of { $total }. Keep this window open.
import-stop = Stop
import-ended = { $games ->
        [0] No new game was imported.
        [one] 1 game was imported.
       *[other] { $games } games were imported.
    }
import-unread = Files not read: { $files }.
import-details = Details
import-added = Added
import-added-tip = The games that are now in Records.
import-duplicates = Already here
import-duplicates-tip = The games that were skipped, since Records has them.
import-failures = Failed
import-failures-tip = The files that could not be imported. Each is listed below with the reason.
import-previous = Previous page
import-next = Next page
import-claim = I played these games
import-claim-about = Then they count towards your Skills and Practice.
import-failed = { $name }: { $cause }
import-not-replay = It is not a replay. Open it by itself.
import-unfinished = The game was neither won nor lost.
import-none = { $name } holds no replays.
import-too-many = { $name } has more than { $most } entries. Choose a folder inside it.
import-full = Storage is full, so the import stopped.
import-stopped = The import stopped ({ $cause }).
