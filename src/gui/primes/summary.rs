//! The round's tally, line by line.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, FontId, Key, Rect, Stroke, Ui, vec2};

use super::art;
use super::layout::Row;
use super::pace::{LAST_LOOK, Pace, TALLY_LINE, table_in_view};
use super::plaques::Speech;
use crate::gui::frame::{Overlay, Pane};
use crate::gui::kit::theme::{self, BRASS, CORAL, GOLD, SKY, colour_of, sans, serif};
use crate::gui::kit::{Bar, Button, Dialog, HasPalette, Kit, access, paint};
use crate::play::primes::{Phase, RoundResult, Table, wording};
use crate::play::{Lesson, Match, Request};

use crate::rules::{BySide, Side};

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::Summary)
        .and_then(in_state(Overlay::None))
        .and_then(not(table_in_view));
    app.add_systems(
        EguiPrimaryContextPass,
        show_summary.in_set(Pane::Dialog).run_if(due),
    );
}

/// The three columns of the tally: the labels, then the two sides.
struct Columns {
    labels: Rect,
    sides: BySide<Rect>,
}

impl Columns {
    fn next_row(ui: &mut Ui, height: f32) -> Self {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        let (labels, figures) =
            row.split_left_right_at_x(row.left() + (row.width() * 0.27).max(104.0));
        let (player, computer) = figures.split_left_right_at_fraction(0.5);
        Self {
            labels,
            sides: BySide { player, computer },
        }
    }
}

fn show_summary(
    mut kit: Kit,
    table: Table,
    (game, lesson): (Res<Match>, Option<Res<Lesson>>),
    speech: Res<Speech>,
    mut pace: ResMut<Pace>,
) {
    let Some(result) = table.rounds.results.last() else {
        return;
    };
    let bounds = Bar::floor(&kit.viewport);
    let k = (bounds.height() / 660.0).min(1.0);
    let low = bounds.height() < 460.0;
    let lines_shown = (pace.elapsed - LAST_LOOK) / TALLY_LINE;
    let label = match (pace.is_done(), game.finished) {
        (false, _) => "Skip",
        _ if lesson.is_some() => "Play a game",
        (true, false) => "Next round",
        (true, true) => "See the result",
    };
    let mut ui = kit.ui("summary");
    ui.set_opacity(((pace.elapsed - LAST_LOOK) / 0.2).min(1.0));
    let names = game.record.names();
    let review = Button::new("Review")
        .key(Key::R)
        .enabled(pace.is_done() && lesson.is_none());
    let dialog = Dialog {
        bounds,
        width: 700.0,
        buttons: vec![review, Button::new(label).primary()],
    };
    let decided = lines_shown >= 3.0;
    let won = table.rounds.won();
    let standing = if decided {
        format!("Rounds won: {} – {}", won.player, won.computer)
    } else {
        String::new()
    };
    let last_words = match (&lesson, &speech.0, table.played().last()) {
        (Some(lesson), ..) => Some(theme::note(lesson.words()).color(GOLD)),
        (_, Some(reason), Some((Side::Computer, _))) => {
            Some(theme::note(format!("Computer: “{reason}”")).color(SKY))
        }
        _ => None,
    };
    let pressed = dialog.show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let headline = if decided {
            wording::round_headline(result, &names)
        } else {
            "Round over".into()
        };
        centred(
            ui,
            (48.0 * k).max(28.0),
            &headline,
            serif((40.0 * k).max(24.0).round()),
            BRASS,
        );
        let ending = wording::round_ending(result, table.target(), &names);
        // A phone on its side has the tiles and the reason beside the tally, rather than around it.
        if low {
            centred(
                ui,
                20.0,
                &if decided {
                    format!("{ending} · {standing}")
                } else {
                    ending
                },
                sans(15.0),
                ui.palette().note,
            );
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.columns(2, |columns| {
                show_names(&mut columns[0], &names, 22.0, 15.0);
                show_tally(&mut columns[0], result, &names, lines_shown, k);
                columns[1].add_space(6.0);
                show_tiles_in_rows(&mut columns[1], &table, &names);
                last_words.map(|words| columns[1].label(words.size(13.0)));
            });
            return;
        }
        centred(ui, 20.0, &ending, sans(15.0), ui.palette().note);
        ui.add_space(14.0 * k);
        show_names(ui, &names, (30.0 * k).max(22.0), 19.0);
        let columns = Columns::next_row(ui, (104.0 * k).min(ui.available_width() * 0.24));
        for side in Side::BOTH {
            paint_tiles(
                ui,
                &table,
                side,
                columns.sides[side].shrink2(vec2(10.0, 9.0)),
            );
        }
        show_tally(ui, result, &names, lines_shown, k);
        centred(ui, 24.0, &standing, sans(15.0), ui.palette().note);
        ui.add_space(4.0);
        last_words.map(|words| ui.label(words));
    });
    match pressed {
        Some(0) => kit.request(Request::Review),
        Some(_) if pace.is_done() => kit.request(Request::Ready),
        Some(_) => pace.skip(),
        None => {}
    }
}

