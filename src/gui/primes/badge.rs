//! The word or two that a card in hand can wear.

use bevy_egui::egui::vec2;

use super::art::{Print, length};
use crate::gui::art::Drawing;
use crate::present::Side;
use crate::present::primes::Lead;
use crate::words::say;

/// The usual width of a letter on a badge.
const LETTER: f32 = 8.8;

#[derive(Clone, Copy)]
pub enum Badge {
    /// The hint's tile.
    Best,
    /// The tile that the coach would have played.
    Better,
    /// The tile that a lesson asks for.
    PlayThis,
    /// The tile that an officer would answer with.
    Reply,
    /// Its mark is being introduced.
    NewMark,
    /// It would end the round, with this lead.
    Ends(Lead),
    /// It would end the first round of an officer's table, which nobody wins.
    EndsFirst,
}

impl Badge {
    pub fn drawing(self, print: Print) -> Drawing {
        let label = self.label(print);
        let width = (length(&label) * LETTER + 18.0).round();
        let [light, dark, edge, ink] = self.colours();
        let svg = include_str!("../../../assets/primes/badge.svg");
        Drawing::new(svg, vec2(width + 4.0, 32.0))
            .with("left", -width / 2.0 - 2.0)
            .with("width", width + 4.0)
            .with("inner-left", -width / 2.0)
            .with("inner-width", width)
            .with("reach", width / 2.0 - 12.5)
            .with("light", light)
            .with("dark", dark)
            .with("edge", edge)
            .with("ink", ink)
            .with_text("label", &label)
    }

    fn label(self, print: Print) -> String {
        match self {
            Self::Best if print == Print::Usual => say!("table-badge-best"),
            Self::Best => say!("table-badge-best-short"),
            Self::Better => say!("table-badge-better"),
            Self::PlayThis if print == Print::Usual => say!("table-badge-play"),
            Self::PlayThis => say!("table-badge-play-short"),
            Self::Reply => say!("table-badge-reply"),
            Self::NewMark => say!("table-badge-new"),
            Self::Ends(lead) => ending(lead, print),
            Self::EndsFirst if print == Print::Usual => say!("table-badge-ends-round"),
            Self::EndsFirst => say!("table-badge-ends"),
        }
    }

    fn colours(self) -> [&'static str; 4] {
        match self {
            Self::Ends(lead) if lead.leader() == Some(Side::Near) => {
                ["#1d7a50", "#0c452c", "#f6d584", "#fff6dc"]
            }
            Self::Reply | Self::NewMark => ["#27508c", "#10244a", "#f6d584", "#fff6dc"],
            Self::Ends(_) | Self::EndsFirst => ["#33231a", "#140c07", "#e6d5ae", "#fff6dc"],
            _ => ["#fff0b8", "#d9a946", "#4a2c08", "#2a1706"],
        }
    }
}

/// A small card has no room for the margin.
fn ending(lead: Lead, print: Print) -> String {
    let margin = lead.margin();
    match (lead.leader(), print) {
        (None, _) => say!("table-badge-ties"),
        (Some(Side::Near), Print::Usual) => say!("table-badge-wins-by", margin),
        (Some(Side::Near), _) => say!("table-badge-wins"),
        (Some(Side::Far), Print::Usual) => say!("table-badge-loses-by", margin),
        (Some(Side::Far), _) => say!("table-badge-loses"),
    }
}
