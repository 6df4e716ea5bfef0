//! The buttons at the foot of the coach's panel.

use bevy_egui::egui::{Rect, Ui};

use crate::gui::kit::theme::{GAP, TOUCH};
use crate::gui::kit::{Button, Command, commands};
use crate::play::{Request, Review};
use crate::present::review::{Control, WHOLE_GAME, is_at_turning_point};
use crate::words::say;

/// A panel this low gives its buttons one row, unless it is too narrow for that.
const LOW_PANEL: f32 = 400.0;
const NARROW_PANEL: f32 = 320.0;
/// Two rows this wide show their keys.
const WIDTH_FOR_KEYS: f32 = 350.0;

/// How much of `panel` they take.
pub fn height(panel: Rect) -> f32 {
    if panel.height() < LOW_PANEL && panel.width() >= NARROW_PANEL {
        TOUCH
    } else {
        2.0 * TOUCH + GAP
    }
}

pub fn show(ui: &mut Ui, rect: Rect, review: &Review) -> Option<Request> {
    match show_buttons(ui, rect, review) {
        Some(control) => control.request(review),
        None => take_jump(ui, review),
    }
}

fn show_buttons(ui: &mut Ui, rect: Rect, review: &Review) -> Option<Control> {
    let is_one_row = rect.height() < 2.0 * TOUCH;
    let shows_keys = !is_one_row && rect.width() >= WIDTH_FOR_KEYS;
    let button = |face: String, control: Control, command| {
        Button::new(face, control)
            .spoken(control.label())
            .on(command)
            .show_key(shows_keys)
            .enabled(control.is_offered(review))
    };
    let labelled = |control: Control, command| button(control.label(), control, command);
    let arrows = [
        button("←".into(), Control::Previous, Command::PreviousMove),
        button("→".into(), Control::Next, Command::NextMove).primary(),
    ];
    let next_mistake = labelled(Control::NextMistake, Command::NextMistake);
    let overview = match is_at_turning_point(review) {
        true => labelled(Control::WholeGame, Command::WholeGame),
        false => labelled(Control::TurningPoint, Command::TurningPoint),
    };
    let mut try_again =
        labelled(Control::TryAgain, Command::TryAgain).spoken(say!("review-try-again-spoken"));

    if shows_keys {
        try_again = try_again.detail(say!("review-as-practice"));
    }

    let try_again = review.allows_retry().then_some(try_again);

    let upper = rect.with_max_y(rect.top() + TOUCH);
    let arrows_width = match is_one_row {
        true => 2.0 * TOUCH + GAP,
        false => (rect.width() - GAP) / 2.0,
    };
    let (left, right) = upper.split_left_right_at_x(upper.left() + arrows_width);
    let right = right.with_min_x(right.left() + GAP);
    let arrow = Button::across(ui, left, arrows.map(|arrow| arrow.show_key(false)));
    if is_one_row {
        let others = [next_mistake, overview].into_iter().chain(try_again);
        return Button::across(ui, right, others).or(arrow);
    }
    let mistake = next_mistake.at(ui, right);
    let lower = rect.with_min_y(upper.bottom() + GAP);
    Button::across(ui, lower, [overview].into_iter().chain(try_again))
        .or(mistake)
        .or(arrow)
}

/// Takes a key that goes to either end, whether or not a button shows it.
fn take_jump(ui: &Ui, review: &Review) -> Option<Request> {
    let ends = [
        (Command::WholeGame, WHOLE_GAME),
        (Command::LastMove, review.length()),
    ];
    commands::take_any(ui, ends).map(Request::Seek)
}
