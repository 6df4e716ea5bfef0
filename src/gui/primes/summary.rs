//! The end of a round, tallied on a sheet that lies on the table.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, lerp, remap_clamp, vec2};

use super::beats::Beat;
use super::layout::TableLayout;
use super::pace::{Pace, hands_in_view};
use super::plaques::Places;
use super::tally::Tally;
use super::tokens::{Throw, Token, paint_ripple};
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::frame::preferences::Preferences;
use crate::gui::kit::punctuation::break_after_full_stops;
use crate::gui::kit::theme::{CORAL, GOLD, TOUCH, sans};
use crate::gui::kit::{Button, Command, Kit, Plate, ornament, paint};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Match, Request};
use crate::present::Side;
use crate::present::primes::{RoundReport, RoundSummary, near_seat};
use crate::words::{say, sentences};

/// How far the sheet slides as it is laid down.
const SLIDE: f32 = 28.0;
/// A narrower row of buttons has no room for their keys.
const KEYS_FIT: f32 = 380.0;
/// How many lines a tally has without marks, and the height that a longer one needs with remarks.
const USUAL_LINES: usize = 4;
const ROOM_FOR_ALL: f32 = 260.0;

/// The parts of the summary, from the top down.
struct Parts {
    headline: Rect,
    /// The paper, which starts under the headline.
    sheet: Rect,
    tally: Rect,
    remarks: Rect,
    buttons: Rect,
}

pub fn plugin(app: &mut App) {
    let due = in_state(Phase::Summary).and_then(not(hands_in_view));
    app.add_systems(
        EguiPrimaryContextPass,
        show_summary.in_set(Pane::Dialog).run_if(due),
    );
}

fn show_summary(
    mut kit: Kit,
    table: Table,
    game: Res<Match>,
    activity: Res<State<Activity>>,
    layout: Res<TableLayout>,
    pace: Res<Pace>,
    preferences: Res<Preferences>,
) {
    let Some(summary) = RoundSummary::of(&table, &game, **activity) else {
        return;
    };
    let mut ui = kit.game_ui("summary");
    let is_lively = !preferences.is_still();
    let laying = pace.beat(Beat::Tiles).flight().filter(|_| is_lively);
    let drop = laying.map_or(0.0, |flight| SLIDE * (1.0 - flight).powi(3));
    let parts = Parts::within(
        layout.tally.translate(vec2(0.0, -drop)),
        summary.report.tally.len(),
    );

    paint_sheet(&ui, &parts, &summary, &pace);
    let tally = Tally::new(parts.tally, &summary.report);
    tally.paint(&ui, &pace);
    if let Some(request) = show_buttons(&mut ui, parts.buttons, &summary, pace.is_done()) {
        kit.request(request);
    }
    if is_lively {
        throw_pennants(&ui, &tally, &layout, &summary.report, &pace);
        if let Some(winner) = summary.report.winner.filter(|_| table.campaign().is_none()) {
            drop_bonus(&ui, &tally, &summary.report, winner, &pace);
            throw_pip(&ui, &tally, new_pip(&table, &layout, winner), winner, &pace);
        }
    }
}

impl Parts {
    /// A long tally on a small sheet takes the room of the remarks.
    fn within(area: Rect, lines: usize) -> Self {
        let roominess = remap_clamp(area.height(), 222.0..=350.0, 0.0..=1.0);
        let by_height = |tight: f32, roomy: f32| lerp(tight..=roomy, roominess);
        let buttons = area.with_min_y(area.bottom() - TOUCH);
        let headline = area
            .with_max_y(area.top() + by_height(28.0, 44.0))
            .shrink2(vec2(12.0, 0.0));
        let sheet = area
            .with_min_y(headline.center().y)
            .with_max_y(buttons.top() - by_height(6.0, 12.0));
        let page = sheet
            .shrink2(vec2(by_height(12.0, 20.0), by_height(3.0, 8.0)))
            .with_min_y(headline.bottom() + by_height(3.0, 8.0));
        let is_crowded = lines > USUAL_LINES && area.height() < ROOM_FOR_ALL;
        let foot = if is_crowded {
            0.0
        } else {
            by_height(32.0, 70.0)
        };
        let (tally, remarks) = page.split_top_bottom_at_y(page.bottom() - foot);
        Self {
            headline,
            sheet,
            tally,
            remarks,
            buttons,
        }
    }

