//! Gamepads, as buttons that are down or up. The left stick counts as the four arrows.

/// In the order of the browsers' standard mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up = 12,
    Down,
    Left,
    Right,
}

/// A bit for each button that is down, on any pad.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PadState(pub u32);

impl PadState {
    pub fn has(self, button: PadButton) -> bool {
        self.0 >> button as u32 & 1 == 1
    }

    /// Adds the arrow that a stick points to, with `down` positive. One that `was` held lets go nearer the middle,
    /// so that a trembling thumb does not press it again and again.
    pub fn with_stick(self, right: f32, down: f32, was: Self) -> Self {
        let arrows = [
            (PadButton::Up, -down),
            (PadButton::Down, down),
            (PadButton::Left, -right),
            (PadButton::Right, right),
        ];
        let pulls =
            arrows.map(|(arrow, pull)| (arrow, pull + if was.has(arrow) { 0.2 } else { 0.0 }));
        let strongest = pulls
            .into_iter()
            .filter(|it| it.1 > 0.55)
            .max_by(|a, b| a.1.total_cmp(&b.1));
        Self(self.0 | strongest.map_or(0, |it| 1 << it.0 as u32))
    }
}
