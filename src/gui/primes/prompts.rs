//! The words around the table: the far side's words and habit, a lesson's words, and what to do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, pos2, vec2};

use super::aside::Aside;
use super::felt::Cloth;
use super::hand::{Handling, Liveness};
use super::layout::TableLayout;
use super::plaques::Places;
use super::study::Study;
use super::turn;
use crate::ai::tiles::Choice;
use crate::gui::effects::Narration;
use crate::gui::frame::language::LanguageChanged;
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::theme::sans;
use crate::gui::kit::{HasPalette, Kit, Plate, ornament, paint};
use crate::gui::online::Remote;
use crate::play::primes::{Event, Phase, Table, last_reason};
use crate::play::{Activity, Announcement, Match, Screen};
use crate::present::online::friend_name;
use crate::present::primes::{near_seat, party_at, quoted, remark};
use crate::present::{Audience, Party, Side, lesson};
use crate::rules::tiles::campaign::ROUNDS_A_TABLE;
use crate::words::{say, sentences};

/// What the far side has to say.
#[derive(Resource, Default)]
struct Speech {
    /// An officer's, on what has just happened.
    remark: Option<String>,
    /// For its last tile.
    reason: Option<Choice>,
}

/// Everything that there is to say at the table.
#[derive(SystemParam)]
struct Words<'w, 's> {
    table: Table<'w, 's>,
    phase: Res<'w, State<Phase>>,
    speech: Res<'w, Speech>,
    warning: Res<'w, Warning>,
    handling: Res<'w, Handling>,
    study: Study<'w>,
    cloth: Cloth<'w>,
    liveness: Liveness<'w>,
    remote: Remote<'w>,
}

