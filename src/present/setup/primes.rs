//! The set-up of 21 With Primes.

use super::field::{Alternative, setter};
use super::title::Description;
use super::{
    Choice, Circumstances, Draft, Field, Form, Number, PrimesMode, Section, Switch, Tier, Way,
    daily, officers,
};
use crate::play::{MenuEntry, Request};
use crate::present::Offer;
use crate::rules::tiles::{Length, Log, OutOfRange, Setup, Target, Variant};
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
        let classic = draft.choices.primes;
        Game::Primes(Log::new(match draft.primes_mode {
            PrimesMode::Classic | PrimesMode::Guide | PrimesMode::Puzzles => Setup {
                variant: Variant::Classic,
                ..classic
            },
            PrimesMode::Dealt => Setup {
                length: classic.length,
                variant: Variant::Dealt,
                ..Setup::default()
            },
            PrimesMode::Officers => Setup::campaign(draft.rank.unwrap_or_default()),
            PrimesMode::Daily => Setup::daily(),
            PrimesMode::Two => Setup {
                length: classic.length,
                variant: draft.choices.friend_variant.unwrap_or(Variant::Dealt),
                ..Setup::default()
            },
        }))
    }

    fn form(&self, draft: &Draft, circumstances: &Circumstances) -> Form {
        match draft.primes_mode {
            PrimesMode::Classic => classic(draft, circumstances),
            PrimesMode::Dealt => dealt(draft, circumstances),
            PrimesMode::Officers => officers::form(modes(draft), draft, circumstances),
            PrimesMode::Daily => daily::deal(modes(draft), circumstances),
            PrimesMode::Two => for_two(draft, circumstances),
            PrimesMode::Guide => guide(draft, circumstances),
            PrimesMode::Puzzles => {
                let terms = say!("setup-puzzles-terms");
                lesson(MenuEntry::Puzzles, terms, draft, circumstances)
            }
        }
    }
}

/// The ways to play a game. The lessons have their own entries in the menu.
fn modes(draft: &Draft) -> Choice {
    use PrimesMode::{Classic, Daily, Dealt, Officers, Two};
    let games = [Classic, Dealt, Officers, Daily, Two];
    Choice::among(&games, draft, |draft| &mut draft.primes_mode, alternative)
}

fn alternative(mode: PrimesMode) -> Alternative {
    Alternative {
        label: Way::Primes(mode).to_string(),
        keyword: match mode {
            PrimesMode::Dealt => "dealt",
            PrimesMode::Officers => "officers",
            PrimesMode::Daily => "daily",
            PrimesMode::Two => "two",
            _ => "classic",
        },
        description: Way::Primes(mode).tagline(),
    }
}

fn usual_sections(draft: &Draft) -> Vec<Section> {
    vec![
        Section::mode(modes(draft), Vec::new()),
        Section {
            fields: vec![rounds(draft)],
            ..Section::default()
        },
        Section::opponent(draft, describe_level),
    ]
}

fn dealt(draft: &Draft, circumstances: &Circumstances) -> Form {
    let sections = usual_sections(draft);
    Form {
        summary: summary(draft.way().to_string(), draft),
        ..Form::new(sections, say!("setup-start"), draft, circumstances)
    }
}

fn classic(draft: &Draft, circumstances: &Circumstances) -> Form {
    let mut sections = usual_sections(draft);
    sections.push(Section {
        heading: Some(say!("setup-house-rules")),
        tier: Tier::Rare,
        fields: vec![alternate(draft), target(draft)],
        remarks: vec![say!("setup-house-rules-remark")],
        fault: None,
    });
    Form {
        summary: summary(classic_name(draft), draft),
        ..Form::new(sections, say!("setup-start"), draft, circumstances)
    }
}

fn for_two(draft: &Draft, circumstances: &Circumstances) -> Form {
    let hands = Choice::among(
        &[Variant::Dealt, Variant::Classic],
        draft,
        |draft| draft.choices.friend_variant.get_or_insert(Variant::Dealt),
        describe_hands,
    );
    let choices = Section {
        fields: vec![Field::choice(say!("setup-hands"), hands), rounds(draft)],
        ..Section::default()
    };
    let sections = vec![Section::mode(modes(draft), Vec::new()), choices];
    let count = draft.choices.primes.length.get();
    Form {
        summary: vec![draft.way().to_string(), say!("setup-summary-rounds", count)],
        ..Form::for_two(sections, draft, circumstances)
    }
}

fn describe_hands(variant: Variant) -> Alternative {
    match variant {
        Variant::Classic => alternative(PrimesMode::Classic),
        _ => alternative(PrimesMode::Dealt),
    }
}

/// A game with a house rule is not called Classic.
fn classic_name(draft: &Draft) -> String {
    let setup = draft.choices.primes;
    if setup.target != Target::default() {
        say!("setup-summary-target", target = setup.target.get())
    } else if setup.alternate {
        say!("setup-house-rules")
    } else {
        draft.way().to_string()
    }
}

fn summary(rules: String, draft: &Draft) -> Vec<String> {
    let count = draft.choices.primes.length.get();
    let rounds = say!("setup-summary-rounds", count);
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
