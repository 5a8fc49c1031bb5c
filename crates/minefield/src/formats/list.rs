//! Text with any number of boards and positions. It is cut into pieces as it comes, so that the memory it takes
//! does not grow with its length.

use std::{collections::VecDeque, io::Read};

use super::{
    Document, Entry, check_length, ids, mbf, position_links, positions, puzzle_in, rawvf,
    text::{Lines, lines, trim},
    unknown_text,
};
use crate::{Error, GameId, Size, refusal};

/// Lines of IDs are read about this much at a time. Within that, an ID may be wrapped anywhere.
const PIECE_BYTES: usize = 1 << 16;

/// So much with no ID is read without waiting for one, and is too long for a title.
const LONGEST_GAP: usize = 4 * PIECE_BYTES;

/// What the lines that wait are.
#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// IDs, and whatever lies between the other pieces.
    Loose,
    Position {
        rows_left: usize,
    },
    Hex {
        bytes_left: usize,
    },
    /// RAWVF, which takes all the rest.
    Replay,
}

/// What comes after loose lines.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Position,
    Board,
    End,
}

pub(super) struct List<R> {
    /// `None` once they have ended.
    lines: Option<Lines<R>>,
    wants_layouts: bool,
    piece: Piece,
    waiting: String,
    /// How many lines came before those that wait.
    lines_done: usize,
    ready: VecDeque<Result<Entry, Error>>,
    has_entries: bool,
    is_after_position: bool,
    /// The rows under an impossible header are no second error.
    excuses_rows: bool,
}

impl<R: Read> Iterator for List<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let line = self.lines.as_mut()?.next();
            let has_ended = line.is_none();
            match line.map(|it| self.take_line(&it?)) {
                Some(Ok(())) => continue,
                Some(Err(cause)) => self.give(Err(cause)),
                None => self.finish(Next::End),
            }
            if has_ended && !self.has_entries {
                self.give(Err(refusal!(WrongContent, "error-empty")));
            }
            self.lines = None;
        }
        self.ready.pop_front()
    }
}

impl<R: Read> List<R> {
    pub(super) fn new(source: R, wants_layouts: bool) -> Self {
        Self {
            lines: Some(Lines::new(source)),
            wants_layouts,
            piece: Piece::Loose,
            waiting: String::new(),
            lines_done: 0,
            ready: VecDeque::new(),
            has_entries: false,
            is_after_position: false,
            excuses_rows: false,
        }
    }

    fn take_line(&mut self, whole: &str) -> Result<(), Error> {
        let line = trim(whole);
        if self.piece != Piece::Replay && !line.is_empty() {
            if let Some(puzzle) = puzzle_in(line).filter(|_| !line.starts_with("# ")) {
                self.finish(Next::Board);
                self.lines_done += 1;
                self.give(
                    puzzle
                        .map(Entry::from)
                        .map_err(|cause| at_later_line(self.lines_done, cause)),
                );
                return Ok(());
            }
            let links = position_links::find_all(line);
            if !links.is_empty() && !line.starts_with("# ") {
                self.take_links(links);
                return Ok(());
            }
            self.place(line);
        }
        self.waiting.extend([line, "\n"]);
        match self.piece {
            Piece::Position { rows_left: 0 } | Piece::Hex { bytes_left: 0 } => {
                self.finish(Next::Board)
            }
            _ => {}
        }
        check_length(self.waiting.len())
    }

    fn take_links(&mut self, links: Vec<Result<String, Error>>) {
        self.finish(Next::Position);
        self.lines_done += 1;
        for rows in links {
            let entry = rows.and_then(|it| self.read_position(&it, 0));
            self.give(entry.map_err(|cause| at_later_line(self.lines_done, cause)));
        }
        self.is_after_position = true;
    }