pub fn plugin(app: &mut App) {
    let has_words = in_state(Screen::Primes)
        .and_then(not(in_state(Activity::Review)))
        .and_then(not(in_state(Phase::GameOver)));
    app.init_resource::<Speech>()
        .add_systems(
            Update,
            (listen, repeat_remark.run_if(on_message::<LanguageChanged>))
                .in_set(Step::React)
                .run_if(in_state(Screen::Primes)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_words.in_set(Pane::Dialog).run_if(has_words),
        );
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    game: Option<Res<Match>>,
    activity: Res<State<Activity>>,
    mut speech: ResMut<Speech>,
    mut narration: ResMut<Narration>,
) {
    let mut has_moved = false;
    for announcement in announcements.read() {
        speech.reason = match announcement {
            Announcement::Primes(Event::Explained(choice)) => Some(*choice),
            Announcement::Primes(Event::Played { .. }) => speech.reason.take(),
            Announcement::Primes(Event::Dealt { .. }) => None,
            Announcement::PositionChanged => {
                game.as_ref().and_then(|game| last_reason(&table, game))
            }
            _ => continue,
        };
        has_moved = true;
    }
    let Some(game) = game.filter(|_| has_moved && *activity != Activity::Review) else {
        return;
    };
    let latest = remark(&table, &game);
    if let Some(words) = latest.as_ref().filter(|_| latest != speech.remark) {
        narration.say(quoted(words, &table.rounds));
    }
    // A remark on the player's tile does not belong with the reason for an earlier one.
    if latest.is_some() && table.is_computers_turn() {
        speech.reason = None;
    }
    speech.remark = latest;
}

fn repeat_remark(table: Table, game: Res<Match>, mut speech: ResMut<Speech>) {
    speech.remark = speech.remark.take().and_then(|_| remark(&table, &game));
}

/// With no prompt, what is urgent takes the place of the speech, and the speech that of guidance.
/// Online the far side has no speech, and any trouble with a connection is told there.
fn show_words(
    mut kit: Kit,
    layout: Res<TableLayout>,
    words: Words,
    aside: Res<Aside>,
    game: Res<Match>,
) {
    let ui = kit.ui("words");
    if let Some((place, campaign)) = layout.habit.zip(words.table.campaign())
        && words.cloth.shows(place)
    {
        paint_habit(&ui, place, &campaign.habit().to_string());
    }
    let urgent = words.urgent();
    let is_crowded_out = layout.prompt.is_none() && (urgent.is_some() || aside.is_shown());
    let has_banner = words.remote.has_banner() && !is_crowded_out;
    if has_banner
        && let Some(remedy) = words
            .remote
            .show_banner(&mut kit.game_ui("banner"), layout.speech)
    {
        kit.request(remedy);
    }
    let spoken = words.spoken().filter(|_| !is_crowded_out);
    if let Some(spoken) = &spoken {
        paint_speech(&ui, &layout, spoken);
    }
    let audience = Audience::of(&game.record, words.table.viewer());
    let to_play = words.to_play(&audience).filter(|_| !is_crowded_out);
    if let Some((side, name)) = to_play {
        turn::paint(&ui, &layout, side, name);
    }
    if aside.is_shown() {
        return;
    }
    let place = layout.prompt.unwrap_or(layout.speech);
    if let Some((plate, text)) = urgent {
        plate.paint(&ui, place);
        paint_prompt(&ui, place, &text, plate.ink(&ui));
    } else if layout.prompt.is_some() || (spoken.is_none() && to_play.is_none() && !has_banner) {
        let guidance = words.guidance(layout.prompt.is_some());
        paint_prompt(&ui, place, &guidance, ui.palette().text);
    }
}

/// It is no taller than its words need, and its tail points at the far side's medallion.
fn paint_speech(ui: &Ui, layout: &TableLayout, text: &str) {
    const TAIL: f32 = 10.0;
    const MARGINS: egui::Vec2 = vec2(28.0, 26.0);
    let medallion = Places::within(layout.plaques.far).medallion;
    let across = medallion.center().x + medallion.width() * 0.3;
    let tip = pos2(across, layout.speech.top() - TAIL);
    let room = layout.speech;
    let width = room.width() - MARGINS.x;
    let words = ui
        .painter()
        .layout(text.into(), sans(16.0), Color32::PLACEHOLDER, width);
    let height = (words.size().y + MARGINS.y).min(room.height());
    ornament::speech(ui, room.with_max_y(room.top() + height), tip, text);
}

fn paint_habit(ui: &Ui, place: Rect, habit: &str) {
    let plate = Plate::Leather;
    let font = sans(if place.height() > 22.0 { 14.0 } else { 13.0 });
    let line = paint::width(ui, habit, font.clone());
    let size = vec2(place.width().min(line + 28.0), place.height());
    let tag = Rect::from_center_size(place.center(), size);
    plate.paint_rounded(ui, tag, 10.0);
    let room = tag.shrink2(vec2(5.0, 1.0));
    paint::text(
        ui,
        room,
        Align2::CENTER_CENTER,
        habit,
        font,
        plate.title(ui),
    );
}

fn paint_prompt(ui: &Ui, place: Rect, text: &str, ink: Color32) {
    let room = place.shrink2(vec2(12.0, 4.0));
    paint::raised(ui, room, Align2::CENTER_CENTER, text, sans(15.0), ink);
}

impl Words<'_, '_> {
    /// In the far side's voice. In a lesson that is the teacher's, who also answers a wrong tile.
    fn spoken(&self) -> Option<String> {
        if let Some(current) = self.study.lesson() {
            let teaching = || lesson::words_with_prompt(current, **self.phase);
            return Some(self.warning.0.clone().unwrap_or_else(teaching));
        }
        let last_round = self.table.rounds.results.last();
        let ended_by = last_round.map(|result| result.ended_by);
        let is_stale = *self.phase == Phase::Summary && ended_by == Some(self.table.viewer());
        let reason = self.speech.reason.filter(|_| !is_stale);
        let reason = reason.map(|choice| choice.explanation());
        let mut parts = [self.speech.remark.clone(), reason];
        // A word on the table's outcome follows the reason for the tile that settled it.
        if self
            .table
            .campaign()
            .is_some_and(|campaign| campaign.scores.len() == ROUNDS_A_TABLE)
        {
            parts.reverse();
        }
        let parts = parts.into_iter().flatten();
        // Where there is a prompt, the bubble has a line to spare.
        let words = match self.cloth.layout.prompt {
            Some(_) => parts.collect::<Vec<_>>().join("\n"),
            None => sentences(parts),
        };
        Some(words).filter(|words| !words.is_empty())
    }

    /// Which of two people is to play, once the turn has passed to them.
    fn to_play<'a>(&self, audience: &'a Audience) -> Option<(Side, &'a str)> {
        let mover = self.table.turn().filter(|_| self.liveness.is_live())?;
        let side = Side::of(mover, near_seat(&self.table));
        audience
            .is_on_one_screen()
            .then(|| (side, audience.name_on(side)))
    }

    /// A refusal or else a hint, with the plate that it is written on.
    fn urgent(&self) -> Option<(Plate, String)> {
        let refusal = self.warning.0.clone();
        let refusal = refusal.filter(|_| self.study.lesson().is_none());
        let advice = self.handling.hint.map(|hint| hint.advice());
        let refusal = refusal.map(|text| (Plate::Red, text));
        refusal.or(advice.map(|text| (Plate::Navy, text)))
    }

    /// A window with no prompt may well be a phone's, which has no keys and no clicks.
    fn guidance(&self, has_prompt: bool) -> String {
        let is_near_turn = self.table.turn() == Some(self.table.viewer());
        match **self.phase {
            Phase::Opening if has_prompt => say!("table-how-to-skip"),
            // Between two people the coin flies through the place of the speech.
            Phase::Opening if party_at(&self.table) == Party::OneScreen => String::new(),
            Phase::Opening => say!("table-how-to-skip-small"),
            Phase::Turns if !self.liveness.is_live() => String::new(),
            Phase::Turns if !is_near_turn => match self.remote.online() {
                Some(online) => say!("table-waiting-for", name = friend_name(online)),
                None => say!("table-thinking"),
            },
            Phase::Turns if has_prompt => say!("table-how-to-play"),
            Phase::Turns => say!("table-how-to-play-small"),
            Phase::Study => say!("table-well-found"),
            Phase::Dealing | Phase::Summary | Phase::GameOver => String::new(),
        }
    }
}