    fn holds_two_remarks(&self) -> bool {
        self.remarks.height() >= 62.0
    }
}

/// The winner is kept back until the penalties are in, and the hindsight until the end.
fn paint_sheet(ui: &Ui, parts: &Parts, summary: &RoundSummary, pace: &Pace) {
    let report = &summary.report;
    let is_decided = pace.beat(Beat::Penalty).is_over();
    let (headline, decision) = if is_decided {
        (report.headline.clone(), report.decision.clone())
    } else {
        (
            say!("table-round-over"),
            say!("table-ending", ending = report.ending.as_str()),
        )
    };
    let remarks = match summary.hindsight.clone().filter(|_| pace.is_done()) {
        Some(hindsight) if parts.holds_two_remarks() => sentences([decision, hindsight]),
        Some(hindsight) => break_after_full_stops(&hindsight),
        None => break_after_full_stops(&decision),
    };
    Plate::Paper.paint_rounded(ui, parts.sheet, 6.0);
    ornament::notched(ui, parts.headline, &headline);
    if !parts.remarks.is_positive() {
        return;
    }
    let ink = Plate::Paper.ink(ui);
    paint::text(
        ui,
        parts.remarks,
        Align2::CENTER_CENTER,
        &remarks,
        sans(14.0),
        ink,
    );
}

/// Until the tally is told, Enter skips it as any key does. A click on a button is taken at once.
fn show_buttons(ui: &mut Ui, row: Rect, summary: &RoundSummary, is_told: bool) -> Option<Request> {
    let review = Button::offer(summary.review.clone()).on(Command::Review);
    let next = Button::offer(summary.next.clone());
    let next = if is_told { next.primary() } else { next };
    let buttons = summary
        .may_review
        .then_some(review)
        .into_iter()
        .chain([next]);
    let shows_keys = row.width() >= KEYS_FIT;
    Button::across(ui, row, buttons.map(|button| button.show_key(shows_keys)))
}

fn throw_pennants(ui: &Ui, tally: &Tally, layout: &TableLayout, report: &RoundReport, pace: &Pace) {
    let beat = pace.beat(Beat::Penalty);
    for side in Side::BOTH {
        let penalty = report.scores[side].penalty;
        if penalty == 0 {
            continue;
        }
        let throw = Throw {
            from: Places::within(layout.plaques[side]).pennant(),
            to: tally.pennant(side),
            swell: 1.8,
        };
        if let Some(flight) = beat.flight() {
            Token::Pennant(penalty).paint(ui, throw.pose(flight));
        }
        paint_ripple(ui, throw.to.at, beat.settling(), CORAL);
    }
}

/// It hangs over the sheet, and then falls on it like a stamp.
fn drop_bonus(ui: &Ui, tally: &Tally, report: &RoundReport, winner: Side, pace: &Pace) {
    let beat = pace.beat(Beat::Bonus);
    let landed = tally.bonus(winner);
    if let Some(flight) = beat.flight() {
        let falling = Pose {
            scale: lerp(3.4..=landed.scale, flight.powi(4)),
            opacity: (flight * 5.0).min(1.0),
            ..landed
        };
        Token::Coin(report.scores[winner].bonus).paint(ui, falling);
    }
    paint_ripple(ui, landed.at, beat.settling(), GOLD);
}

fn throw_pip(ui: &Ui, tally: &Tally, pip: Pose, winner: Side, pace: &Pace) {
    let beat = pace.beat(Beat::Pip);
    let throw = Throw {
        from: tally.star(winner),
        to: pip,
        swell: 2.0,
    };
    if let Some(flight) = beat.flight() {
        Token::RoundWon.paint(ui, throw.pose(flight));
    }
    paint_ripple(ui, pip.at, beat.settling(), GOLD);
}

/// Where the pip of the round just won belongs on the nameplate.
fn new_pip(table: &Table, layout: &TableLayout, winner: Side) -> Pose {
    let won = table.rounds.won()[winner.seat(near_seat(table))];
    let rounds = table.rounds.setup.length.get() as usize;
    Places::within(layout.plaques[winner]).pip(won.saturating_sub(1), rounds)
}
