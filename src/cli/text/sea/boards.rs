//! The boards of a game, and what is left afloat on them.

use crate::cli::text::chart;
use crate::present::sea::{Stock, board_title, is_last_ship, powers, waters_title};
use crate::present::setup::RulesText;
use crate::present::{Audience, Side};
use crate::rules::Seat;
use crate::rules::sea::{Power, RuleSet, SeaGame, Square};
use crate::words::{self, say};

/// All that an audience may see of a game.
pub struct Charts<'a> {
    pub sea: &'a SeaGame,
    pub audience: Audience,
    /// Whoever played the viewer's seat, if it was somebody else.
    pub player: Option<&'a str>,
    /// Whether the game is being played, rather than reviewed.
    pub is_live: bool,
}

impl Charts<'_> {
    pub fn viewer(&self) -> Seat {
        self.audience.viewer
    }

    /// The squares that the viewer has `aimed` at are numbered.
    pub fn draw(&self, aimed: &[Square]) -> String {
        let (sea, rules) = (self.sea, self.sea.rules);
        let board = |&owner: &Seat| {
            let aimed = if owner == self.viewer() { &[] } else { aimed };
            let sight = sea.sight(self.viewer(), owner);
            chart::board(rules, &self.title(owner), &sight, aimed)
        };
        let owners = self.owners();
        let boards = owners.iter().map(board).reduce(chart::side_by_side);

        let mut lines: Vec<String> = self.unusual_rules().into_iter().collect();
        lines.extend(boards.into_iter().flatten());
        lines.push(chart::key(!rules.touching && !rules.hide_wrecks));
        lines.extend(owners.iter().map(|&owner| self.lengths_afloat(owner)));
        lines.extend(owners.iter().rev().filter_map(|&it| self.last_ship(it)));
        if rules.has_powers() {
            let stocks = words::commas(powers(sea, self.viewer()).into_iter().map(uses_left));
            lines.push(say!("terminal-sea-uses-left", stocks));
        }
        lines.join("\n")
    }

    /// Whose boards are shown, from the left. Two people's keep their places.
    fn owners(&self) -> Vec<Seat> {
        let viewer = self.viewer();
        match self.sea.rules.two_fleets {
            _ if self.audience.is_on_one_screen() => Seat::BOTH.into(),
            true => vec![viewer, viewer.other()],
            false => vec![viewer.other()],
        }
    }

    fn unusual_rules(&self) -> Option<String> {
        let rules = self.sea.rules;
        let is_unusual = rules.two_fleets && rules != RuleSet::Wardroom.rules();
        is_unusual.then(|| RulesText::of(rules).line())
    }

    /// Whether `seat` is neither "you" nor the computer.
    fn is_named(&self, seat: Seat) -> bool {
        self.audience.is_on_one_screen() || (self.audience.is_online() && seat != self.viewer())
    }

    fn title(&self, owner: Seat) -> String {
        if !self.is_named(owner) {
            return board_title(Side::of(owner, self.viewer()), self.player);
        }
        let title = waters_title(&self.audience, owner);
        let is_target = self.is_live && self.sea.turn() == Some(owner.other());
        match is_target && self.audience.is_on_one_screen() {
            true => say!("terminal-sea-target", title),
            false => title,
        }
    }

    fn lengths_afloat(&self, owner: Seat) -> String {
        let mut line = match (Side::of(owner, self.viewer()), self.player) {
            _ if self.is_named(owner) => {
                say!(
                    "terminal-sea-named-afloat",
                    name = self.audience.name(owner)
                )
            }
            (Side::Near, Some(name)) => say!("terminal-sea-named-afloat", name),
            (Side::Near, None) => say!("terminal-sea-your-afloat"),
            (Side::Far, _) => say!("terminal-sea-enemy-afloat"),
        };
        let afloat = &self.sea.view(owner.other()).afloat;
        line.extend(afloat.iter().map(|length| format!(" {length}")));
        line
    }

    fn last_ship(&self, owner: Seat) -> Option<String> {
        let is_news = self.sea.turn().is_some() && is_last_ship(self.sea, owner);
        is_news.then(|| match Side::of(owner, self.viewer()) {
            _ if self.is_named(owner) => {
                say!("report-named-last-ship", name = self.audience.name(owner))
            }
            Side::Near => say!("report-own-last-ship"),
            Side::Far => say!("report-enemy-last-ship"),
        })
    }
}

fn uses_left(Stock { power, left }: Stock) -> String {
    match power {
        Power::Missile => say!("terminal-sea-missiles-left", left),
        Power::Drone => say!("terminal-sea-drones-left", left),
        Power::Coordinates => say!("terminal-sea-coordinates-left", left),
    }
}
