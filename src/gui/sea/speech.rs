//! What the chart has to say: a warning, a hint, the last moves, or what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Stroke};

use super::aim::{Aim, Tool};
use super::chart::Chart;
use crate::gui::frame::{Pane, Warning};
use crate::gui::input::gesture::Gestures;
use crate::gui::kit::theme::{CORAL, GOLD, sans};
use crate::gui::kit::{Command, HasPalette, Kit, paint};
use crate::play::Match;
use crate::play::sea::Thinking;
use crate::present::Side;
use crate::words::say;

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
    let ui = kit.ui("words");
    let palette = ui.palette();
    let guidance = guidance(&chart, aim.tool, gestures.touch);
    let is_own_turn = chart.sea_game().turn() == Some(chart.viewer());
    // With no line of its own, the guidance goes in the bubble.
    let has_prompt = chart.layout.prompt.is_some();

    let (words, colour) = if let Some(warning) = &warning.0 {
        (warning.clone(), CORAL)
    } else if thinking.is_some() && is_own_turn {
        (say!("chart-working"), GOLD)
    } else if aim.tool != Tool::Shot && !has_prompt {
        (guidance.clone(), GOLD)
    } else if let Some(hint) = &aim.hint {
        (hint.to_string(), GOLD)
    } else if let Some(news) = news(&chart, &game) {
        (news, palette.text)
    } else if has_prompt {
        (say!("chart-first-shot"), palette.sea_note)
    } else {
        (guidance.clone(), palette.sea_note)
    };
    let edge = warning.0.as_ref().map_or(palette.sea_rule, |_| CORAL);
    let outline = Stroke::new(1.0, edge);
    paint::bubble(&ui, chart.layout.speech, &words, colour, outline);
    if let Some(prompt) = chart.layout.prompt {
        paint::text(
            &ui,
            prompt,
            Align2::CENTER_CENTER,
            &guidance,
            sans(15.0),
            palette.sea_note,
        );
    }
}

/// What came of each seat's last move, or who played a shared game.
fn news(chart: &Chart, game: &Match) -> Option<String> {
    if let Some(name) = game.sharer() {
        return Some(say!("chart-shared", name = name.to_string()));
    }
    let seats = [chart.viewer(), chart.viewer().other()];
    let reports: Vec<&str> = seats
        .into_iter()
        .filter_map(|seat| chart.shown.reports[seat].as_deref())
        .collect();
    (!reports.is_empty()).then(|| reports.join("\n"))
}

fn guidance(chart: &Chart, tool: Tool, is_touch: bool) -> String {
    let mover = chart.sea_game().turn().map(|seat| chart.side_of(seat));
    match (mover, tool) {
        (None, _) => say!("chart-guide-over"),
        (Some(Side::Far), _) => say!("chart-guide-waiting"),
        (_, Tool::Missile) if is_touch => say!("chart-guide-missile-touch"),
        (_, Tool::Missile) => say!("chart-guide-missile"),
        (_, Tool::DroneRow) => say!("chart-guide-drone-row"),
        (_, Tool::DroneColumn) => say!("chart-guide-drone-column"),
        (_, Tool::Coordinates) => say!("chart-guide-coordinates"),
        (_, Tool::Shot) if is_touch => say!("chart-guide-shot-touch"),
        (_, Tool::Shot) => say!("chart-guide-shot", key = Command::Confirm.key_name()),
    }
}