    /// Decides which piece `line` is part of, and finishes the one before if that is another.
    fn place(&mut self, line: &str) {
        let holds_id = |text| ids::with_links_read(text).is_ok_and(|it| ids::find(&it).is_some());
        if let Some([width, height, mines]) = positions::header(line) {
            self.finish(Next::Position);
            // Nothing says how many rows an impossible header has, so it is answered at once.
            let rows_left = Size::new(width, height, mines).map_or(0, |_| height);
            self.piece = Piece::Position { rows_left };
            return;
        }
        match (self.piece, mbf::from_hex(line)) {
            // The title of a list of IDs may look like the header of a position.
            (Piece::Position { .. }, _) if !self.has_entries && holds_id(line) => {
                self.piece = Piece::Loose
            }
            (Piece::Position { rows_left }, _) => {
                let rows_left = rows_left - 1;
                self.piece = Piece::Position { rows_left };
            }
            (Piece::Hex { bytes_left }, Some(bytes)) => {
                let bytes_left = bytes_left.saturating_sub(bytes.len());
                self.piece = Piece::Hex { bytes_left };
            }
            (Piece::Hex { .. }, None) => self.finish(Next::Board),
            (_, Some(bytes))
                if let Some(length) = mbf::length(&bytes)
                    && !self.excuses_rows
                    && !self.waiting.lines().next_back().is_some_and(holds_id) =>
            {
                self.finish(Next::Board);
                let bytes_left = length.saturating_sub(bytes.len());
                self.piece = Piece::Hex { bytes_left };
            }
            _ if self.waiting.len() > LONGEST_GAP
                || (self.waiting.len() > PIECE_BYTES && holds_id(line)) =>
            {
                self.finish(Next::Board)
            }
            _ if self.waiting.len() > PIECE_BYTES => {}
            _ if rawvf::is_board_line(line) && rawvf::has_width(&self.waiting) => {
                self.piece = Piece::Replay
            }
            _ => {}
        }
    }

    fn finish(&mut self, next: Next) {
        let text = std::mem::take(&mut self.waiting);
        let piece = std::mem::replace(&mut self.piece, Piece::Loose);
        match piece {
            Piece::Loose => self.read_loose(&text, next),
            Piece::Position { .. } => self.give(self.read_position(&text, self.lines_done)),
            Piece::Hex { .. } => {
                let id = mbf::read_hex(&text).and_then(GameId::started);
                let id = id.map_err(|cause| at_later_line(self.lines_done + 1, cause));
                self.give(id.map(|it| Document::Board(it).into()));
            }
            Piece::Replay => self.give(rawvf::read(&text).map(|it| Document::Replay(it).into())),
        }
        self.is_after_position = matches!(piece, Piece::Position { .. });
        self.excuses_rows = self.is_after_position && matches!(self.ready.back(), Some(Err(_)));
        self.lines_done += text.matches('\n').count();
    }

    fn read_position(&self, text: &str, lines_before: usize) -> Result<Entry, Error> {
        let position = match self.wants_layouts {
            true => positions::read(&positions::with_mines_flagged(text), lines_before),
            false => positions::read(text, lines_before),
        };
        Ok(Document::Position(position?).into())
    }

    fn read_loose(&mut self, text: &str, next: Next) {
        let (mut tidy, mut found) = (String::new(), Vec::new());
        for (number, line) in (1..).zip(text.lines()) {
            match ids::with_links_read(line) {
                Ok(line) => tidy += &line,
                Err(cause) => found.push((number, Err(cause))),
            }
            tidy.push('\n');
        }
        let is_all = !self.has_entries && (next == Next::End || text.len() > LONGEST_GAP);
        let plain = ids::without_comments(&tidy);
        let has_ids = ids::find(&plain).is_some();
        // The end of a link looks like a comment.
        let tidy = if is_all && !has_ids { tidy } else { plain };

        if !has_ids && (self.is_after_position || next == Next::Position) {
            let stray = positions::stray_row(lines(text)).filter(|_| !self.excuses_rows);
            found.extend(stray.map(|(number, cause)| (number, Err(cause))));
        } else if !self.has_entries && ids::has_seed(&tidy) {
            return self.give(Err(refusal!(Syntax, "error-id-seed")));
        } else {
            found.extend(ids::read_all(&tidy, !self.has_entries));
        }
        if is_all && found.is_empty() {
            found.extend((lines(text).next()).map(|(number, _)| (number, Err(unknown_text(text)))));
        }
        found.sort_by_key(|it| it.0);
        for (number, entry) in found {
            self.give(entry.map_err(|cause| cause.at_line(self.lines_done + number)));
        }
    }

    fn give(&mut self, entry: Result<Entry, Error>) {
        self.has_entries = true;
        self.ready.push_back(entry);
    }
}

/// What is on the first line may well be a code that was typed, which has no lines.
fn at_later_line(line: usize, cause: Error) -> Error {
    if line > 1 { cause.at_line(line) } else { cause }
}
