//! The curtain, behind which two people pass the device before each places a fleet.

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::decor::drapes::paint_curtain;
use crate::gui::effects::Narration;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{GAP, GOLD, TOUCH, sans, serif};
use crate::gui::kit::{Button, Command, Emblem, HasPalette, Kit, Plate, ornament, paint};
use crate::gui::sea::Stack;
use crate::play::sea::Placement;
use crate::play::{Request, Screen};
use crate::present::curtain::Curtain;
use crate::words::{self, say};

/// The seconds that it takes to close.
const CLOSING: f64 = 0.7;
/// The seconds for which it cannot be opened, so that no press meant for the screen before opens it.
const LATCHED: f64 = 1.0;

/// When the curtain began to close, in real seconds, which no setting shortens.
#[derive(Resource)]
struct DrawnAt(f64);

pub fn plugin(app: &mut App) {
    let is_here = || in_state(Screen::Curtain).and_then(resource_exists::<Placement>);
    app.add_systems(OnEnter(Screen::Curtain), draw)
        .add_systems(Update, attend.in_set(Step::Arrange).run_if(is_here()))
        .add_systems(
            EguiPrimaryContextPass,
            show_curtain.in_set(Pane::Screen).run_if(is_here()),
        );
}

fn draw(mut commands: Commands, time: Res<Time<Real>>) {
    commands.insert_resource(DrawnAt(time.elapsed_secs_f64()));
}

/// Describes the hand-over, and keeps the window awake until the curtain can be opened.
fn attend(
    placement: Res<Placement>,
    drawn_at: Res<DrawnAt>,
    mut clock: ResMut<FrameClock>,
    mut narration: ResMut<Narration>,
) {
    if clock.input_since() - drawn_at.0 < LATCHED {
        clock.tick();
    }
    if let Some(curtain) = Curtain::of(&placement) {
        let key = say!("curtain-key", key = Command::Confirm.key_name());
        narration.describe(words::sentences([curtain.sentences(), key]));
    }
}

fn show_curtain(
    mut kit: Kit,
    placement: Res<Placement>,
    drawn_at: Res<DrawnAt>,
    clock: Res<FrameClock>,
    preferences: Res<Preferences>,
) {
    let Some(curtain) = Curtain::of(&placement) else {
        return;
    };
    let (window, shape) = (kit.viewport.rect, kit.viewport.shape);
    let ui = &mut kit.ui("curtain");
    let closed = match preferences.is_still() {
        true => 1.0,
        false => (clock.now() - drawn_at.0) / CLOSING,
    };
    paint_curtain(
        ui,
        window,
        EaseFunction::CubicOut.sample_clamped(closed as f32),
    );

    let button = paint_notice(ui, window, shape, &curtain);
    let is_latched = clock.input_since() - drawn_at.0 < LATCHED;
    let open = Button::offer(curtain.open).primary().enabled(!is_latched);
    let opened = open.show_key(shape == Shape::Wide).at(ui, button);
    let corner = Align2::RIGHT_TOP.align_size_within_rect(vec2(84.0, TOUCH), window.shrink(GAP));
    let menu = Button::new(say!("curtain-menu"), Request::Leave).on(Command::Back);
    if let Some(request) = menu.show_key(false).at(ui, corner).or(opened) {
        kit.request(request);
    }
}

/// The board that hangs before the curtain. Returns the place for its button.
fn paint_notice(ui: &Ui, window: Rect, shape: Shape, curtain: &Curtain) -> Rect {
    let (size, medallion, title, gap) = match shape {
        Shape::Wide => (vec2(580.0, 356.0), 128.0, 42.0, 12.0),
        Shape::Tall => (vec2(340.0, 340.0), 108.0, 30.0, 10.0),
        Shape::Low => (vec2(456.0, 258.0), 76.0, 28.0, 5.0),
    };
    let board = Rect::from_center_size(window.center() + vec2(0.0, medallion / 4.0), size);
    Plate::Walnut.paint_rounded(ui, board, 18.0);
    Plate::Leather.paint_rounded(ui, board.shrink(7.0), 12.0);
    let emblem = Emblem::person(curtain.placer, &curtain.name);
    ornament::medallion(ui, board.center_top(), medallion, emblem);

    let inner = board.shrink(2.0 * gap + 8.0);
    let mut page = Stack::new(
        inner.with_min_y(board.top() + medallion / 2.0 + gap / 2.0),
        gap,
    );
    let centred = Align2::CENTER_CENTER;
    let heading = page.top(title * 1.25);
    paint::raised(ui, heading, centred, &curtain.heading, serif(title), GOLD);
    let button = page.bottom(TOUCH + gap);
    let start = page.bottom(26.0 + gap / 2.0);
    let start = Rect::from_center_size(start.center(), start.size().min(vec2(400.0, 40.0)));
    ornament::ribbon(ui, start, &curtain.start, Plate::Navy);
    let font = sans(if shape == Shape::Wide { 18.0 } else { 16.0 });
    paint::text(
        ui,
        page.rest,
        centred,
        &curtain.text,
        font,
        ui.palette().text,
    );
    Rect::from_center_size(button.center(), button.size().min(vec2(440.0, 60.0)))
}
