//! The set-up and the help of 21 With Primes.

use super::field::setter;
use super::title::Description;
use super::{Circumstances, Column, Draft, Field, Form, Number, Section, Switch};
use crate::play::Request;
use crate::present::Offer;
use crate::present::help::{Page, Topic};
use crate::rules::tiles::{Length, Log, OutOfRange, Target, Tile};
use crate::rules::{Game, Kind, Level};
use crate::words::say;

pub struct Primes;

impl Description for Primes {
    fn name(&self) -> String {
        Kind::Primes.to_string()
    }

    fn keyword(&self) -> &'static str {
        "21 with primes"
    }

    fn game(&self, draft: &Draft) -> Game {
        Game::Primes(Log::new(draft.choices.primes))
    }

    fn form(&self, draft: &Draft, circumstances: &Circumstances) -> Form {
        let sections = vec![
            Section {
                heading: Some(say!("setup-length")),
                fields: vec![rounds(draft)],
                ..Section::default()
            },
            Section::opponent(draft, describe_level),
            Section {
                heading: Some(say!("setup-house-rules")),
                column: Column::Second,
                fields: vec![alternate(draft), target(draft)],
                remarks: vec![say!("setup-house-rules-remark")],
                fault: None,
            },
        ];
        let is_newcomer = !circumstances.player.progress.introduced;
        Form {
            introduction: is_newcomer.then(|| Offer::new(say!("setup-guide"), Request::Guide)),
            ..Form::new(sections, say!("setup-deal"), draft, circumstances)
        }
    }

    fn help(&self) -> Vec<Page> {
        let [one, two, three, five, seven] = Tile::CLASSIC;
        let tiles =
            Topic::new(say!("help-tiles"), say!("help-tiles-text")).with_tiles(&Tile::CLASSIC);
        let winning = Topic::new(say!("help-winning"), say!("help-winning-text"));
        let example = Topic::new(say!("help-example"), say!("help-round-text"))
            .with_round(&[three, one, five, seven, one, two, two]);
        let bust = Topic::new(say!("help-bust"), say!("help-bust-text"))
            .with_round(&[seven, seven, three, one, five]);
        let house_rules = Topic::new(say!("setup-house-rules"), say!("help-house-rules-text"));
        let controls = Topic::new(say!("help-at-table"), say!("help-at-table-text"));
        vec![
            Page::of([tiles]).with_offer(Offer::new(say!("help-guide"), Request::Guide)),
            Page::of([winning, example]),
            Page::of([bust]),
            Page::of([house_rules]).with_controls(controls),
        ]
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
