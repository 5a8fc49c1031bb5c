//! Writes replays as the tournament programs do, from raw mouse events.

use minefield::{Cell, Layout};

use crate::support::toollib_rows;

/// An event, with EVF's numbers for its kind and a place in pixels. A cell is 16 of them.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub kind: u8,
    pub ms: u32,
    pub x: u16,
    pub y: u16,
}

/// Events a tenth of a second apart, from a kind and a cell for each.
pub fn events(steps: &[(u8, u8, u8)]) -> Vec<Event> {
    let centre = |at: u8| u16::from(at) * 16 + 8;
    let event = |(index, &(kind, x, y)): (u32, _)| Event {
        kind,
        ms: index.saturating_sub(1) * 100,
        x: centre(x),
        y: centre(y),
    };
    (0..).zip(steps).map(event).collect()
}

/// A replay by `Player`, whose events start with the left press and release of its first reveal.
pub fn write(ending: &str, layout: &Layout, events: &[Event]) -> Vec<u8> {
    match ending {
        "avf" => avf(layout, events),
        "rmv" => rmv(layout, events),
        "mvf" => mvf(layout, events),
        _ => evf_3(layout, events),
    }
}

fn last_ms(events: &[Event]) -> u32 {
    events.last().unwrap().ms
}

/// The width, the height, the count of mines and each mine as `place` writes it.
pub fn board(layout: &Layout, place: fn(Cell) -> [u8; 2]) -> Vec<u8> {
    let mut bytes = vec![layout.grid().width(), layout.grid().height()];
    bytes.extend((layout.size().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(place));
    bytes
}

pub fn bitmap(layout: &Layout) -> Vec<u8> {
    let cells = Vec::from_iter(layout.grid().cells());
    let bit = |(index, cell): (usize, Cell)| u8::from(layout.is_mine(cell)) << (7 - index);
    let byte = |eight: &[Cell]| eight.iter().copied().enumerate().map(bit).sum::<u8>();
    cells.chunks(8).map(byte).collect()
}

fn evf_3(layout: &Layout, events: &[Event]) -> Vec<u8> {
    let mut bytes = vec![3, 0x20, 0, layout.grid().height(), layout.grid().width()];
    bytes.extend((layout.size().mines() as u16).to_be_bytes());
    bytes.extend([16, 0, 0, 0, 1]);
    bytes.extend(&last_ms(events).to_be_bytes()[1..]);
    bytes.extend(
        [
            "Test",
            "Player",
            "",
            "",
            "1700000000000000",
            "0",
            "",
            "",
            "",
        ]
        .join("\0")
        .bytes(),
    );
    bytes.extend(bitmap(layout));
    for event in events {
        bytes.push(event.kind);
        bytes.extend(&event.ms.to_be_bytes()[1..]);
        bytes.extend([event.x, event.y].map(u16::to_be_bytes).concat());
    }
    bytes.push(255);
    bytes
}

fn avf(layout: &Layout, events: &[Event]) -> Vec<u8> {
    let custom_level = 6;
    let mut bytes = vec![52, 0, 0, 0, 0, custom_level];
    bytes.extend(board(layout, |cell| [cell.y + 1, cell.x + 1]));
    (bytes[6], bytes[7]) = (bytes[6] - 1, bytes[7] - 1);
    let (checksum_and_country, seconds) = ([0; 20], f64::from(last_ms(events)) / 1000.0 + 1.0);
    bytes.extend(checksum_and_country);
    let dates = "14.11.2023.22:13:20:0000|14.22:14:00:0000";
    bytes.extend(format!("\x7f;[3|custom|{dates}|HS|B1T{seconds:.2}]").bytes());
    for event in events {
        let kind = [1, 3, 5, 9, 17, 33, 65][usize::from(event.kind) - 1];
        let [x, y, second] = [event.x, event.y, (event.ms / 1000 + 1) as u16].map(u16::to_be_bytes);
        let hundredths = (event.ms % 1000 / 10) as u8;
        bytes.extend([
            kind, x[0], second[1], x[1], hundredths, y[0], second[0], y[1],
        ]);
    }
    bytes.extend([0; 8]);
    bytes.extend(b"Skin: 1\rPlayer\r");
    bytes
}

fn rmv(layout: &Layout, events: &[Event]) -> Vec<u8> {
    let mut bytes = b"*rmv\0\x02\x01\x01".to_vec();
    let mut section_sizes = [0; 22];
    section_sizes[13] = 7;
    bytes.extend(section_sizes);
    bytes.extend(b"\0\x01\x06Player");
    bytes.extend(1_700_000_000u32.to_be_bytes());
    bytes.extend(board(layout, |cell| [cell.x, cell.y]));
    let bbbv = ms_toollib::cal_bbbv(&toollib_rows(layout)) as u8;
    bytes.extend([0, 0, 0, 3, bbbv, 0, 16, 0, 0]);
    // The format leaves out the first press.
    for event in &events[1..] {
        bytes.push(event.kind);
        bytes.extend((event.ms << 8).to_be_bytes());
        bytes.extend([event.x, event.y].map(u16::to_be_bytes).concat());
    }
    bytes.push(17);
    bytes
}

fn mvf(layout: &Layout, events: &[Event]) -> Vec<u8> {
    let mut bytes = vec![0; 74];
    (bytes[0], bytes[1], bytes[27]) = (0x11, 0x4d, b'5');
    let (date, level_and_mode, scores) = ([11, 14, 0x07, 0xe7, 22, 13, 20], [4, 1], [0; 14]);
    bytes.extend([&date[..], &level_and_mode, &scores].concat());
    bytes.extend(board(layout, |cell| [cell.x + 1, cell.y + 1]));
    bytes.extend(b"\x06Player\0\0");
    bytes.extend(&(events.len() as u32).to_be_bytes()[1..]);
    let (places, mut buttons) = (mvf_places(40), 0u64);
    for event in events {
        match event.kind {
            1 => {}
            kind @ (2 | 4 | 6) => buttons |= [4, 1, 2][usize::from(kind / 2 - 1)],
            kind => buttons &= ![4, 1, 2][usize::from(kind / 2 - 1)],
        }
        let [x, y, ms] = [event.x.into(), event.y.into(), u64::from(event.ms)];
        let plain = buttons | y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28;
        let shuffled: u64 = (0..40).map(|bit| (plain >> bit & 1) << places[bit]).sum();
        bytes.extend(&shuffled.to_le_bytes()[..5]);
    }
    bytes
}

/// Where MVF puts each of an event's bits, when the file's key is 0.
pub fn mvf_places(bits: usize) -> Vec<usize> {
    let root = 1000f64.sqrt();
    let numbers = [
        (root + 1000.0).cos(),
        root.sqrt().sin(),
        root.cos(),
        1000f64.sin(),
        (root + 1000.0).sqrt().cos(),
        (root + 1000.0).sqrt().sin(),
    ];
    let digits = numbers
        .map(|it| format!("{:08.0}", (it * 1e8).abs()))
        .concat();
    let mut places = Vec::from_iter(0..bits);
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    places
}
