//! The set-up of Battleboats.

use super::field::Alternative;
use super::title::Description;
use super::{Choice, Circumstances, Draft, Form, Section};
use crate::rules::Game;
use crate::rules::sea::{BoatsMode, Log, Rules};
use crate::words::say;

pub struct Battleboats;

impl Description for Battleboats {
    fn name(&self) -> String {
        say!("setup-battleboats")
    }

    fn tagline(&self) -> String {
        say!("setup-battleboats-tagline")
    }

    fn keyword(&self) -> &'static str {
        "battleboats"
    }

    fn game(&self, draft: &Draft) -> Game {
        Game::Sea(Log::new(Rules::boats(draft.choices.mode)))
    }

    fn form(&self, draft: &Draft, circumstances: &Circumstances) -> Form {
        let mode = draft.choices.mode;
        let modes = Choice::among(
            &BoatsMode::ALL,
            draft,
            |draft| &mut draft.choices.mode,
            alternative,
        );
        let remarks = vec![say!("setup-boats-remark"), describe(mode)];
        let sections = vec![Section::mode(modes, remarks)];
        Form {
            summary: vec![self.name(), mode.to_string()],
            ranking: Some(Rules::boats(mode).into()),
            ..Form::new(sections, say!("setup-start"), draft, circumstances)
        }
    }
}

fn alternative(mode: BoatsMode) -> Alternative {
    Alternative {
        label: mode.to_string(),
        keyword: match mode {
            BoatsMode::Standard => "standard",
            BoatsMode::Expert => "expert",
        },
        description: describe(mode),
    }
}

fn describe(mode: BoatsMode) -> String {
    let rules = Rules::boats(mode);
    say!(
        "setup-boats-mode",
        boats = rules.lengths().len(),
        side = rules.side,
        uses = rules.uses
    )
}
