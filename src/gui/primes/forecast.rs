//! The panel that looks ahead: to what the lifted card would do, or else to the round's ending now.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};

use super::hand::Handling;
use super::layout::TableLayout;
use super::tokens::Token;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::kit::punctuation::break_after_full_stops;
use crate::gui::kit::theme::{CORAL, sans, serif};
use crate::gui::kit::{HasPalette, Kit, Plate, access, ornament, paint};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Match};
use crate::present::Side;
use crate::present::primes::{Change, Ending, Lead, PlayerStanding, Preview, Standing};
use crate::words::{self, number, say};

/// The diameter of the coin on the panel's edge.
const COIN: f32 = 46.0;
/// The heights of the line at the foot of the panel, and of a note.
const VERDICT: f32 = 26.0;
const NOTE: f32 = 19.0;
/// A panel at least this high has room for a note.
const ROOMY: f32 = 108.0;
/// A sum on a line at least this wide is in larger print.
const WIDE_SUM: f32 = 170.0;

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::Turns).and_then(not(in_state(Activity::Review)));
    app.add_systems(
        EguiPrimaryContextPass,
        show_forecast.in_set(Pane::Screen).run_if(due),
    );
}

fn show_forecast(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    handling: Res<Handling>,
    layout: Res<TableLayout>,
    activity: Res<State<Activity>>,
) {
    let ui = kit.ui("forecast");
    let considered = handling.considered();
    if let Some(preview) = considered.and_then(|tile| Preview::of(&table, tile)) {
        paint_preview(&ui, layout.preview, preview, **activity);
        return;
    }
    Plate::Leather.paint(&ui, layout.preview);
    let room = layout.preview.shrink2(vec2(10.0, 6.0));
    match Lead::under_way(&table) {
        Some(lead) => {
            let standing = Standing::of(&table, &words::names(&game.record));
            paint_standing(&ui, room, &standing, lead);
        }
        None => {
            let goal = say!("table-goal", target = table.target().get());
            let goal = break_after_full_stops(&goal);
            let ink = ui.palette().text;
            paint::text(&ui, room, Align2::CENTER_CENTER, &goal, serif(19.0), ink);
        }
    }
}

fn paint_standing(ui: &Ui, room: Rect, standing: &Standing, lead: Lead) {
    access::label(ui, room, standing.lead.as_deref().unwrap_or_default());
    let (heading, rest) = room.split_top_bottom_at_fraction(0.24);
    let (lines, foot) = rest.split_top_bottom_at_y(rest.bottom() - VERDICT);
    let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
    paint_note(ui, heading, &say!("table-if-ended"));
    for (side, line) in [(Side::Far, upper), (Side::Near, lower)] {
        paint_sum(ui, line, &standing.players[side], lead.scores[side]);
    }
    paint_verdict(ui, foot, &lead.caption());
}

/// "Ann  13 − 3 = 10". On a narrow line the name stands above the working, if there is room.
fn paint_sum(ui: &Ui, line: Rect, player: &PlayerStanding, score: i32) {
    let palette = ui.palette();
    let (size, working_size) = if line.width() >= WIDE_SUM {
        (15.0, 18.0)
    } else {
        (13.0, 14.0)
    };
    let figure_size: f32 = working_size + 7.0;
    let has_working = player.penalty != 0;
    let is_stacked = has_working && line.width() < WIDE_SUM && line.height() >= 2.0 * NOTE;
    let (mut name, sum) = if is_stacked {
        let both = Rect::from_center_size(line.center(), vec2(line.width(), 2.0 * NOTE));
        both.split_top_bottom_at_fraction(0.5)
    } else {
        (line, line)
    };
    let (words, figure) = sum.split_left_right_at_x(sum.right() - 1.3 * figure_size);
    let figure = Rect::from_center_size(figure.center(), vec2(figure.width(), line.height()));
    if !is_stacked {
        name.max.x = words.right() - if has_working { 4.0 * working_size } else { 0.0 };
    }
    if has_working {
        let (points, loss) = (player.points, -player.penalty);
        let working = say!("table-working", points, loss);
        let font = sans(working_size);
        paint::letters(
            ui,
            words,
            Align2::RIGHT_CENTER,
            &working,
            font,
            palette.text,
        );
    }
    let name = name.shrink2(vec2(0.0, (name.height() - NOTE).max(0.0) / 2.0));
    paint::letters(
        ui,
        name,
        Align2::LEFT_CENTER,
        &player.name,
        sans(size),
        palette.text,
    );
    let score = number(score);
    paint::letters(
        ui,
        figure,
        Align2::RIGHT_CENTER,
        &score,
        serif(figure_size),
        palette.text,
    );
}

