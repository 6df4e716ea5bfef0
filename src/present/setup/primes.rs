//! The set-up of 21 With Primes.

use super::field::setter;
use super::title::Description;
use super::{Circumstances, Draft, Field, Form, Number, PrimesMode, Section, Switch, Tier};
use crate::play::{MenuEntry, Request};
use crate::present::Offer;
use crate::rules::tiles::{Length, Log, OutOfRange, Target};
use crate::rules::{Game, Kind, Level};
use crate::words::say;

pub struct Primes;

impl Description for Primes {
    fn name(&self) -> String {
        Kind::Primes.to_string()
    }

    fn tagline(&self) -> String {
        say!("setup-primes-tagline")
    }

    fn keyword(&self) -> &'static str {
        "21 with primes"
    }

    fn game(&self, draft: &Draft) -> Game {
        Game::Primes(Log::new(draft.choices.primes))
    }

    fn form(&self, draft: &Draft, circumstances: &Circumstances) -> Form {
        match draft.primes_mode {
            PrimesMode::Classic => classic(draft, circumstances),
            PrimesMode::Guide => guide(draft, circumstances),
            PrimesMode::Puzzles => {
                let terms = say!("setup-puzzles-terms");
                lesson(MenuEntry::Puzzles, terms, draft, circumstances)
            }
        }
    }
}

fn classic(draft: &Draft, circumstances: &Circumstances) -> Form {
    let sections = vec![
        Section {
            fields: vec![rounds(draft)],
            ..Section::default()
        },
        Section::opponent(draft, describe_level),
        Section {
            heading: Some(say!("setup-house-rules")),
            tier: Tier::Rare,
            fields: vec![alternate(draft), target(draft)],
            remarks: vec![say!("setup-house-rules-remark")],
            fault: None,
        },
    ];
    Form {
        summary: summary(draft),
        ..Form::new(sections, say!("setup-start"), draft, circumstances)
    }
}

/// A game with a house rule is not called Classic.
fn summary(draft: &Draft) -> Vec<String> {
    let setup = draft.choices.primes;
    let rules = if setup.target != Target::default() {
        say!("setup-summary-target", target = setup.target.get())
    } else if setup.alternate {
        say!("setup-house-rules")
    } else {
        draft.way().to_string()
    };
    let rounds = say!("setup-summary-rounds", count = setup.length.get());
    vec![rules, rounds, draft.choices.level.to_string()]
}

fn guide(draft: &Draft, circumstances: &Circumstances) -> Form {
    let is_newcomer = !circumstances.player.progress.introduced;
    let classic = Request::NewGame(draft.game(), draft.choices.level);
    let terms = say!("setup-guide-terms");
    Form {
        shortcut: is_newcomer.then(|| Offer::new(say!("setup-skip-guide"), classic)),
        ..lesson(MenuEntry::Guide, terms, draft, circumstances)
    }
}

/// A lesson has nothing to choose, and replaces no save.
fn lesson(entry: MenuEntry, terms: String, draft: &Draft, circumstances: &Circumstances) -> Form {
    let form = Form::new(Vec::new(), say!("setup-start"), draft, circumstances);
    Form {
        terms: Some(terms),
        replacement: None,
        practice: None,
        start: Offer::new(form.start.label, Request::Choose(entry)),
        ..form
    }
}

fn rounds(draft: &Draft) -> Field {
    let least = Length::RANGE.start();
    let most = Length::RANGE.end();
    let number = Number {
        label: say!("setup-rounds"),
        note: say!("setup-rounds-note", least, most),
        value: draft.choices.primes.length.get(),
        range: Length::RANGE,
        limits: OutOfRange::Length.to_string(),
        takes_digits: true,
        setter: setter(draft, |draft, value| {
            draft.choices.primes.length = Length::checked(value.into()).ok()?;
            Some(())
        }),
    };
    Field::number(say!("setup-rounds-prompt", least, most), number)
}

fn alternate(draft: &Draft) -> Field {
    let switch = Switch::new(
        say!("setup-alternate"),
        say!("setup-alternate-note"),
        draft,
        |draft| &mut draft.choices.primes.alternate,
    );
    Field::switch(say!("setup-alternate-prompt"), switch)
}

fn target(draft: &Draft) -> Field {
    let least = Target::RANGE.start();
    let most = Target::RANGE.end();
    let number = Number {
        label: say!("setup-target"),
        note: say!("setup-target-note"),
        value: draft.choices.primes.target.get(),
        range: Target::RANGE,
        limits: OutOfRange::Target.to_string(),
        takes_digits: false,
        setter: setter(draft, |draft, value| {
            draft.choices.primes.target = Target::checked(value.into()).ok()?;
            Some(())
        }),
    };
    Field::number(say!("setup-target-prompt", least, most), number)
}

fn describe_level(level: Level) -> String {
    match level {
        Level::Easy => say!("setup-primes-easy"),
        Level::Normal => say!("setup-primes-normal"),
        Level::Hard => say!("setup-primes-hard"),
        Level::Impossible => say!("setup-primes-impossible"),
    }
}
