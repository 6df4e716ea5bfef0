//! The buttons at the foot of the coach's panel, and the line above them.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::gui::kit::theme::{GAP, TOUCH, sans};
use crate::gui::kit::{Button, Command, HasPalette, commands, paint};
use crate::play::{Request, Review};
use crate::present::review::{Control, WHOLE_GAME};
use crate::words::say;

pub const HEIGHT: f32 = TOUCH + 20.0;

pub fn show(ui: &mut Ui, rect: Rect, review: &Review, is_roomy: bool) -> Option<Request> {
    let (caption, row) = rect.split_top_bottom_at_y(rect.bottom() - TOUCH);
    show_caption(ui, caption, review);
    match show_buttons(ui, row, review, is_roomy) {
        Some(control) => control.request(review),
        None => take_jump(ui, review),
    }
}

fn show_caption(ui: &Ui, rect: Rect, review: &Review) {
    let caption = if Control::TryAgain.is_offered(review) {
        say!("review-retry-is-practice")
    } else {
        say!("review-use-arrows")
    };
    let rect = rect.shrink2(vec2(0.0, 2.0));
    let ink = ui.palette().note;
    paint::text(ui, rect, Align2::LEFT_TOP, &caption, sans(12.0), ink);
}

fn show_buttons(ui: &mut Ui, row: Rect, review: &Review, is_roomy: bool) -> Option<Control> {
    let button = |face: &str, control: Control, command| {
        Button::new(face, control)
            .spoken(control.label())
            .on(command)
            .show_key(false)
            .enabled(control.is_offered(review))
    };
    let arrows = [
        button("←", Control::Previous, Command::PreviousMove),
        button("→", Control::Next, Command::NextMove).primary(),
    ];
    let next_mistake = if is_roomy {
        Control::NextMistake.label()
    } else {
        say!("review-next-mistake-short")
    };
    let try_again = Control::TryAgain.label();
    let others = [
        button(&next_mistake, Control::NextMistake, Command::NextMistake),
        button(&try_again, Control::TryAgain, Command::TryAgain),
    ];

    let (left, right) = row.split_left_right_at_x(row.left() + 2.0 * TOUCH + GAP);
    let arrow = Button::across(ui, left, arrows);
    let other = Button::across(ui, right.with_min_x(right.left() + GAP), others);
    arrow.or(other)
}

/// Takes a key that goes to either end. These have no buttons.
fn take_jump(ui: &Ui, review: &Review) -> Option<Request> {
    let ends = [
        (Command::WholeGame, WHOLE_GAME),
        (Command::LastMove, review.length()),
    ];
    commands::take_any(ui, ends).map(Request::Seek)
}