fn centred(ui: &mut Ui, height: f32, text: &str, font: FontId, colour: Color32) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    paint::text(ui, row, Align2::CENTER_CENTER, text, font, colour);
}

fn show_names(ui: &mut Ui, names: &BySide<String>, height: f32, size: f32) {
    let heads = Columns::next_row(ui, height);
    for side in Side::BOTH {
        paint::letters(
            ui,
            heads.sides[side],
            Align2::CENTER_CENTER,
            &names[side],
            sans(size),
            colour_of(side),
        );
    }
}

fn show_tiles_in_rows(ui: &mut Ui, table: &Table, names: &BySide<String>) {
    for side in Side::BOTH {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 50.0));
        let (name, tiles) = row.split_left_right_at_fraction(0.3);
        paint::letters(
            ui,
            name.shrink2(vec2(0.0, 15.0)),
            Align2::LEFT_CENTER,
            &names[side],
            sans(14.0),
            colour_of(side),
        );
        paint_tiles(ui, table, side, tiles.shrink(3.0));
    }
}

/// The tiles that `side` played, in order.
fn paint_tiles(ui: &Ui, table: &Table, side: Side, area: Rect) {
    let played = table.played();
    let tiles: Vec<_> = played
        .iter()
        .enumerate()
        .filter(|(_, (owner, _))| *owner == side)
        .collect();
    let row = Row::new(area, 0.78, 0.03);
    for (index, &(order, &(_, tile))) in tiles.iter().enumerate() {
        let bust = order + 1 == played.len() && table.target().busts(table.total());
        art::paint_card(ui, tile, row.pose(index, tiles.len()), bust);
    }
}

fn show_tally(ui: &mut Ui, result: &RoundResult, names: &BySide<String>, lines_shown: f32, k: f32) {
    let figures = BySide::from_fn(|side| wording::tally(result.scores[side]));
    for (line, label) in wording::TALLY.into_iter().enumerate() {
        let is_sum = line + 1 == wording::TALLY.len();
        let (height, size) = if is_sum { (76.0, 58.0) } else { (45.0, 27.0) };
        let Columns { labels, sides } =
            Columns::next_row(ui, (height * k).max(if is_sum { 40.0 } else { 29.0 }));
        let [ours, theirs] =
            Side::BOTH.map(|side| format!("{} {}", names[side], figures[side][line]));
        access::label(
            ui,
            labels.union(sides.computer),
            &format!("{label}: {ours}, {theirs}."),
        );
        paint::letters(
            ui,
            labels.shrink2(vec2(0.0, labels.height() / 2.0 - 11.0)),
            Align2::LEFT_CENTER,
            label,
            sans(16.0),
            ui.palette().text,
        );
        let arrival = ((lines_shown - line as f32 - 0.6) * 2.5).clamp(0.0, 1.0);
        for side in Side::BOTH {
            let figure = &figures[side][line];
            let colour = match figure.chars().next() {
                _ if is_sum => colour_of(side),
                Some('−') => CORAL,
                Some('+') => GOLD,
                Some('0') => ui.palette().note,
                _ => ui.palette().text,
            };
            let cell = sides[side].translate(vec2(0.0, 10.0 * (1.0 - arrival)));
            paint::letters(
                ui,
                cell,
                Align2::CENTER_CENTER,
                figure,
                serif((size * k.max(0.66)).round()),
                colour.gamma_multiply(arrival),
            );
        }
        if !is_sum {
            let rule = if line + 2 == wording::TALLY.len() {
                BRASS
            } else {
                ui.palette().rule
            };
            ui.painter().hline(
                labels.left()..=sides.computer.right(),
                labels.bottom(),
                Stroke::new(1.0, rule),
            );
        }
    }
}
