//! What came of each side's last shot, written under its board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::art::Piece;
use super::chart::Chart;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Command, HasPalette, Kit, Plate, paint};
use crate::play::{Activity, Match, Screen};
use crate::present::Side;
use crate::present::sea::last_shot;
use crate::rules::sea::Turn;
use crate::words::say;

const SIZE: f32 = 14.0;
const WATER: Color32 = Color32::from_rgb(0x17, 0x5e, 0x8c);
const PENNANT: f32 = 22.0;
/// A narrower caption does not say whose shot it was.
const NAMED: f32 = 250.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_captions
            .in_set(Pane::Screen)
            .run_if(in_state(Screen::Sea)),
    );
}

fn show_captions(
    mut kit: Kit,
    chart: Chart,
    game: Res<Match>,
    activity: Res<State<Activity>>,
    gestures: Res<Gestures>,
) {
    let ui = kit.ui("captions");
    let audience = chart.audience();
    let is_salvo = chart.sea_game().rules.turn == Turn::Salvo;
    let beside_status = chart.layout.panels.and_then(|panels| panels.last_shot);
    if let Some(rect) = beside_status {
        Plate::Well.paint_rounded(&ui, rect, 6.0);
    }
    for (owner, board) in chart.boards() {
        let shooter = chart.side_of(owner.other());
        let is_target = shooter == Side::Near;
        let elsewhere = beside_status.filter(|_| is_target);
        let line = elsewhere.map(|rect| rect.shrink2(vec2(6.0, 6.0)));
        let Some(mut line) = line.or(board.caption()) else {
            continue;
        };
        if is_target && *activity == Activity::Review {
            continue;
        }
        let is_named =
            line.width() >= NAMED && (game.sharer().is_none() || audience.is_on_one_screen());
        let name = is_named.then_some(&audience);
        if let Some(caption) = last_shot(chart.sea_game(), owner.other(), name) {
            paint_caption(&ui, line, &caption, is_salvo);
            line.min.x += PENNANT + paint::width(&ui, &caption, sans(SIZE));
        } else if elsewhere.is_some() {
            let (words, ink) = (say!("chart-no-shot"), ui.palette().note);
            paint::text(&ui, line, Align2::CENTER_CENTER, &words, sans(SIZE), ink);
        }
        if is_target && elsewhere.is_none() && chart.sea_game().turn().is_some() {
            paint_guidance(&ui, line, gestures.touch, is_salvo);
        }
    }
}

/// After the mark that the shots have on the board.
fn paint_caption(ui: &Ui, line: Rect, caption: &str, is_salvo: bool) {
    let (flag, words) = line.split_left_right_at_x(line.left() + PENNANT);
    if is_salvo {
        let square = Rect::from_center_size(flag.center() - vec2(2.0, 0.0), vec2(16.0, 16.0));
        ui.painter().rect_filled(square, 2, WATER);
        paint::picture(
            ui,
            &Piece::LastShot.drawing(),
            Pose::new(square.center(), 0.4),
        );
    } else {
        paint::picture(ui, &Piece::Pennant.drawing(), Pose::new(flag.center(), 0.5));
    }
    let ink = ui.palette().text;
    paint::text(ui, words, Align2::LEFT_CENTER, caption, sans(SIZE), ink);
}

/// How to fire, if `line` has room to say it.
fn paint_guidance(ui: &Ui, line: Rect, is_touch: bool, is_salvo: bool) {
    let words = match (is_salvo, is_touch) {
        (true, true) => say!("chart-how-to-aim-touch"),
        (true, false) => say!("chart-how-to-aim"),
        (false, true) => say!("chart-how-to-fire-touch"),
        (false, false) => say!("chart-how-to-fire", key = Command::Confirm.key_name()),
    };
    if paint::width(ui, &words, sans(SIZE)) + PENNANT < line.width() {
        let ink = ui.palette().sea_note;
        paint::text(ui, line, Align2::RIGHT_CENTER, &words, sans(SIZE), ink);
    }
}
