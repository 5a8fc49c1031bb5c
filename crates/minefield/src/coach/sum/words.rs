//! A sum in words: beside a picture of its groups, or with the places of its cells.

use super::{Bound, Group, Source, Sum};
use crate::{Cell, coach::explain::join, phrase, text::Phrase};

/// Names some cells by their places. Without one, the words point at a picture.
type Places<'a> = Option<&'a dyn Fn(&[Cell]) -> Phrase>;

/// More cells than this are not listed.
const MOST_LISTED: usize = 12;

impl Bound {
    fn name(self) -> &'static str {
        ["most", "least", "exactly"][self as usize]
    }
}

/// "needs 2 mines", or "needs 1 more mine" if flags have been taken off.
fn needs(id: &'static str, shown: usize, need: usize) -> Phrase {
    let flags = if shown > need { "some" } else { "none" };
    phrase!(id, number = shown, need = need, flags = flags)
}

impl Group {
    /// "at most", "at least" or "exactly", to be written on its cells with its count.
    pub fn label(&self) -> Phrase {
        phrase!("sum-label", bound = self.bound.name())
    }

    /// Its bound and the reason for it, for a picture that marks its cells and its clue.
    pub fn text(&self) -> Phrase {
        self.sentence(None)
    }

    /// The same for someone who has no picture. `name` says where some cells are.
    pub fn in_words(&self, name: &dyn Fn(&[Cell]) -> Phrase) -> Phrase {
        self.sentence(Some(name))
    }

    fn sentence(&self, places: Places) -> Phrase {
        let reason = match (self.bound, self.rests_on.is_empty()) {
            (Bound::Exactly, _) => "sum-no-other-cells",
            (Bound::AtMost, true) => "sum-no-more",
            (Bound::AtMost, false) => "sum-has-some-elsewhere",
            (Bound::AtLeast, true) => "sum-few-other-cells",
            (Bound::AtLeast, false) => "sum-gets-few-elsewhere",
        };
        let place = places.map_or(phrase!("sum-here"), |name| {
            phrase!("sum-at", cells = name(&self.cells))
        });
        let source = match (self.source.cell(), places) {
            (Some(_), None) => phrase!("sum-this-number"),
            (Some(cell), Some(name)) => phrase!("sum-number-at", cells = name(&[cell])),
            (None, _) => phrase!("sum-their-region", kind = self.source.kind()),
        };
        phrase!(
            "sum-group",
            bound = self.bound.name(),
            count = self.count,
            place = place,
            source = source.with("number", self.shown),
            reason = needs(reason, self.shown, self.need).with("elsewhere", self.need - self.count),
        )
    }
}

impl Sum {
    /// What follows from the groups, for a picture that lights the hub, ticks the safe cells and shows the mines.
    pub fn conclusion(&self) -> Phrase {
        self.closing(None)
    }

    /// The whole proof for someone who has no picture. `name` says where some cells are.
    pub fn in_words(&self, name: &dyn Fn(&[Cell]) -> Phrase) -> Phrase {
        let groups = self.groups.iter().map(|it| it.in_words(name));
        groups.rfold(self.closing(Some(name)), |rest, it| join(it, rest))
    }

    fn closing(&self, places: Places) -> Phrase {
        let hub = &self.hub;
        let is_any_doubled = (hub.doubled.iter()).any(|it| self.gap == 0 || !self.is_settled(it));
        let notes = [
            self.passes_over_a_flag.then(|| phrase!("sum-sure-flags")),
            match hub.left {
                Some(_) => (hub.sources.len() > 1).then(|| phrase!("sum-counts-with-total")),
                None => is_any_doubled.then(|| phrase!("sum-counts-twice")),
            },
        ];
        let need = notes
            .into_iter()
            .flatten()
            .fold(self.hub_need(places), join);
        let gives = self.gives();
        if self.gap > 0 {
            return join(need, self.with_gap(gives, places));
        }
        let id = match (hub.is_plus, hub.own.is_empty()) {
            (true, false) => "sum-own-mines",
            (false, false) => "sum-own-safe",
            (true, true) => "sum-just-enough",
            (false, true) => "sum-all-of-them",
        };
        let whose = match hub.sources[..] {
            _ if hub.left.is_some() => "board",
            [_] => "one",
            _ => "several",
        };
        let mut own = phrase!("sum-own", whose = whose, cells = hub.own.len());
        if let Some(name) = places.filter(|_| hub.own.len() <= MOST_LISTED) {
            own = phrase!("sum-own-at", own = own, cells = name(&hub.own));
        }
        let closing = join(
            need,
            phrase!(id, gives = gives, own = own, cells = hub.own.len()),
        );

        let rest = |cells: &[Cell]| {
            Vec::from_iter(
                cells
                    .iter()
                    .copied()
                    .filter(|it| hub.own.binary_search(it).is_err()),
            )
        };
        let (safe, mines) = (rest(&self.safe), rest(&self.mines));
        // A picture marks the hub's own cells in the same way, so the words must not count only the rest.
        let outcome = match places {
            None => outcome_of(
                if safe.is_empty() { &[] } else { &self.safe },
                if mines.is_empty() { &[] } else { &self.mines },
                None,
            ),
            Some(_) => outcome_of(&safe, &mines, places),
        };
        let knock_on =
            outcome.map(|it| phrase!("sum-knock-on", groups = self.groups.len(), outcome = it));
        knock_on.into_iter().fold(closing, join)
    }

