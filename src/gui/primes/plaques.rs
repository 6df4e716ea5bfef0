//! Each side's plaque: its name, its points, the rounds that it has won, and its 5.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, pos2, vec2};

use super::layout::TableLayout;
use super::pace::{Pace, table_in_view};
use crate::gui::frame::Pane;
use crate::gui::kit::theme::{CORAL, colour_of, sans, serif};
use crate::gui::kit::{HasPalette, Kit, paint};
use crate::play::Match;
use crate::play::primes::{Phase, Table};
use crate::present::Side;
use crate::present::primes::{PlayerStanding, Standing};
use crate::words::{self, say};

/// The room kept for the points, on the right of the upper two lines.
const POINTS_WIDTH: f32 = 50.0;

struct Plaque {
    side: Side,
    rect: Rect,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_plaques.in_set(Pane::Screen).run_if(table_in_view),
    );
}

pub fn show_plaques(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    layout: Res<TableLayout>,
    pace: Res<Pace>,
    phase: Res<State<Phase>>,
) {
    let ui = kit.ui("plaques");
    let Standing { players, .. } = Standing::of(&table, &words::names(&game.record));
    let mover = table
        .turn()
        .filter(|_| pace.starter_known() && *phase != Phase::Study);
    // The tally has yet to say who won a round that has just ended.
    let just_ended = table
        .rounds
        .results
        .last()
        .filter(|_| *phase == Phase::Summary);
    let untold_winner = just_ended.and_then(|result| result.winner);
    let rounds = table.rounds.setup.length.get() as usize;

    for side in Side::BOTH {
        let seat = side.seat(table.viewer());
        let player = &players[side];
        let is_to_play = mover == Some(seat);
        let name = if is_to_play && side == Side::Near && layout.prompt.is_none() {
            say!("table-name-to-play", name = player.name.as_str())
        } else {
            player.name.clone()
        };
        let won = player.rounds_won - usize::from(untold_winner == Some(seat));

        let plaque = Plaque {
            side,
            rect: layout.plaques[side],
        };
        plaque.paint_frame(&ui, is_to_play);
        plaque.paint_name(&ui, &name);
        plaque.paint_points(&ui, player.points);
        plaque.paint_rounds(&ui, won, rounds);
        plaque.paint_tiles(&ui, player);
    }
}

impl Plaque {
    /// One of three lines, counted from 0, or a place between two.
    fn line(&self, index: f32) -> Rect {
        let inner = self.rect.shrink2(vec2(14.0, self.rect.height() * 0.08));
        Rect::from_min_size(
            inner.min + vec2(0.0, inner.height() * index / 3.0),
            vec2(inner.width(), inner.height() / 3.0),
        )
    }

    fn line_beside_points(&self, index: f32) -> Rect {
        let line = self.line(index);
        line.with_max_x(line.right() - POINTS_WIDTH)
    }

    fn paint_frame(&self, ui: &Ui, is_lit: bool) {
        let glow = ui
            .ctx()
            .animate_bool_with_time(ui.id().with(self.side), is_lit, 0.2);
        let colour = ui.palette().rule.lerp_to_gamma(colour_of(self.side), glow);
        paint::plaque(ui, self.rect, Stroke::new(1.0 + glow, colour));
    }

    fn paint_name(&self, ui: &Ui, name: &str) {
        let line = self.line_beside_points(0.0);
        let colour = colour_of(self.side);
        paint::text(ui, line, Align2::LEFT_CENTER, name, sans(18.0), colour);
    }

    fn paint_points(&self, ui: &Ui, points: i32) {
        let id = ui.id().with((self.side, "points"));
        let counted = ui.ctx().animate_value_with_time(id, points as f32, 0.4);
        let figure = format!("{counted:.0}");
        let font = serif((self.rect.height() * 0.44).round());
        let colour = ui.palette().text;
        paint::text(
            ui,
            self.line(0.2),
            Align2::RIGHT_CENTER,
            &figure,
            font,
            colour,
        );
    }

    /// A ring for each round of the game, filled for each one won.
    fn paint_rounds(&self, ui: &Ui, won: usize, rounds: usize) {
        let line = self.line_beside_points(1.0);
        let colour = colour_of(self.side);
        let step = (line.width() / rounds as f32).min(20.0);
        for round in 0..rounds {
            let centre = pos2(line.left() + step * (round as f32 + 0.35), line.center().y);
            let fill = if round < won {
                colour
            } else {
                Color32::TRANSPARENT
            };
            ui.painter()
                .circle(centre, step * 0.3, fill, Stroke::new(1.4, colour));
        }
    }

    /// The tile last played, and whether the 5 is still owed.
    fn paint_tiles(&self, ui: &Ui, player: &PlayerStanding) {
        let note = ui.palette().note;
        if let Some(tile) = player.last_played {
            let last = say!("table-last-tile", tile = tile.value());
            let line = self.line(1.24);
            paint::text(ui, line, Align2::RIGHT_CENTER, &last, sans(13.0), note);
        }
        let (five, colour) = if player.owes_five {
            (player.five.clone(), CORAL)
        } else {
            (format!("✓ {}", player.five), note)
        };
        let line = self.line(2.0);
        paint::text(ui, line, Align2::LEFT_CENTER, &five, sans(14.0), colour);
    }
}
