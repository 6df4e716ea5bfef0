//! A review: only the boards, in the room that the coach's panel leaves.

use super::stack::Stack;
use super::{ChartLayout, TITLE};
use crate::gui::frame::viewport::Viewport;
use crate::gui::kit::share_floor;
use crate::gui::sea::board::{Board, Trim};
use crate::rules::sea::Rules;

const GAP: f32 = 14.0;
/// In less room than this the target has a slim frame and no title.
const AMPLE: f32 = 440.0;
/// The player's own board is shown if it can be this wide, and is never wider than the second.
const OWN_BOARD: [f32; 2] = [160.0, 300.0];

pub fn lay_out(viewport: &Viewport, rules: Rules) -> ChartLayout {
    let mut room = share_floor(viewport).0.shrink(6.0);
    let is_ample = room.size().min_elem() >= AMPLE;
    if is_ample {
        room.min.y += TITLE;
    }
    let [least, most] = OWN_BOARD;
    let spare = room.width() - room.height().min(540.0) - GAP;
    let mut row = Stack::new(room, GAP);
    let trim = |ample| if is_ample { ample } else { Trim::SLIM };
    let own = (rules.two_fleets && spare >= least)
        .then(|| Board::within(row.left(spare.min(most)), rules, trim(Trim::CAPTIONED)));
    let target = Board::within(row.rest, rules, trim(Trim::BROAD).for_rules(rules));
    ChartLayout {
        has_titles: is_ample,
        ..ChartLayout::of_boards(target, own)
    }
}
