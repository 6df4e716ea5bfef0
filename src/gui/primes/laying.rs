//! Lay it out: the player moves both sides' tiles as ghosts, and the game hears nothing of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::bar::{Buttons, halves};
use super::board::Board;
use super::felt::Cloth;
use super::hand::Handling;
use super::inspection::Inspection;
use super::pace::{Pace, hands_in_view, keep_time};
use crate::gui::effects::Narration;
use crate::gui::frame::viewport::Shape;
use crate::gui::frame::{Pane, Step, Warning};
use crate::gui::kit::{Button, Command, Kit, commands};
use crate::play::primes::Phase;
use crate::play::{Activity, Match, Screen};
use crate::present::primes::Preview;
use crate::present::{Audience, Party};
use crate::words::{self, say};

#[derive(Clone, Copy)]
enum Act {
    Begin,
    TakeBack,
    End,
}

/// Changes what is laid out, and tells a screen reader.
#[derive(SystemParam)]
pub struct Laying<'w> {
    pub board: ResMut<'w, Board>,
    pub handling: ResMut<'w, Handling>,
    pub warning: ResMut<'w, Warning>,
    inspection: ResMut<'w, Inspection>,
    narration: ResMut<'w, Narration>,
    game: Res<'w, Match>,
    activity: Res<'w, State<Activity>>,
}

pub fn plugin(app: &mut App) {
    let is_laid_out = |board: Res<Board>| board.is_laid_out();
    app.add_systems(
        Update,
        lay_chosen
            .after(Step::Input)
            .before(keep_time)
            .run_if(in_state(Screen::Primes).and_then(is_laid_out)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            show_buttons.run_if(hands_in_view),
            hurry.run_if(is_laid_out),
        )
            .chain()
            .in_set(Buttons)
            .in_set(Pane::Bar)
            .after(super::bar::show_bar)
            .after(super::bar::show_lesson_bar),
    );
}

impl Laying<'_> {
    fn lay(&mut self, value: i64) {
        let tile = self.board.position().check(value).ok();
        let preview = tile.and_then(|tile| Preview::on(&self.board, tile));
        let audience = Audience::of(&self.game.record, self.board.viewer);
        match self.board.lay(value) {
            Ok(()) => {
                self.tell(preview.map(|preview| preview.in_prose(**self.activity, &audience)))
            }
            Err(_) if self.board.mover().is_none() => self.refuse(say!("laying-over")),
            Err(illegal) => self.refuse(illegal.to_string()),
        }
    }

    fn refuse(&mut self, words: String) {
        self.narration.say(words.as_str());
        self.warning.0 = Some(words);
    }

    /// Answers a press on a tile of the hand that is not to be played from.
    pub fn refuse_other_hand(&mut self) {
        let names = words::names(&self.game.record);
        let mover = self.board.handled();
        let (name, owner) = (&names[mover], &names[mover.other()]);
        self.warning.0 = Some(match self.board.party {
            Party::Alone => say!("table-far-tile-pressed"),
            Party::OneScreen => say!("table-named-tiles-pressed", name, owner),
            Party::Online => say!("table-friend-tile-pressed", name = owner),
        });
    }

    /// Takes back ghosts until only `count` tiles lie in the row.
    pub fn take_back_to(&mut self, count: usize) {
        while self.board.row().len() > count && self.board.take_back() {}
        let total = self.board.position().total;
        self.tell(Some(say!("laying-taken-back", total)));
    }

    fn act(&mut self, act: Act) {
        match act {
            Act::Begin => {
                self.board.lay_out();
                self.tell(None);
            }
            Act::TakeBack => self.take_back_to(self.board.row().len() - 1),
            Act::End => {
                self.board.put_away();
                self.tell(Some(say!("laying-ended")));
            }
        }
    }

    /// Whatever was in the player's fingers belonged to the position before.
    fn tell(&mut self, news: Option<String>) {
        self.handling.put_down();
        self.inspection.0 = None;
        self.warning.0 = None;
        let names = words::names(&self.game.record);
        let prompt = self.board.is_laid_out().then(|| self.board.prompt(&names));
        let words = words::sentences(news.into_iter().chain(prompt));
        self.narration.say(words);
    }
}

fn lay_chosen(mut pace: ResMut<Pace>, mut laying: Laying) {
    for value in pace.take_chosen() {
        laying.lay(value);
    }
}

/// A computer that is still thinking moves at once.
fn hurry(mut pace: ResMut<Pace>) {
    pace.skip();
}

/// While it is laid out, its own two buttons stand in for the bar's.
fn show_buttons(mut kit: Kit, cloth: Cloth, mut laying: Laying) {
    let Some(place) = cloth.layout.laying else {
        return;
    };
    let mut ui = kit.game_ui("laying");
    let shows_keys = kit.viewport.shape == Shape::Wide;
    let is_on = laying.board.is_laid_out();
    let switch = Button::new(say!("laying"), if is_on { Act::End } else { Act::Begin })
        .on(Command::LayOut)
        .selected(is_on)
        .enabled(cloth.phase() == Phase::Turns);
    let mut buttons = vec![(switch, place)];
    if is_on {
        let take_back = Button::new(say!("laying-take-back"), Act::TakeBack)
            .on(Command::TakeBack)
            .enabled(laying.board.has_ghosts());
        let done = Button::new(say!("laying-done"), Act::End).on(Command::Back);
        buttons.extend([take_back, done].into_iter().zip(halves(&cloth.layout)));
    }
    let pressed = buttons
        .into_iter()
        .filter_map(|(button, place)| button.show_key(shows_keys).at(&mut ui, place));
    if let Some(act) = pressed.reduce(|_, later| later) {
        laying.act(act);
    }
    if is_on && !laying.board.is_laid_out() {
        discard_moves(&ui);
    }
}

/// In a slow frame, keys that were meant for ghosts must not play real tiles.
fn discard_moves(ui: &Ui) {
    while commands::take_digit(ui).is_some() || commands::take_confirm(ui) {}
}
