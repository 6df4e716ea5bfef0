//! What a press does, whether it comes from the pointer, a key or a screen reader.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::aim::Aim;
use super::pace::Orders;
use super::shown::Shown;
use crate::gui::effects::Narration;
use crate::gui::frame::Warning;
use crate::gui::online::Remote;
use crate::play::sea::Sea;
use crate::present::online::friend_name;
use crate::rules::sea::{Action, Square, Turn};
use crate::words::say;

#[derive(SystemParam)]
pub struct Guns<'w> {
    pub sea: Res<'w, Sea>,
    pub shown: ResMut<'w, Shown>,
    pub aim: ResMut<'w, Aim>,
    pub warning: ResMut<'w, Warning>,
    orders: ResMut<'w, Orders>,
    pub remote: Remote<'w>,
    narration: ResMut<'w, Narration>,
}

/// Why nothing can be fired for now, in an online battle.
pub enum Hold {
    /// The last move is on its way to the server.
    Sent,
    /// It is the turn of the friend who has this name.
    Friend(String),
}

impl Guns<'_> {
    /// One person may aim during the computer's turn, but neither of two during the other's.
    pub fn are_manned(&self) -> bool {
        let may_aim = |mover| mover == self.shown.viewer || !self.sea.is_on_one_screen;
        self.sea.turn().is_some_and(may_aim) && self.shown.lull <= 0.0
    }

    pub fn hold(&self) -> Option<Hold> {
        let online = self.remote.online()?;
        if online.sent_move().is_some() || !self.orders.is_empty() {
            return Some(Hold::Sent);
        }
        (!online.is_own_turn()).then(|| Hold::Friend(friend_name(online)))
    }

    /// An order waits for the computer, but not for a friend, who may take days.
    pub fn fire(&mut self, action: Option<Action>) {
        match self.hold() {
            None => self.orders.give(action),
            Some(Hold::Friend(name)) if action.is_some() && !self.shown.is_firing() => {
                self.warn(say!("chart-friends-turn", name));
            }
            Some(_) => {}
        }
    }

    pub fn fire_salvos(&self) -> bool {
        self.sea.rules.turn == Turn::Salvo
    }

    /// It counts the ships that are shown afloat, so that it tells no loss early.
    pub fn salvo_size(&self) -> usize {
        self.shown.sea_game.salvo_size(self.shown.viewer)
    }

    /// The salvo, once every shot of it is aimed.
    pub fn salvo(&self) -> Option<Action> {
        let is_full = self.fire_salvos() && self.aim.salvo.len() >= self.salvo_size();
        let salvo = || Action::Salvo(self.aim.salvo.iter().copied().collect());
        (is_full && self.are_manned()).then(salvo)
    }

    /// Fires where the sights are. In a salvo it aims a shot there, or takes one back.
    pub fn press(&mut self) {
        match self.aim.square {
            Some(square) if self.fire_salvos() => self.toggle(square),
            _ => self.fire(self.aim.action()),
        }
    }

    pub fn take_back_last(&mut self) {
        if let Some(&square) = self.aim.salvo.last() {
            self.toggle(square);
        }
    }

    pub fn warn(&mut self, words: String) {
        self.narration.say(&words);
        self.warning.0 = Some(words);
    }

    fn toggle(&mut self, square: Square) {
        if matches!(self.hold(), Some(Hold::Sent)) {
            return;
        }
        self.warning.0 = None;
        if self.aim.salvo.contains(&square) {
            self.aim.salvo.retain(|&aimed| aimed != square);
            let square = self.sea.rules.name(square);
            self.narration.say(say!("salvo-shot-taken-back", square));
        } else if let Err(rule) = self.sea.check_square(self.shown.viewer, square) {
            self.warn(rule.to_string());
        } else if self.salvo().is_some() {
            self.warn(say!("salvo-full"));
        } else {
            self.add_shot(square);
        }
    }

    fn add_shot(&mut self, square: Square) {
        self.aim.salvo.push(square);
        let (number, count) = (self.aim.salvo.len(), self.salvo_size());
        let square = self.sea.rules.name(square);
        self.narration
            .say(say!("salvo-shot-aimed", number, count, square));
        if number == count {
            self.narration.say(say!("salvo-ready"));
        }
    }
}
