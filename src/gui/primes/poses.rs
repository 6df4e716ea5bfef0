//! How a card lies, for each thing that it may be doing.

use std::f32::consts::PI;

use bevy_egui::egui::{pos2, vec2};

use super::art::CARD;
use super::board::Board;
use super::hand::Grip;
use super::layout::TableLayout;
use crate::gui::art::motion::{Motion, Pose};
use crate::play::primes::Place;
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::tiles::Tile;

/// How much larger a lifted card is.
const LIFT: f32 = 0.13;
/// How far the other cards move aside for it.
const PARTING: f32 = 9.0;
/// How far an officer pushes a reply forward.
const OFFER: f32 = 14.0;
const GHOST_OPACITY: f32 = 0.72;

/// Where a card lies while it is left alone.
pub fn resting(board: &Board, layout: &TableLayout, owner: Seat, tile: Tile) -> Pose {
    let side = board.side(owner);
    match board.place(owner, tile) {
        Place::Played(order) => {
            let is_ghost = board.row()[order].is_ghost;
            Pose {
                opacity: if is_ghost { GHOST_OPACITY } else { 1.0 },
                ..layout.laid(side, order, super::tray::places(board, layout))
            }
        }
        Place::InHand => {
            let hand = board.hand(owner);
            let lower = hand.tiles().take_while(|&held| held != tile).count();
            layout.hands[side].pose(lower, hand.tiles().count())
        }
    }
}

/// Face down, off the right of the window.
pub fn in_deck(layout: &TableLayout, scale: f32) -> Pose {
    let beyond = layout.window.right() + CARD.y * scale;
    Pose {
        angle: 0.9,
        flip: PI,
        ..Pose::new(pos2(beyond, layout.tray.center().y), scale)
    }
}

/// It grows as much as it rises, so its outer edge stays under the pointer, to which it tilts.
pub fn raised(rest: Pose, side: Side, lean: f32) -> Pose {
    let towards_tray = if side == Side::Near { 1.0 } else { -1.0 };
    let rise = towards_tray * CARD.y / 2.0 * LIFT * rest.scale;
    Pose {
        angle: rest.angle / 2.0 - 0.02 + 0.06 * lean,
        flip: 0.3 * lean,
        ..Pose::new(rest.at - vec2(0.0, rise), rest.scale * (1.0 + LIFT))
    }
}

pub fn offered(rest: Pose) -> Pose {
    let at = rest.at + vec2(0.0, OFFER * rest.scale);
    Pose { at, ..rest }
}

/// It makes way for the `lifted` card, which would cover its numeral or its coin.
pub fn parted(rest: Pose, tile: Tile, lifted: Option<Tile>) -> Pose {
    let away = lifted.map_or(0, |lifted| (tile.value() - lifted.value()).signum());
    let at = rest.at + vec2(away as f32 * PARTING * rest.scale, 0.0);
    Pose { at, ..rest }
}

/// It leans the way that it is being pulled.
pub fn dragged(rest: Pose, grip: Grip, motion: &Motion) -> Pose {
    let pull = grip.card_at().x - motion.pose().at.x;
    let lean = (pull / 120.0).clamp(-0.3, 0.3) + 0.05;
    Pose {
        angle: (lean * 50.0).round() / 50.0,
        ..Pose::new(grip.card_at(), rest.scale * (1.0 + LIFT))
    }
}

/// In the air over the next place in the tray.
pub fn hanging(board: &Board, layout: &TableLayout) -> Pose {
    let place = layout.place(board.row().len(), super::tray::places(board, layout));
    let at = place.at + vec2(8.0, 22.0) * place.scale;
    Pose {
        angle: 0.12,
        ..Pose::new(at, place.scale * (1.0 + LIFT))
    }
}