/// The coin sits on the panel's left edge, or on its top edge if it is upright.
fn paint_preview(ui: &Ui, area: Rect, preview: Preview, activity: Activity) {
    access::label(ui, area, &preview.in_prose(activity));
    let (panel, coin, mut room);
    if area.aspect_ratio() > 1.3 {
        panel = area.with_min_x(area.left() + COIN * 0.55);
        coin = panel.left_center() - vec2(2.0, VERDICT / 2.0);
        room = panel.shrink2(vec2(10.0, 7.0));
    } else {
        panel = area.with_min_y(area.top() + COIN * 0.45);
        coin = panel.center_top();
        room = panel.shrink2(vec2(10.0, 7.0));
        room.min.y += COIN * 0.25;
    }
    Plate::Navy.paint(ui, panel);
    Token::Coin(preview.points()).paint(ui, Pose::new(coin, COIN / 32.0));

    let (mut lines, foot) = room.split_top_bottom_at_y(room.bottom() - VERDICT);
    if let Some(note) = preview.note().filter(|_| panel.height() >= ROOMY) {
        lines.max.y -= NOTE + 2.0;
        paint_note(
            ui,
            foot.with_max_y(foot.top() - 2.0).with_min_y(lines.bottom()),
            &note,
        );
    }
    if coin.x < panel.left() {
        lines.min.x += COIN * 0.35;
    }
    paint_changes(ui, lines, preview);
    paint_outlook(ui, foot, preview, activity);
}

fn paint_changes(ui: &Ui, lines: Rect, preview: Preview) {
    let (upper, lower) = lines.split_top_bottom_at_fraction(0.5);
    let is_bust = preview.ending == Some(Ending::Bust);
    let total = if is_bust {
        say!("table-preview-bust")
    } else {
        say!("table-preview-total")
    };
    paint_change(ui, upper, &total, preview.total, is_bust);
    let rule = Stroke::new(1.0, ui.palette().sea_rule);
    ui.painter().hline(lines.x_range(), upper.bottom(), rule);
    paint_change(
        ui,
        lower,
        &say!("table-preview-score"),
        preview.score,
        false,
    );
}

/// "Total  19 → 20"
fn paint_change(ui: &Ui, line: Rect, label: &str, change: Change, is_warning: bool) {
    let plate = Plate::Navy;
    let size = (line.height() * 0.9).min(30.0).round();
    let (words, after) = line.split_left_right_at_x(line.right() - size - 4.0);
    let (caption, before) = words.split_left_right_at_x(words.right() - 46.0);
    let [caption_ink, after_ink] = if is_warning {
        [CORAL; 2]
    } else {
        [plate.note(ui), plate.title(ui)]
    };
    paint::letters(
        ui,
        caption,
        Align2::LEFT_CENTER,
        label,
        sans(14.0),
        caption_ink,
    );
    let from = format!("{} →", number(change.from));
    paint::letters(
        ui,
        before,
        Align2::RIGHT_CENTER,
        &from,
        serif(18.0),
        plate.ink(ui),
    );
    let to = number(change.to);
    paint::embossed(ui, after, Align2::RIGHT_CENTER, &to, serif(size), after_ink);
}

/// A tile that ends the round says how on a tag: brass for a win, and red for a loss.
fn paint_outlook(ui: &Ui, foot: Rect, preview: Preview, activity: Activity) {
    let verdict = preview.verdict(activity);
    let outcome = preview.ending.and(preview.known_lead(activity));
    let plate = match outcome.map(Lead::leader) {
        Some(Some(Side::Near)) => Plate::Brass,
        Some(Some(Side::Far)) => Plate::Red,
        Some(None) => Plate::Paper,
        None => return paint_verdict(ui, foot, &verdict),
    };
    ornament::pill(ui, foot.expand2(vec2(4.0, -1.0)), &verdict, plate);
}

fn paint_verdict(ui: &Ui, foot: Rect, verdict: &str) {
    let gold = Plate::Navy.title(ui);
    paint::embossed(ui, foot, Align2::CENTER_CENTER, verdict, serif(20.0), gold);
}

fn paint_note(ui: &Ui, line: Rect, note: &str) {
    let ink = ui.palette().note;
    paint::letters(ui, line, Align2::CENTER_CENTER, note, sans(13.0), ink);
}
