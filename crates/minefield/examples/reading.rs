//! Times the reading of replays beside `ms_toollib`: `cargo run --release --example reading FILE...`.

use std::{hint::black_box, time::Instant};

use minefield::formats;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo, videos::NewSomeVideo2};

/// The microseconds of the fastest of many runs.
fn fastest(work: impl Fn()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..300).map(time).fold(f64::MAX, f64::min)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for name in std::env::args().skip(1) {
        let bytes = std::fs::read(&name)?;
        formats::read(&name, &bytes)?;
        // We play the moves as we read. The peer is timed only for taking the file apart.
        macro_rules! parse_as {
            ($format:ty) => {
                fastest(|| {
                    _ = black_box(<$format as NewSomeVideo2<_, _>>::new(bytes.clone(), "").parse())
                })
            };
        }
        let theirs = match name.rsplit('.').next() {
            Some("avf") => parse_as!(AvfVideo),
            Some("rmv") => parse_as!(RmvVideo),
            Some("mvf") => parse_as!(MvfVideo),
            _ => parse_as!(EvfVideo),
        };
        let ours = fastest(|| _ = black_box(formats::read(&name, &bytes)));
        println!("{name}: {ours:.0} µs, beside {theirs:.0} µs");
    }
    Ok(())
}
