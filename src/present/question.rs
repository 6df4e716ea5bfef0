//! What the player is asked before a step that cannot be taken back.

use jiff::civil::Date;

use super::{Offer, saved_room, saves};
use crate::play::{Bookmark, ChosenSeed, Matter, Question, Request, Saves};
use crate::rules::Record;
use crate::words::{self, say};

pub struct QuestionText {
    pub heading: String,
    pub text: String,
    pub no: Offer,
    pub yes: Offer,
    /// Whether yes throws a saved game away, and so must not be the easy answer.
    pub loses_game: bool,
}

impl QuestionText {
    pub fn of(question: &Question, saves: &Saves, seed: &ChosenSeed) -> Self {
        let matter = &question.matter;
        Self {
            heading: heading(matter),
            text: text(matter, saves.today, seed),
            no: Offer::new(no(matter), Request::Answer(false)),
            yes: Offer::new(yes(matter), Request::Answer(true)),
            loses_game: loses_game(matter),
        }
    }
}

pub fn heading(matter: &Matter) -> String {
    match matter {
        Matter::Hint { .. } => say!("question-hint"),
        Matter::Undo => say!("question-undo"),
        Matter::Replace(_) => say!("question-replace"),
        Matter::GiveUp(_) => say!("question-give-up"),
        Matter::Start { .. } => say!("question-start"),
        Matter::Resign { .. } => say!("question-resign"),
        Matter::Host(_) => say!("question-host"),
    }
}

fn text(matter: &Matter, today: Date, seed: &ChosenSeed) -> String {
    match matter {
        Matter::Hint { is_daily: true } => say!("question-hint-daily"),
        Matter::Hint { .. } | Matter::Undo => say!("practice-rule"),
        Matter::Replace(save) => saves::replacing(save, today),
        Matter::GiveUp(Bookmark::Table { record, .. }) => saves::giving_up(record, today),
        Matter::GiveUp(Bookmark::Room(save)) => saved_room::giving_up(save),
        Matter::GiveUp(Bookmark::Placement {
            company: Some(_), ..
        }) => say!("question-give-up-placement-for-two"),
        Matter::GiveUp(_) => say!("question-give-up-placement"),
        Matter::Host(link) => say!("question-host-text", port = link.server.port().to_string()),
        Matter::Resign { seat, record } => {
            let names = words::names(record);
            say!(
                "question-resign-text",
                loser = names[*seat].as_str(),
                winner = names[seat.other()].as_str()
            )
        }
        Matter::Start { draft, replaced } => {
            let mut sentences = vec![starting(draft), standing(seed)];
            sentences.extend(replaced.iter().map(|save| saves::replacing(save, today)));
            words::sentences(sentences)
        }
    }
}

fn starting(draft: &Record) -> String {
    let game = words::against(draft.kind(), draft.summary().level);
    say!("question-start-same", game)
}

fn standing(seed: &ChosenSeed) -> String {
    match seed.0 {
        Some(_) => say!("question-start-practice"),
        None => say!("question-start-counts"),
    }
}

fn no(matter: &Matter) -> String {
    match matter {
        Matter::Hint { .. } | Matter::Undo | Matter::Resign { .. } => say!("question-play-on"),
        Matter::Replace(_) | Matter::GiveUp(_) => say!("question-keep"),
        Matter::Start { .. } => say!("question-start-no"),
        Matter::Host(_) => say!("question-host-no"),
    }
}

fn yes(matter: &Matter) -> String {
    match matter {
        Matter::Hint { .. } => say!("question-hint-yes"),
        Matter::Undo => say!("question-undo-yes"),
        Matter::Replace(_) => say!("question-replace-yes"),
        Matter::GiveUp(_) => say!("question-give-up-yes"),
        Matter::Start { .. } => say!("question-start-yes"),
        Matter::Host(_) => say!("question-host-yes"),
        Matter::Resign { .. } => say!("question-resign-yes"),
    }
}

fn loses_game(matter: &Matter) -> bool {
    match matter {
        Matter::Hint { .. } | Matter::Undo | Matter::Host(_) => false,
        Matter::Replace(_) | Matter::GiveUp(_) | Matter::Resign { .. } => true,
        Matter::Start { replaced, .. } => replaced.is_some(),
    }
}
