//! The picture of each set of rules.

use bevy_egui::egui::{pos2, vec2};

use super::gallery::{Figures, piece, ship};
use super::turned;
use super::vignette::{Figure, Ground, Pattern, Vignette};
use crate::gui::art::motion::Pose;
use crate::gui::sea::art::{Hull, Look, Piece};
use crate::rules::sea::{Rules, Turn};

impl Vignette {
    /// Rules with no name have the picture of their most striking part.
    pub fn of_rules(rules: Rules) -> Self {
        let figures = if rules.turn == Turn::Salvo {
            three_aimed()
        } else if !rules.touching {
            kept_apart()
        } else if rules.hide_wrecks {
            unknown_wreck()
        } else {
            ship_and_wreck()
        };
        Self {
            ground: Ground::Sea,
            pattern: Pattern::Chart,
            core: vec2(92.0, 104.0),
            figures,
        }
    }
}

fn ship_and_wreck() -> Figures {
    let wreck = Piece::Ship(Hull::usual(2), Look::Wreck).drawing();
    vec![
        ship(6, [-52.0, -24.0], 0.8, 0.0),
        (Figure::Piece(wreck), turned(pos2(0.0, 26.0), 1.0, 0.0)),
    ]
}

fn unknown_wreck() -> Figures {
    vec![
        ship(5, [-40.0, -24.0], 0.8, 0.0),
        piece(Piece::Hit, [-29.0, 24.0], 0.75),
        piece(Piece::Hit, [-3.0, 24.0], 0.75),
        (Figure::Riddle, Pose::new(pos2(27.0, 24.0), 0.32)),
    ]
}

fn kept_apart() -> Figures {
    vec![
        (Figure::Margin, Pose::new(pos2(0.0, -18.0), 1.0)),
        ship(2, [0.0, -18.0], 0.65, 0.0),
        ship(1, [-26.0, 33.0], 0.75, 0.0),
        ship(1, [26.0, 33.0], 0.75, 0.0),
    ]
}

fn three_aimed() -> Figures {
    let aims = [('1', -21.0, -28.0), ('2', 22.0, -2.0), ('3', -15.0, 29.0)];
    let aim = |(number, x, y)| {
        let numbered = (Figure::Aim(number), Pose::new(pos2(x, y), 1.0));
        [piece(Piece::Reticle, [x, y], 0.95), numbered]
    };
    aims.into_iter().flat_map(aim).collect()
}
