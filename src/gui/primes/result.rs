//! The end of the game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};

use super::art;
use crate::gui::art::motion::Pose;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{self, BRASS, GOLD, colour_of, sans, serif};
use crate::gui::kit::{Bar, Button, Command, Dialog, HasPalette, Kit, access, paint};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Match};
use crate::present::primes::{GameResult, RoundScores};
use crate::present::{BySide, Side};

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::GameOver).and_then(in_state(Overlay::None));
    app.add_systems(
        EguiPrimaryContextPass,
        show_result.in_set(Pane::Dialog).run_if(due),
    );
}

fn show_result(mut kit: Kit, table: Table, game: Res<Match>, activity: Res<State<Activity>>) {
    let result = GameResult::of(&game, &table.rounds, **activity, table.viewer());
    let bounds = Bar::floor(&kit.viewport);
    let is_low = bounds.height() < 460.0;
    let dialog = Dialog {
        bounds,
        width: 620.0,
        buttons: vec![
            Button::offer(result.menu.clone()).on(Command::Menu),
            Button::offer(result.review.clone()).on(Command::Review),
            Button::offer(result.sequel.clone()).primary(),
        ],
    };
    let pressed = dialog.show(&mut kit.ui("result"), |ui| {
        ui.spacing_mut().item_spacing.y = if is_low { 2.0 } else { 8.0 };
        show_words(ui, &result, is_low);
        show_rounds_won(ui, &result, if is_low { 84.0 } else { 150.0 });
        show_rounds(ui, &result.rounds);
    });
    if let Some(request) = pressed {
        kit.request(request);
    }
}

fn show_words(ui: &mut Ui, result: &GameResult, is_low: bool) {
    let height = if is_low { 32.0 } else { 48.0 };
    let font = serif(if is_low { 28.0 } else { 40.0 });
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    paint::text(
        ui,
        row,
        Align2::CENTER_CENTER,
        &result.headline,
        font,
        BRASS,
    );
    ui.label(theme::note(&result.remark));
    if let Some(standing) = &result.standing {
        ui.label(theme::note(standing).color(GOLD));
    }
}

/// Each side's count, with the winner's face of the coin between them.
fn show_rounds_won(ui: &mut Ui, result: &GameResult, height: f32) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width().min(440.0), height));
    let columns = BySide {
        near: row.with_max_x(row.left() + row.width() * 0.36),
        far: row.with_min_x(row.right() - row.width() * 0.36),
    };
    for side in Side::BOTH {
        let colour = colour_of(side);
        let (upper, lower) = columns[side].split_top_bottom_at_fraction(0.7);
        let won = result.won[side].to_string();
        let font = serif(row.height() * 0.56);
        paint::text(ui, upper, Align2::CENTER_BOTTOM, &won, font, colour);
        let line = lower.with_max_y(lower.top() + 24.0);
        let name = &result.names[side];
        paint::text(ui, line, Align2::CENTER_TOP, name, sans(18.0), colour);
    }
    if let Some(winner) = result.winner {
        let scale = row.height().min(row.width() * 0.4) / 170.0;
        paint::picture(ui, &art::coin(winner), Pose::new(row.center(), scale));
    } else {
        let note = ui.palette().note;
        paint::text(ui, row, Align2::CENTER_CENTER, "–", serif(48.0), note);
    }
}

/// A chip for each round, with its scores.
fn show_rounds(ui: &mut Ui, rounds: &[RoundScores]) {
    let is_narrow = ui.available_width() < 500.0;
    let per_row = if is_narrow { 5 } else { rounds.len().max(1) };
    let step = (ui.available_width() / per_row as f32).min(84.0);
    for row in rounds.chunks(per_row) {
        let (_, strip) = ui.allocate_space(vec2(step * row.len() as f32, 48.0));
        for (index, round) in row.iter().enumerate() {
            let corner = strip.min + vec2(step * index as f32 + 2.0, 0.0);
            let chip = Rect::from_min_size(corner, vec2(step - 4.0, strip.height()));
            paint_chip(ui, chip, round);
        }
    }
}

fn paint_chip(ui: &Ui, chip: Rect, round: &RoundScores) {
    let RoundScores {
        label,
        scores,
        sentence,
        winner,
    } = round;
    let palette = ui.palette();
    let outline = Stroke::new(1.0, winner.map_or(palette.rule, colour_of));
    ui.painter()
        .rect(chip, 8, palette.inset, outline, StrokeKind::Inside);
    access::label(ui, chip, sentence);

    let inner = chip.shrink2(vec2(2.0, 5.0));
    let (upper, lower) = inner.split_top_bottom_at_fraction(0.45);
    let centred = Align2::CENTER_CENTER;
    paint::letters(ui, upper, centred, label, sans(12.0), palette.note);
    let colour = winner.map_or(palette.note, colour_of);
    paint::letters(ui, lower, centred, scores, sans(15.0), colour);
}
