//! The end of the game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, lerp, remap_clamp, vec2};

use super::crest::Crest;
use super::layout::TableLayout;
use super::pace::Pace;
use super::tokens::Token;
use crate::gui::art::motion::Pose;
use crate::gui::frame::Pane;
use crate::gui::frame::preferences::Preferences;
use crate::gui::kit::theme::{GAP, TOUCH, sans, serif};
use crate::gui::kit::{Button, Command, Kit, Plate, access, honours, ornament, paint};
use crate::play::primes::{Phase, Table};
use crate::play::{Activity, Honours, Match, Request};
use crate::present::Side;
use crate::present::primes::{GameResult, RoundScores};
use crate::words::sentences;

const RADIUS: f32 = 16.0;
const HONOURS: f32 = 36.0;
const CHIP: Vec2 = vec2(88.0, 42.0);
/// A narrower row of buttons has no room for their keys, and a narrower one still is split in two.
const KEYS_FIT: f32 = 590.0;
const ONE_ROW_FITS: f32 = 400.0;

/// The parts of the result, from the top down.
struct Parts {
    panel: Rect,
    headline: Rect,
    crest: Rect,
    remark: Rect,
    rounds: Rect,
    honours: Rect,
    buttons: Rect,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_result
            .in_set(Pane::Dialog)
            .run_if(in_state(Phase::GameOver)),
    );
}

fn show_result(
    mut kit: Kit,
    table: Table,
    (game, activity): (Res<Match>, Res<State<Activity>>),
    layout: Res<TableLayout>,
    (pace, preferences): (Res<Pace>, Res<Preferences>),
    earned: Res<Honours>,
) {
    let result = GameResult::of(&game, &table.rounds, **activity, table.viewer());
    let mut ui = kit.game_ui("result");
    let parts = Parts::within(layout.result, !earned.is_empty());
    let arrival = if preferences.is_still() {
        1.0
    } else {
        pace.share_done()
    };
    let is_won = result.winner == Some(Side::Near);
    let plate = if is_won { Plate::Navy } else { Plate::Leather };
    if is_won {
        ornament::glow(&ui, parts.panel, RADIUS, arrival);
    }
    plate.paint_rounded(&ui, parts.panel, RADIUS);

    let crest = Crest {
        result: &result,
        level: game.record.level,
        arrival,
    };
    crest.paint(&ui, parts.crest, parts.panel);
    ornament::notched(&ui, parts.headline, &result.headline);
    let remark = sentences([&result.remark].into_iter().chain(&result.standing));
    let font = sans(if parts.remark.height() > 44.0 {
        17.0
    } else {
        14.0
    });
    paint::text(
        &ui,
        parts.remark,
        Align2::CENTER_CENTER,
        &remark,
        font,
        plate.ink(&ui),
    );
    paint_rounds(&ui, parts.rounds, &result.rounds);
    honours::show(&ui, parts.honours, &earned);
    if let Some(request) = show_buttons(&mut ui, parts.buttons, result) {
        kit.request(request);
    }
}

impl Parts {
    /// The crest has whatever height is left.
    fn within(area: Rect, has_honours: bool) -> Self {
        let tallest = if area.aspect_ratio() < 1.0 {
            560.0
        } else {
            510.0
        };
        let area = area.shrink2(vec2(0.0, (area.height() - tallest).max(0.0) / 2.0));
        let roominess = remap_clamp(area.height(), 300.0..=450.0, 0.0..=1.0);
        let by_height = |tight: f32, roomy: f32| lerp(tight..=roomy, roominess);
        let gap = by_height(3.0, 10.0);
        let margin = (area.width() * 0.035).min(by_height(10.0, 24.0));
        let headline = area
            .with_max_y(area.top() + by_height(34.0, 56.0).min(area.width() * 0.135))
            .shrink2(vec2((area.width() - 460.0).max(24.0) / 2.0, 0.0));
        let panel = area.with_min_y(headline.center().y);

        let mut room = panel.shrink(margin).with_min_y(headline.bottom() + gap);
        let rows = if room.width() < ONE_ROW_FITS {
            2.0
        } else {
            1.0
        };
        let mut cut = |height: f32| {
            let strip = room.with_min_y(room.bottom() - height);
            room.max.y -= height + gap;
            strip
        };
        let buttons = cut(rows * (TOUCH + GAP) - GAP);
        let honours = cut(if has_honours { HONOURS } else { 0.0 });
        let rounds = cut(CHIP.y);
        let remark = cut(by_height(34.0, 52.0));
        Self {
            panel,
            headline,
            crest: room,
            remark,
            rounds,
            honours,
            buttons,
        }
    }
}

/// The ways to another game come last, or on the lower of two rows.
fn show_buttons(ui: &mut Ui, area: Rect, result: GameResult) -> Option<Request> {
    let shows_keys = area.width() >= KEYS_FIT;
    let button = |offer, command| Button::offer(offer).on(command).show_key(shows_keys);
    let leaving = [
        button(result.menu, Command::Menu),
        button(result.review, Command::Review),
    ];
    let next_level = result
        .next_level
        .map(|offer| button(offer, Command::NextLevel));
    let again = button(result.sequel, Command::Confirm).primary();
    let playing = next_level.into_iter().chain([again]);

    let (first, second) = if area.height() > TOUCH {
        let upper = area.with_max_y(area.top() + TOUCH);
        (upper, area.with_min_y(area.bottom() - TOUCH))
    } else {
        let (left, right) = area.split_left_right_at_fraction(0.42);
        (left.with_max_x(left.right() - GAP), right)
    };
    Button::across(ui, first, leaving).or(Button::across(ui, second, playing))
}

/// A chip for each round, with its scores.
fn paint_rounds(ui: &Ui, strip: Rect, rounds: &[RoundScores]) {
    let count = rounds.len() as f32;
    let pitch = (strip.width() / count).min(CHIP.x + GAP);
    let size = vec2((pitch - 3.0).min(CHIP.x), CHIP.y);
    for (index, round) in rounds.iter().enumerate() {
        let across = (index as f32 - (count - 1.0) / 2.0) * pitch;
        let chip = Rect::from_center_size(strip.center() + vec2(across, 0.0), size);
        paint_chip(ui, chip, round);
    }
}

/// A round that the viewer won is on paper, and starred. A narrow chip has only the two scores.
fn paint_chip(ui: &Ui, chip: Rect, round: &RoundScores) {
    access::label(ui, chip, &round.sentence);
    let is_won = round.winner == Some(Side::Near);
    let plate = if is_won { Plate::Paper } else { Plate::Well };
    plate.paint_rounded(ui, chip, 6.0);
    let (upper, lower) = chip.shrink(2.0).split_top_bottom_at_fraction(0.46);
    let centred = Align2::CENTER_CENTER;
    let [near, far] = [&round.scores.near, &round.scores.far];
    if chip.width() < 60.0 {
        paint::letters(ui, upper, centred, near, serif(18.0), plate.ink(ui));
        paint::letters(ui, lower, centred, far, serif(18.0), plate.note(ui));
        return;
    }
    paint::letters(ui, upper, centred, &round.label, sans(13.0), plate.note(ui));
    paint::letters(
        ui,
        lower,
        centred,
        &format!("{near} : {far}"),
        serif(19.0),
        plate.ink(ui),
    );
    if is_won {
        Token::RoundWon.paint(ui, Pose::new(chip.right_top() + vec2(-3.0, 3.0), 0.85));
    }
}
