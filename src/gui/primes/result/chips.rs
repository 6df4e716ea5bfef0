//! The scores of each round, side by side.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{GAP, sans, serif};
use crate::gui::kit::{Plate, access, paint};
use crate::gui::primes::tokens::Token;
use crate::present::Side;
use crate::present::primes::RoundScores;

pub const CHIP: Vec2 = vec2(88.0, 42.0);

/// A chip for each round, with its scores.
pub fn paint_rounds(ui: &Ui, strip: Rect, rounds: &[RoundScores], is_on_one_screen: bool) {
    let count = rounds.len() as f32;
    let pitch = (strip.width() / count).min(CHIP.x + GAP);
    let size = vec2((pitch - 3.0).min(CHIP.x), CHIP.y);
    for (index, round) in rounds.iter().enumerate() {
        let across = (index as f32 - (count - 1.0) / 2.0) * pitch;
        let chip = Rect::from_center_size(strip.center() + vec2(across, 0.0), size);
        // Between two people the star is on the winner's side.
        let star = match (round.winner, is_on_one_screen) {
            (Some(Side::Near), true) => Some(Align2::LEFT_TOP),
            (Some(Side::Near), false) | (Some(Side::Far), true) => Some(Align2::RIGHT_TOP),
            _ => None,
        };
        paint_chip(ui, chip, round, star);
    }
}

/// A round that a person won is on paper, with a star. A narrow chip has only the two scores.
fn paint_chip(ui: &Ui, chip: Rect, round: &RoundScores, star: Option<Align2>) {
    access::label(ui, chip, &round.sentence);
    let plate = if star.is_some() {
        Plate::Paper
    } else {
        Plate::Well
    };
    plate.paint_rounded(ui, chip, 6.0);
    let (upper, lower) = chip.shrink(2.0).split_top_bottom_at_fraction(0.46);
    let centred = Align2::CENTER_CENTER;
    let [near, far] = [&round.scores.near, &round.scores.far];
    if chip.width() < 60.0 {
        paint::letters(ui, upper, centred, near, serif(18.0), plate.ink(ui));
        paint::letters(ui, lower, centred, far, serif(18.0), plate.note(ui));
        return;
    }
    paint::letters(ui, upper, centred, &round.label, sans(13.0), plate.note(ui));
    paint::letters(
        ui,
        lower,
        centred,
        &format!("{near} : {far}"),
        serif(19.0),
        plate.ink(ui),
    );
    if let Some(corner) = star {
        Token::RoundWon.paint(ui, Pose::new(corner.pos_in_rect(&chip.shrink(3.0)), 0.85));
    }
}
