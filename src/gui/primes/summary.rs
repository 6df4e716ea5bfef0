//! The dialog at the end of a round.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, RichText, Ui, vec2};

use super::layout::Row;
use super::pace::{LAST_LOOK, Pace, table_in_view};
use super::prompts::Speech;
use super::study::Study;
use super::tally::Columns;
use super::{art, tally};
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{self, BRASS, GOLD, colour_of, sans, serif};
use crate::gui::kit::{Bar, Button, Command, Dialog, HasPalette, Kit, paint};
use crate::play::primes::{Phase, Table};
use crate::play::{Match, Request};
use crate::present::primes::{RoundSummary, TALLY_LINES, busted_tile};
use crate::present::{Offer, Side, lesson};
use crate::words::say;

/// The seconds that the dialog takes to appear.
const FADE_IN: f32 = 0.2;

enum SummaryAction {
    Ask(Request),
    Skip,
}

/// What the dialog shows above its buttons.
struct Body<'a> {
    summary: &'a RoundSummary,
    table: &'a Table<'a, 'a>,
    last_words: Option<RichText>,
    /// How many of the tally's lines have had their time.
    progress: f32,
    /// Less than 1 in a window that is short of height.
    scale: f32,
}

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::Summary)
        .and_then(in_state(Overlay::None))
        .and_then(not(table_in_view));
    app.add_systems(
        EguiPrimaryContextPass,
        show_summary.in_set(Pane::Dialog).run_if(due),
    );
}

fn show_summary(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    study: Study,
    speech: Res<Speech>,
    mut pace: ResMut<Pace>,
) {
    let Some(summary) = RoundSummary::of(&table, &game, study.activity()) else {
        return;
    };
    let bounds = Bar::floor(&kit.viewport);
    let body = Body {
        summary: &summary,
        table: &table,
        last_words: last_words(&table, &study, &speech),
        progress: pace.tally_progress(),
        scale: (bounds.height() / 660.0).min(1.0),
    };
    let dialog = Dialog {
        bounds,
        width: 700.0,
        buttons: buttons(&summary, pace.is_done()),
    };
    let mut ui = kit.ui("summary");
    ui.set_opacity(((pace.elapsed - LAST_LOOK) / FADE_IN).min(1.0));
    let pressed = dialog.show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        body.show_headline(ui);
        if bounds.height() < 460.0 {
            body.show_side_by_side(ui);
        } else {
            body.show_stacked(ui);
        }
    });
    match pressed {
        Some(SummaryAction::Ask(request)) => kit.request(request),
        Some(SummaryAction::Skip) => pace.skip(),
        None => {}
    }
}

fn buttons(summary: &RoundSummary, is_told: bool) -> Vec<Button<SummaryAction>> {
    let button =
        |offer: &Offer| Button::new(&offer.label, SummaryAction::Ask(offer.request.clone()));
    let review = button(&summary.review)
        .on(Command::Review)
        .enabled(is_told && summary.may_review);
    let next = if is_told {
        button(&summary.next)
    } else {
        Button::new(say!("table-skip"), SummaryAction::Skip)
    };
    vec![review, next.primary()]
}

/// A lesson's moral, or the far side's reason for the tile that ended the round.
fn last_words(table: &Table, study: &Study, speech: &Speech) -> Option<RichText> {
    if let Some(current) = study.lesson() {
        return Some(theme::note(lesson::words(current)).color(GOLD));
    }
    let ended_by = table.rounds.results.last()?.ended_by;
    let reason = speech.0.as_deref().filter(|_| ended_by != table.viewer())?;
    Some(theme::note(say!("table-last-words", reason)).color(colour_of(Side::Far)))
}

impl Body<'_> {
    /// The winner is kept back until only the sum is still to come.
    fn is_decided(&self) -> bool {
        self.progress >= (TALLY_LINES - 1) as f32
    }

    fn show_headline(&self, ui: &mut Ui) {
        let headline = if self.is_decided() {
            self.summary.report.headline.clone()
        } else {
            say!("table-round-over")
        };
        let row = next_row(ui, (48.0 * self.scale).max(28.0));
        let font = serif((40.0 * self.scale).max(24.0).round());
        paint::text(ui, row, Align2::CENTER_CENTER, &headline, font, BRASS);
    }

    fn show_stacked(self, ui: &mut Ui) {
        let RoundSummary {
            report,
            rounds_won_in_brief,
            ..
        } = self.summary;
        show_note(ui, 20.0, &report.ending);
        ui.add_space(14.0 * self.scale);
        tally::show_names(ui, &report.names, (30.0 * self.scale).max(22.0), 19.0);

        let height = (104.0 * self.scale).min(ui.available_width() * 0.24);
        let Columns { cells, .. } = Columns::next_row(ui, height);
        for side in Side::BOTH {
            paint_tiles(ui, self.table, side, cells[side].shrink2(vec2(10.0, 9.0)));
        }

        tally::show_lines(ui, report, self.progress, self.scale);
        show_note(
            ui,
            24.0,
            if self.is_decided() {
                rounds_won_in_brief
            } else {
                ""
            },
        );
        ui.add_space(4.0);
        if let Some(words) = self.last_words {
            ui.label(words);
        }
    }

    /// A phone on its side has the tiles and the last words beside the tally.
    fn show_side_by_side(self, ui: &mut Ui) {
        let RoundSummary {
            report,
            rounds_won_in_brief,
            ..
        } = self.summary;
        if self.is_decided() {
            show_note(
                ui,
                20.0,
                &format!("{} · {rounds_won_in_brief}", report.ending),
            );
        } else {
            show_note(ui, 20.0, &report.ending);
        }
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.columns_const(|[left, right]| {
            tally::show_names(left, &report.names, 22.0, 15.0);
            tally::show_lines(left, report, self.progress, self.scale);
            right.add_space(6.0);
            for side in Side::BOTH {
                show_named_tiles(right, self.table, side, &report.names[side]);
            }
            if let Some(words) = self.last_words {
                right.label(words.size(13.0));
            }
        });
    }
}

fn next_row(ui: &mut Ui, height: f32) -> Rect {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    row
}

fn show_note(ui: &mut Ui, height: f32, text: &str) {
    let row = next_row(ui, height);
    let colour = ui.palette().note;
    paint::text(ui, row, Align2::CENTER_CENTER, text, sans(15.0), colour);
}

fn show_named_tiles(ui: &mut Ui, table: &Table, side: Side, name: &str) {
    let (left, right) = next_row(ui, 50.0).split_left_right_at_fraction(0.3);
    let line = left.shrink2(vec2(0.0, 15.0));
    let colour = colour_of(side);
    paint::letters(ui, line, Align2::LEFT_CENTER, name, sans(14.0), colour);
    paint_tiles(ui, table, side, right.shrink(3.0));
}

/// The tiles that a side played, in order.
fn paint_tiles(ui: &Ui, table: &Table, side: Side, area: Rect) {
    let mut played = table.played();
    played.retain(|&(owner, _)| owner == side.seat(table.viewer()));
    let busted = busted_tile(table);
    let row = Row::new(area, 0.78, 0.03);
    for (index, &(owner, tile)) in played.iter().enumerate() {
        let is_bust = busted == Some((owner, tile));
        art::paint_card(ui, tile, row.pose(index, played.len()), is_bust);
    }
}
