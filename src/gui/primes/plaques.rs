//! The words around the table: each side's standing, the computer's reasons, and whose turn it is.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui, pos2, vec2};

use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::{Pace, table_in_view};
use crate::gui::frame::{Pane, Refusal, Step};
use crate::gui::kit::theme::{CORAL, GOLD, SKY, colour_of, sans, serif};
use crate::gui::kit::{HasPalette, Kit, paint};
use crate::play::primes::{Event, Phase, Table, last_reason, wording};
use crate::play::{Announcement, Lesson, Match, Review, Screen};
use crate::rules::Side;
use crate::rules::primes::Tile;

/// The computer's reason for its last tile.
#[derive(Resource, Default)]
pub struct Speech(pub Option<String>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .add_systems(
            Update,
            listen.in_set(Step::React).run_if(in_state(Screen::Primes)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                show_plaques,
                show_words.run_if(not(resource_exists::<Review>)),
            )
                .chain()
                .in_set(Pane::Screen)
                .run_if(table_in_view),
        );
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    game: Option<Res<Match>>,
    mut speech: ResMut<Speech>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Explained(reason)) => speech.0 = Some(reason.clone()),
            Announcement::Primes(Event::Dealt { .. }) => speech.0 = None,
            Announcement::PositionChanged => {
                speech.0 = game.as_ref().and_then(|game| last_reason(&table, game))
            }
            _ => {}
        }
    }
}

fn show_plaques(
    mut kit: Kit,
    table: Table,
    layout: Res<TableLayout>,
    pace: Res<Pace>,
    phase: Res<State<Phase>>,
) {
    let ui = kit.ui("plaques");
    for side in Side::BOTH {
        let (rect, seat, colour) = (layout.plaques[side], table.seat(side), colour_of(side));
        let active = table.turn() == Some(side) && pace.starter_known() && *phase != Phase::Study;
        let glow = ui
            .ctx()
            .animate_bool_with_time(ui.id().with(side), active, 0.2);
        paint::plaque(
            &ui,
            rect,
            Stroke::new(1.0 + glow, ui.palette().rule.lerp_to_gamma(colour, glow)),
        );

        let inner = rect.shrink2(vec2(14.0, rect.height() * 0.08));
        let line = |index: f32| {
            Rect::from_min_size(
                inner.min + vec2(0.0, inner.height() * index / 3.0),
                vec2(inner.width(), inner.height() / 3.0),
            )
        };
        let beside_score = |line: Rect| line.with_max_x(line.right() - 50.0);
        let name = match side {
            Side::Player if active && layout.prompt.is_none() => {
                format!("{}, your turn", seat.name)
            }
            _ => seat.name.to_owned(),
        };
        paint::text(
            &ui,
            beside_score(line(0.0)),
            Align2::LEFT_CENTER,
            &name,
            sans(18.0),
            colour,
        );
        let points = ui.ctx().animate_value_with_time(
            ui.id().with((side, "points")),
            seat.points as f32,
            0.4,
        );
        let size = (rect.height() * 0.44).round();
        paint::text(
            &ui,
            line(0.2),
            Align2::RIGHT_CENTER,
            &format!("{points:.0}"),
            serif(size),
            ui.palette().text,
        );
        // The tally has yet to say who won a round that has just ended.
        let untold = *phase == Phase::Summary
            && table
                .rounds
                .results
                .last()
                .is_some_and(|result| result.winner == Some(side));
        pips(
            &ui,
            beside_score(line(1.0)),
            seat.rounds_won - usize::from(untold),
            table.rounds.setup.length.get() as usize,
            colour,
        );
        if let Some(tile) = seat.last_played {
            paint::text(
                &ui,
                line(1.24),
                Align2::RIGHT_CENTER,
                &format!("last: {tile}"),
                sans(13.0),
                ui.palette().note,
            );
        }
        let hand = table.hand(side);
        let (mark, colour) = if hand.holds(Tile::Five) {
            ("", CORAL)
        } else {
            ("✓ ", ui.palette().note)
        };
        paint::text(
            &ui,
            line(2.0),
            Align2::LEFT_CENTER,
            &format!("{mark}{}", wording::five(hand)),
            sans(14.0),
            colour,
        );
    }
}

