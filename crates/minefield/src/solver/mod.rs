//! The exact chance of a mine under every covered cell.
