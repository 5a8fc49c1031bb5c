//! Files: boards, positions and replays.