/// A ring for each round of the game, filled for each one won.
fn pips(ui: &Ui, rect: Rect, won: usize, rounds: usize, colour: Color32) {
    let step = (rect.width() / rounds as f32).min(20.0);
    for round in 0..rounds {
        let centre = pos2(rect.left() + step * (round as f32 + 0.35), rect.center().y);
        let fill = if round < won {
            colour
        } else {
            Color32::TRANSPARENT
        };
        ui.painter()
            .circle(centre, step * 0.3, fill, Stroke::new(1.4, colour));
    }
}

fn show_words(
    mut kit: Kit,
    table: Table,
    (layout, phase, lesson): (Res<TableLayout>, Res<State<Phase>>, Option<Res<Lesson>>),
    (speech, handling, refusal): (Res<Speech>, Res<Handling>, Res<Refusal>),
) {
    let ui = kit.ui("words");
    let waiting = lesson
        .as_ref()
        .is_some_and(|lesson| lesson.is_waiting() && *phase != Phase::Summary);
    let teaching = lesson.map(|lesson| lesson.words() + if waiting { " Press Next." } else { "" });
    let urgent = refusal
        .0
        .as_deref()
        .map(|cause| (cause, CORAL))
        .or(handling.hint.as_ref().map(|(_, advice)| (&**advice, GOLD)))
        .or(teaching.as_deref().map(|words| (words, GOLD)));
    let (heading, colour, guidance) = match (**phase, table.turn()) {
        (Phase::Study, _) => ("Well found", GOLD, ""),
        (Phase::Opening, _) => ("", ui.palette().note, "Click or press a key to skip"),
        (_, Some(Side::Player)) => (
            "Your turn",
            GOLD,
            "Drag a tile to the table, click it,\nor press its number",
        ),
        (_, Some(Side::Computer)) => ("Computer's turn", SKY, "Thinking…"),
        (_, None) => ("Round over", ui.palette().text, ""),
    };
    let spoken = speech
        .0
        .as_deref()
        .map(|reason| (reason, ui.palette().text));
    let is_reason = spoken.is_some() && (layout.prompt.is_some() || urgent.is_none());
    let in_bubble = match layout.prompt {
        Some(prompt) => {
            let (upper, lower) = prompt.split_top_bottom_at_y(
                prompt.bottom() - if urgent.is_some() { 84.0 } else { 42.0 },
            );
            let lower = lower.with_min_y(lower.top() + 6.0);
            paint::text(
                &ui,
                upper,
                Align2::RIGHT_BOTTOM,
                heading,
                serif(28.0),
                colour,
            );
            match urgent {
                Some((text, colour)) => {
                    paint::bubble(&ui, lower, text, colour, Stroke::new(2.0, colour))
                }
                None => paint::text(
                    &ui,
                    lower,
                    Align2::RIGHT_TOP,
                    guidance,
                    sans(14.0),
                    ui.palette().note,
                ),
            }
            spoken
        }
        None => urgent.or(spoken).or(Some(match (**phase, table.turn()) {
            (Phase::Opening, _) => ("A tap, a click or a key skips this.", ui.palette().note),
            (_, Some(Side::Player)) => {
                ("Choose a tile, or drag it to the table.", ui.palette().note)
            }
            _ => (guidance, ui.palette().note),
        })),
    };
    if let Some((text, colour)) = in_bubble {
        let outline = if is_reason { SKY } else { colour };
        paint::bubble(
            &ui,
            layout.speech,
            text,
            colour,
            Stroke::new(1.0, outline.gamma_multiply(0.45)),
        );
    }
}
