//! What the chart has to say: a warning, a hint, the computer's reason, or what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::aim::{Aim, Tool};
use super::chart::Chart;
use super::layout::Panels;
use super::plates::medallion_place;
use crate::gui::frame::{Pane, Warning};
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::sans;
use crate::gui::kit::{Command, Kit, Plate, ornament, paint};
use crate::play::Match;
use crate::play::sea::Thinking;
use crate::present::sea::{last_report, last_ship_news, quote};
use crate::words::say;

enum Speech {
    Warning(String),
    /// From the game itself.
    Note(String),
    /// From the computer.
    Reason(String),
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
    let speech = if let Some(warning) = &warning.0 {
        Speech::Warning(warning.clone())
    } else if thinking.is_some() && !game.awaits_computer() {
        Speech::Note(say!("chart-working"))
    } else if aim.tool != Tool::Shot {
        Speech::Note(guidance(aim.tool, gestures.touch))
    } else if let Some(hint) = &aim.hint {
        Speech::Note(hint.to_string())
    } else if let Some(news) = news(&chart, &panels) {
        news
    } else if panels.is_roomy() {
        Speech::Note(say!("chart-first-shot"))
    } else {
        Speech::Note(guidance(Tool::Shot, gestures.touch))
    };
    let ui = kit.ui("words");
    match speech {
        Speech::Warning(words) => paint_note(&ui, panels.speech, Plate::Red, &words),
        Speech::Note(words) => paint_note(&ui, panels.speech, Plate::Navy, &words),
        Speech::Reason(words) => paint_reason(&ui, &panels, &words),
    }
}

/// What came of the last move. The computer's reason stays up through a shot of the player's that
/// has a caption and sinks nothing.
fn news(chart: &Chart, panels: &Panels) -> Option<Speech> {
    let (sea_game, viewer) = (chart.sea_game(), chart.viewer());
    let &(mover, ..) = sea_game.moves.last()?;
    let is_sinking = chart.shown.volleys.iter().any(|volley| {
        volley.number == sea_game.moves.len() && volley.shooter == viewer && volley.sinks()
    });
    let enemy_move = sea_game.moves.iter().rfind(|(seat, ..)| *seat != viewer);
    match (&chart.shown.reason, enemy_move) {
        (Some(shot), Some((.., outcome))) if !is_sinking => {
            Some(Speech::Reason(if panels.is_roomy() {
                shot.to_string()
            } else {
                quote(sea_game.rules, outcome, shot)
            }))
        }
        _ => {
            let report = last_report(sea_game, viewer, mover);
            let lines: Vec<_> = report
                .into_iter()
                .chain(last_ship_news(sea_game, viewer))
                .collect();
            Some(Speech::Note(lines.join("\n")))
        }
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
