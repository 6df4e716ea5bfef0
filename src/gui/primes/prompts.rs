//! The words around the table: the opponent's reasons, whose turn it is, and what to do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, Ui};

use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::table_in_view;
use super::plaques::show_plaques;
use super::study::Study;
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::theme::{CORAL, GOLD, colour_of, sans, serif};
use crate::gui::kit::{HasPalette, Kit, paint};
use crate::play::primes::{Event, Phase, Table, last_reason};
use crate::play::{Activity, Announcement, Match, Screen};
use crate::present::{Side, lesson};
use crate::words::say;

/// The far side's reason for its last tile.
#[derive(Resource, Default)]
pub struct Speech(pub Option<String>);

/// What the table is waiting for.
#[derive(Clone, Copy)]
enum Moment {
    Opening,
    Turn(Side),
    RoundOver,
    Solved,
}

/// Words for a bubble.
struct Remark {
    text: String,
    colour: Color32,
    outline: Color32,
}

/// The words that come before all others: a refusal, then a hint, then a lesson's.
#[derive(SystemParam)]
struct Urgent<'w> {
    warning: Res<'w, Warning>,
    handling: Res<'w, Handling>,
    study: Study<'w>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .add_systems(
            Update,
            listen.in_set(Step::React).run_if(in_state(Screen::Primes)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_words
                .after(show_plaques)
                .in_set(Pane::Screen)
                .run_if(table_in_view.and_then(not(in_state(Activity::Review)))),
        );
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    game: Option<Res<Match>>,
    mut speech: ResMut<Speech>,
) {
    for announcement in announcements.read() {
        speech.0 = match announcement {
            Announcement::Primes(Event::Explained(choice)) => Some(choice.explanation()),
            Announcement::Primes(Event::Dealt { .. }) => None,
            Announcement::PositionChanged => {
                let choice = game.as_ref().and_then(|game| last_reason(&table, game));
                choice.map(|choice| choice.explanation())
            }
            _ => continue,
        };
    }
}

fn show_words(
    mut kit: Kit,
    table: Table,
    layout: Res<TableLayout>,
    phase: Res<State<Phase>>,
    speech: Res<Speech>,
    urgent: Urgent,
) {
    let ui = kit.ui("words");
    let moment = Moment::of(&table, **phase);
    let urgent = urgent.remark(**phase);
    let reason = speech.0.clone().map(|text| Remark {
        text,
        colour: ui.palette().text,
        outline: colour_of(Side::Far),
    });
    let in_bubble = match layout.prompt {
        Some(prompt) => {
            paint_prompt(&ui, prompt, moment, urgent);
            reason
        }
        None => {
            let guidance = || Remark::new(moment.guidance_for_bubble(), ui.palette().note);
            Some(urgent.or(reason).unwrap_or_else(guidance))
        }
    };
    if let Some(Remark {
        text,
        colour,
        outline,
    }) = in_bubble
    {
        let outline = Stroke::new(1.0, outline.gamma_multiply(0.45));
        paint::bubble(&ui, layout.speech, &text, colour, outline);
    }
}

/// A heading, and under it what is urgent or else what to do.
fn paint_prompt(ui: &Ui, area: Rect, moment: Moment, urgent: Option<Remark>) {
    let lower_height = if urgent.is_some() { 84.0 } else { 42.0 };
    let (upper, lower) = area.split_top_bottom_at_y(area.bottom() - lower_height);
    let lower = lower.with_min_y(lower.top() + 6.0);

    let heading = moment.heading();
    let colour = match moment {
        Moment::Turn(side) => colour_of(side),
        Moment::Solved => GOLD,
        Moment::Opening | Moment::RoundOver => ui.palette().text,
    };
    paint::text(
        ui,
        upper,
        Align2::RIGHT_BOTTOM,
        &heading,
        serif(28.0),
        colour,
    );

    if let Some(Remark {
        text,
        colour,
        outline,
    }) = urgent
    {
        paint::bubble(ui, lower, &text, colour, Stroke::new(2.0, outline));
    } else {
        let guidance = moment.guidance();
        let note = ui.palette().note;
        paint::text(ui, lower, Align2::RIGHT_TOP, &guidance, sans(14.0), note);
    }
}

impl Urgent<'_> {
    fn remark(&self, phase: Phase) -> Option<Remark> {
        if let Some(refusal) = &self.warning.0 {
            return Some(Remark::new(refusal.clone(), CORAL));
        }
        let text = match &self.handling.hint {
            Some(hint) => hint.advice.clone(),
            None => lesson::words_with_prompt(self.study.lesson()?, phase),
        };
        Some(Remark::new(text, GOLD))
    }
}

impl Remark {
    fn new(text: String, colour: Color32) -> Self {
        Self {
            text,
            colour,
            outline: colour,
        }
    }
}

impl Moment {
    fn of(table: &Table, phase: Phase) -> Self {
        match (phase, table.turn()) {
            (Phase::Study, _) => Self::Solved,
            (Phase::Opening, _) => Self::Opening,
            (_, Some(mover)) => Self::Turn(Side::of(mover, table.viewer())),
            (_, None) => Self::RoundOver,
        }
    }

    fn heading(self) -> String {
        match self {
            Self::Opening => String::new(),
            Self::Turn(Side::Near) => say!("table-near-turn"),
            Self::Turn(Side::Far) => say!("table-far-turn"),
            Self::RoundOver => say!("table-round-over"),
            Self::Solved => say!("table-well-found"),
        }
    }

    fn guidance(self) -> String {
        match self {
            Self::Opening => say!("table-how-to-skip"),
            Self::Turn(Side::Near) => say!("table-how-to-play"),
            Self::Turn(Side::Far) => say!("table-thinking"),
            Self::RoundOver | Self::Solved => String::new(),
        }
    }

    /// For a window with no room for a prompt, which may well be a phone's.
    fn guidance_for_bubble(self) -> String {
        match self {
            Self::Opening => say!("table-how-to-skip-small"),
            Self::Turn(Side::Near) => say!("table-how-to-play-small"),
            _ => self.guidance(),
        }
    }
}
