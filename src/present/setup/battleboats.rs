//! The set-up and the help of Battleboats.

use super::field::Alternative;
use super::title::Description;
use super::{Choice, Circumstances, Draft, Form, Section, sea_battle};
use crate::present::help::{Page, Topic};
use crate::rules::Game;
use crate::rules::sea::{BoatsMode, Log, Rules};
use crate::words::say;

pub struct Battleboats;

impl Description for Battleboats {
    fn name(&self) -> String {
        say!("setup-battleboats")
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
            ranking: Some(Rules::boats(mode).into()),
            ..Form::new(sections, say!("setup-start"), draft, circumstances)
        }
    }

    fn help(&self) -> Vec<Page> {
        let hunt = Topic::new(say!("help-hunt"), say!("help-hunt-text")).with_chart(
            &["..o.....", "......##", "o..x...."],
            say!("help-hunt-caption"),
        );
        let missile = Topic::new(say!("help-missile"), say!("help-missile-text")).with_chart(
            &["........", ".ooo....", ".oxx....", ".ooo...."],
            say!("help-missile-caption"),
        );
        let drone = Topic::new(say!("help-drone"), say!("help-drone-text")).with_chart(
            &["........", "+##++x++", "....SS.."],
            say!("help-drone-caption"),
        );
        vec![
            Page::of([hunt]),
            Page::of([missile]),
            Page::of([drone]),
            Page::default().with_controls(sea_battle::controls()),
        ]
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
