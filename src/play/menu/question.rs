//! What the player is asked before a step that cannot be taken back. Both front ends put the same questions.

use bevy::prelude::*;
use jiff::civil::Date;

use super::Lobby;
use super::resumable::describe_save;
use crate::play::game::{Bookmark, Request};
use crate::rules::{Kind, Record};

/// Whether the player has said yes to the request being served.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

/// Exists until [`Request::Answer`], or until the player does something else.
#[derive(Resource, Clone)]
pub struct Question {
    pub heading: String,
    pub text: String,
    /// What the two answers are called.
    pub no: &'static str,
    pub yes: &'static str,
    /// Whether yes throws a saved game away, and so must not be the easy answer.
    pub loses_game: bool,
    pub request: Request,
}

/// Puts the question. That is no refusal, so it always succeeds.
pub fn ask(world: &mut World, question: Question) -> Result<(), String> {
    world.insert_resource(question);
    Ok(())
}

impl Question {
    pub fn hint(record: &Record) -> Self {
        let text = match record.kind() {
            Kind::Daily => {
                "A hint uses up the day's one try, and makes it practice, which is not ranked."
            }
            _ => Lobby::PRACTICE_RULE,
        };
        Self::before_practice("Take a hint?", text, "Take the hint", Request::Hint)
    }

    pub fn undo() -> Self {
        Self::before_practice(
            "Take your tile back?",
            Lobby::PRACTICE_RULE,
            "Take it back",
            Request::Undo,
        )
    }

    fn before_practice(heading: &str, text: &str, yes: &'static str, request: Request) -> Self {
        Self {
            heading: heading.into(),
            text: text.into(),
            no: "Play on",
            yes,
            loses_game: false,
            request,
        }
    }

    pub(super) fn replace(save: &Record, today: Date, request: Request) -> Self {
        Self {
            heading: "Replace your saved game?".into(),
            text: replacement(save, today),
            no: "Keep it",
            yes: "Replace it",
            loses_game: true,
            request,
        }
    }

    pub(super) fn give_up(place: Bookmark, today: Date) -> Self {
        let text = match &place {
            Bookmark::Table { record, .. } => {
                format!(
                    "This ends your saved game: {}. {}",
                    describe_save(record, today),
                    cost_of_abandoning(record)
                )
            }
            _ => "This clears the ships that you have placed so far.".into(),
        };
        Self {
            heading: "Give this game up?".into(),
            text,
            no: "Keep it",
            yes: "Give it up",
            loses_game: true,
            request: Request::GiveUp(place),
        }
    }

    /// Before a new game that is not simply the last one over again.
    pub(super) fn start(
        what: &str,
        lobby: &Lobby,
        replaced: Option<&Record>,
        request: Request,
    ) -> Self {
        let counts = lobby.chosen_seed.is_none();
        let standing = if counts {
            "It counts in your records."
        } else {
            "With a chosen seed it is practice."
        };
        let replaces = replaced
            .map(|save| replacement(save, lobby.today))
            .unwrap_or_default();
        Self {
            heading: "Start a new game?".into(),
            text: format!("This starts a new game of your own, with the same set-up: {what}. {standing} {replaces}")
                .trim_end()
                .into(),
            no: "Not now",
            yes: "Start it",
            loses_game: replaced.is_some(),
            request,
        }
    }
}

pub fn replacement(save: &Record, today: Date) -> String {
    format!(
        "This replaces your saved game: {}. {}",
        describe_save(save, today),
        cost_of_abandoning(save)
    )
}

fn cost_of_abandoning(save: &Record) -> &'static str {
    match save.is_begun() {
        false => "That game has no move of yours, and leaves no trace.",
        true if save.chosen || save.copied => "That game is practice, so no streak ends.",
        true if save.daily.is_some() => {
            "That game is then abandoned, which spends its day's try and ends a streak."
        }
        true => "That game is then abandoned, which ends a streak.",
    }
}
