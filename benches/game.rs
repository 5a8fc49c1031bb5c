//! `cargo bench --profile dev --features benchmarks --bench game`

fn main() {
    minesweeper::benchmarks::run();
}