    /// "These groups give at most 2". The addition is shown where it is not plain at a glance.
    fn gives(&self) -> Phrase {
        let hub = &self.hub;
        let mut given = hub.given.iter().sum::<usize>().to_string();
        if hub.given.len() > 2 {
            let parts = Vec::from_iter(hub.given.iter().map(usize::to_string));
            given = format!("{} = {given}", parts.join(" + "));
        }
        let which = match hub.sources[..] {
            _ if hub.given.len() == self.groups.len() => "all",
            [Source::Total] if hub.given.len() > 1 => "apart",
            _ => "beside",
        };
        phrase!(
            "sum-gives",
            groups = hub.given.len(),
            which = which,
            bound = if hub.is_plus { "most" } else { "least" },
            given = given,
        )
    }

    fn is_settled(&self, cell: &Cell) -> bool {
        self.safe.contains(cell) || self.mines.contains(cell)
    }

    /// With some mines to spare, only a cell that counts for several clues is settled.
    fn with_gap(&self, gives: Phrase, places: Places) -> Phrase {
        let [spare, safe, mines] = match self.hub.is_plus {
            true => ["sum-spare-room", "sum-would-starve", "sum-cannot-lack"],
            false if self.hub.left.is_some() => [
                "sum-spare-mines",
                "sum-would-add-too-much",
                "sum-would-force",
            ],
            false => ["sum-spare-mines", "sum-would-overfill", "sum-would-force"],
        };
        let reasons = [
            (safe, outcome_of(&self.safe, &[], places)),
            (mines, outcome_of(&[], &self.mines, places)),
        ];
        let reasons = reasons
            .into_iter()
            .filter_map(|(id, outcome)| Some(phrase!(id, outcome = outcome?)));
        reasons.fold(phrase!(spare, gives = gives, gap = self.gap), join)
    }

    fn hub_need(&self, places: Places) -> Phrase {
        let hub = &self.hub;
        let numbers = Vec::from_iter(hub.sources.iter().filter_map(|it| it.cell()));
        let clues = Vec::from_iter(hub.sources.iter().filter(|&&it| it != Source::Total));
        let id = match (clues.len(), hub.left.is_some()) {
            (0, _) => return phrase!("sum-total", left = hub.need),
            (_, true) => "sum-total-and-numbers",
            (1, _) => "sum-one-needs",
            _ => "sum-several-need",
        };
        let what = match clues[..] {
            [Source::Number(_)] if id == "sum-one-needs" => {
                phrase!("sum-number", number = hub.shown)
            }
            [only] => phrase!("sum-clues", kind = only.kind()),
            _ if clues.len() == numbers.len() => phrase!("sum-clues", kind = "numbers"),
            _ => phrase!("sum-clues", kind = "clues"),
        };
        let lit = match places {
            None => phrase!("sum-lit", what = what),
            Some(name) if numbers.is_empty() => {
                phrase!("sum-through", what = what, cells = name(&hub.cells))
            }
            Some(name) => phrase!("sum-lit-at", what = what, cells = name(&numbers)),
        };
        let words = needs(id, hub.shown, hub.need).with("lit", lit);
        match hub.left {
            Some(left) => words.with("left", left).with("theirs", hub.need - left),
            None => words,
        }
    }
}

/// "the ticked cells are safe, and the marked cell is a mine"
fn outcome_of(safe: &[Cell], mines: &[Cell], places: Places) -> Option<Phrase> {
    let part = |cells: &[Cell], marked, placed| {
        let words = match places {
            None => phrase!(marked),
            Some(name) => phrase!(placed, cells = name(cells)),
        };
        (!cells.is_empty()).then(|| words.with("count", cells.len()))
    };
    let parts = [
        part(safe, "sum-ticked", "sum-safe-at"),
        part(mines, "sum-marked", "sum-mines-at"),
    ];
    (parts.into_iter().flatten())
        .reduce(|first, second| phrase!("sum-and", first = first, second = second))
}
