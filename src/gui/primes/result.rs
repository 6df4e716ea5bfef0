//! The end of the game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, Stroke, StrokeKind, Ui, vec2};

use super::art;
use crate::gui::art::motion::Pose;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{self, colour_of, sans, serif};
use crate::gui::kit::{Bar, Button, Dialog, HasPalette, Kit, access, paint};
use crate::play::primes::{Phase, RoundResult, Rounds, wording};
use crate::play::{Match, Request, Retry, Sequel, standing_of};
use crate::rules::Side;

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::GameOver).and_then(in_state(Overlay::None));
    app.add_systems(
        EguiPrimaryContextPass,
        show_result.in_set(Pane::Dialog).run_if(due),
    );
}

fn show_result(mut kit: Kit, game: Res<Match>, rounds: Res<Rounds>, retry: Option<Res<Retry>>) {
    let sequel = Sequel::after(&game, retry.as_deref());
    let (names, won, bounds) = (game.record.names(), rounds.won(), Bar::floor(&kit.viewport));
    let low = bounds.height() < 460.0;
    let buttons = vec![
        Button::new("Menu").key(Key::M),
        Button::new(sequel.review_label()).key(Key::R),
        Button::new(sequel.label("Rematch")).primary(),
    ];
    let pressed = Dialog {
        bounds,
        width: 620.0,
        buttons,
    }
    .show(&mut kit.ui("result"), |ui| {
        ui.spacing_mut().item_spacing.y = if low { 2.0 } else { 8.0 };
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), if low { 32.0 } else { 48.0 }));
        let size = if low { 28.0 } else { 40.0 };
        paint::text(
            ui,
            row,
            Align2::CENTER_CENTER,
            &wording::game_headline(won, &names),
            serif(size),
            theme::BRASS,
        );
        ui.label(theme::note(wording::game_remark(won, &game)));
        if let Some(standing) = standing_of(&game) {
            ui.label(theme::note(standing).color(theme::GOLD));
        }

        let (_, row) = ui.allocate_space(vec2(
            ui.available_width().min(440.0),
            if low { 84.0 } else { 150.0 },
        ));
        let (left, right) = (
            row.with_max_x(row.left() + row.width() * 0.36),
            row.with_min_x(row.right() - row.width() * 0.36),
        );
        for (side, column) in [(Side::Player, left), (Side::Computer, right)] {
            let (figure, name) = column.split_top_bottom_at_fraction(0.7);
            paint::text(
                ui,
                figure,
                Align2::CENTER_BOTTOM,
                &won[side].to_string(),
                serif(row.height() * 0.56),
                colour_of(side),
            );
            paint::text(
                ui,
                name.with_max_y(name.top() + 24.0),
                Align2::CENTER_TOP,
                &names[side],
                sans(18.0),
                colour_of(side),
            );
        }
        match won.leader() {
            Some(winner) => paint::picture(
                ui,
                &art::coin(winner),
                Pose::new(row.center(), row.height().min(row.width() * 0.4) / 170.0),
            ),
            None => paint::text(
                ui,
                row,
                Align2::CENTER_CENTER,
                "–",
                serif(48.0),
                ui.palette().note,
            ),
        }
        show_rounds(ui, &rounds.results);
    });
    match pressed {
        Some(0) => kit.request(Request::Leave),
        Some(1) => kit.request(Request::Review),
        Some(_) => kit.request(sequel.request()),
        None => {}
    }
}

/// A chip for each round, with its scores.
fn show_rounds(ui: &mut Ui, results: &[RoundResult]) {
    let per_row = if ui.available_width() < 500.0 {
        5
    } else {
        results.len().max(1)
    };
    let step = (ui.available_width() / per_row as f32).min(84.0);
    for (row, results) in results.chunks(per_row).enumerate() {
        let (_, strip) = ui.allocate_space(vec2(step * results.len() as f32, 48.0));
        for (index, result) in results.iter().enumerate() {
            let chip = Rect::from_min_size(
                strip.min + vec2(step * index as f32 + 2.0, 0.0),
                vec2(step - 4.0, strip.height()),
            );
            let outline = Stroke::new(1.0, result.winner.map_or(ui.palette().rule, colour_of));
            ui.painter()
                .rect(chip, 8, ui.palette().inset, outline, StrokeKind::Inside);
            let (upper, lower) = chip
                .shrink2(vec2(2.0, 5.0))
                .split_top_bottom_at_fraction(0.45);
            paint::letters(
                ui,
                upper,
                Align2::CENTER_CENTER,
                &format!("Round {}", row * per_row + index + 1),
                sans(12.0),
                ui.palette().note,
            );
            let [ours, theirs] = Side::BOTH.map(|side| wording::number(result.scores[side].sum()));
            access::label(
                ui,
                chip,
                &wording::round_score(row * per_row + index + 1, result),
            );
            paint::letters(
                ui,
                lower,
                Align2::CENTER_CENTER,
                &format!("{ours} : {theirs}"),
                sans(15.0),
                result.winner.map_or(ui.palette().note, colour_of),
            );
        }
    }
}
