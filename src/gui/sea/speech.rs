//! What the chart has to say: a warning, a hint, the computer's reason, or what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::aim::{Aim, Tool};
use super::chart::Chart;
use super::layout::Panels;
use super::plates::medallion_place;
use super::salvo::aimed_squares;
use super::turns::call_to_fire;
use crate::gui::frame::{Pane, Warning};
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Command, Kit, Plate, ornament, paint};
use crate::play::Match;
use crate::play::sea::Thinking;
use crate::present::online::Trouble;
use crate::present::sea::{
    again_news, last_report, last_ship_news, on_its_way, quote, who_fires_first,
};
use crate::rules::sea::Turn;
use crate::words::{say, sentences};

enum Speech {
    Warning(String),
    /// From the game itself.
    Note(String),
    /// From the computer.
    Reason(String),
    /// What is wrong with a connection.
    Banner,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show_speech.in_set(Pane::Screen).run_if(super::under_way),
    );
}

fn show_speech(
    mut kit: Kit,
    chart: Chart,
    game: Res<Match>,
    thinking: Option<Res<Thinking>>,
    aim: Res<Aim>,
    warning: Res<Warning>,
    gestures: Res<Gestures>,
) {
    let Some(panels) = chart.layout.panels else {
        return;
    };
    let trouble = chart.remote.online().and_then(Trouble::of);
    let speech = if trouble.as_ref().is_some_and(|trouble| trouble.is_own) {
        Speech::Banner
    } else if let Some(warning) = &warning.0 {
        Speech::Warning(warning.clone())
    } else if let Some(action) = chart.sent() {
        Speech::Note(on_its_way(chart.sea_game().rules, action))
    } else if thinking.is_some() && !game.awaits_computer() {
        Speech::Note(say!("chart-working"))
    } else if aim.tool != Tool::Shot {
        Speech::Note(guidance(aim.tool, gestures.touch))
    } else if let Some(hint) = &aim.hint {
        Speech::Note(hint.to_string())
    } else if let Some(aimed) = aimed_squares(&aim).filter(|_| panels.salvo.is_none()) {
        Speech::Note(aimed)
    } else if trouble.is_some() && is_only_waiting(&chart) {
        Speech::Banner
    } else {
        news(&chart, &panels)
            .unwrap_or_else(|| Speech::Note(opening(&chart, &panels, gestures.touch)))
    };
    let mut ui = kit.ui("words");
    match speech {
        Speech::Warning(words) => paint_note(&ui, panels.speech, Plate::Red, &words),
        Speech::Note(words) => paint_note(&ui, panels.speech, Plate::Navy, &words),
        Speech::Reason(words) => paint_reason(&ui, &panels, &words),
        Speech::Banner => {
            if let Some(remedy) = chart.remote.show_banner(&mut ui, panels.speech) {
                kit.request(remedy);
            }
        }
    }
}

/// A friend's absence matters more than the last move only once it holds the game up.
fn is_only_waiting(chart: &Chart) -> bool {
    chart.shown.is_settled() && chart.sea_game().turn() != Some(chart.viewer())
}

/// What is said before the first shot.
fn opening(chart: &Chart, panels: &Panels, is_touch: bool) -> String {
    let (sea_game, viewer, audience) = (chart.sea_game(), chart.viewer(), chart.audience());
    if audience.is_online() && sea_game.turn() != Some(viewer) {
        who_fires_first(sea_game, &audience)
    } else if sea_game.rules.turn == Turn::Salvo {
        say!("salvo-guide", count = sea_game.salvo_size(viewer))
    } else if audience.is_online() && panels.is_roomy() {
        who_fires_first(sea_game, &audience)
    } else if audience.is_on_one_screen() {
        let (name, owner) = (audience.name(viewer), audience.name(viewer.other()));
        say!("chart-named-first-shot", name, owner)
    } else if panels.is_roomy() {
        say!("chart-first-shot")
    } else {
        guidance(Tool::Shot, is_touch)
    }
}

/// What came of the last move. The computer's reason stays up through a turn of one shot that sinks
/// nothing, which has a caption.
fn news(chart: &Chart, panels: &Panels) -> Option<Speech> {
    let (sea_game, viewer) = (chart.sea_game(), chart.viewer());
    let &(mover, ..) = sea_game.moves.last()?;
    let is_sinking = chart
        .shown
        .volleys
        .iter()
        .any(|volley| volley.number == sea_game.moves.len() && volley.sinks());
    let is_own_news = mover == viewer && (is_sinking || sea_game.rules.turn != Turn::One);
    let enemy_move = sea_game.moves.iter().rfind(|(seat, ..)| *seat != viewer);
    Some(match (&chart.shown.reason, enemy_move) {
        (Some(shot), Some(_)) if !is_own_news && panels.is_roomy() => {
            Speech::Reason(shot.to_string())
        }
        (Some(shot), Some((.., outcome))) if !is_own_news => {
            Speech::Reason(quote(sea_game.rules, outcome, shot))
        }
        _ => Speech::Note(bulletin(chart, panels)),
    })
}

/// The last move, and what follows from it. A low panel has no room for a line to each.
fn bulletin(chart: &Chart, panels: &Panels) -> String {
    let (sea_game, audience) = (chart.sea_game(), chart.audience());
    let has_passed = sea_game
        .moves
        .last()
        .is_some_and(|&(mover, ..)| mover != audience.viewer);
    let is_call_due = audience.is_on_one_screen() && has_passed && !panels.is_roomy();
    let lines = [
        last_report(sea_game, &audience),
        last_ship_news(sea_game, &audience),
        again_news(sea_game, &audience),
        is_call_due.then(|| call_to_fire(&audience)),
    ];
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    match lines.len() > 2 || sea_game.rules.turn == Turn::Salvo {
        true => sentences(lines),
        false => lines.join("\n"),
    }
}

fn guidance(tool: Tool, is_touch: bool) -> String {
    match tool {
        Tool::Missile if is_touch => say!("chart-guide-missile-touch"),
        Tool::Missile => say!("chart-guide-missile"),
        Tool::DroneRow => say!("chart-guide-drone-row"),
        Tool::DroneColumn => say!("chart-guide-drone-column"),
        Tool::Coordinates => say!("chart-guide-coordinates"),
        Tool::Shot if is_touch => say!("chart-guide-shot-touch"),
        Tool::Shot => say!("chart-guide-shot", key = Command::Confirm.key_name()),
    }
}

fn paint_note(ui: &Ui, rect: Rect, plate: Plate, words: &str) {
    plate.paint(ui, rect);
    let room = rect.shrink2(vec2(14.0, 4.0));
    paint::text(
        ui,
        room,
        Align2::LEFT_CENTER,
        words,
        sans(16.0),
        plate.ink(ui),
    );
}

/// The bubble points at the computer's medallion, where that is just above it.
fn paint_reason(ui: &Ui, panels: &Panels, words: &str) {
    let rect = panels.speech;
    let speaker = panels.opponent.filter(|_| panels.is_roomy());
    let tip = speaker.map(|plate| pos2(medallion_place(plate).x, plate.bottom()));
    ornament::speech(ui, rect, tip.unwrap_or(rect.center()), words);
}
