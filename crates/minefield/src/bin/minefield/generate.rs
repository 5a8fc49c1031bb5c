//! `minefield generate`.

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> crate::Result {
    Err("not written yet".into())
}
