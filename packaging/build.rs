//! Gives the Windows program its icon and its name.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/minesweeper.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("FileDescription", "Minesweeper")
        .set("ProductName", "Minesweeper")
        .compile()
}
