//! The set-up of Sea Battle, with its Challenge and its daily challenge.

use super::field::{Alternative, setter};
use super::form::Aside;
use super::title::Description;
use super::{
    Choice, Circumstances, Draft, Field, Form, Number, SeaMode, Section, Switch, Tier, Way, daily,
};
use crate::play::MenuEntry;
use crate::present::menu::Entry;
use crate::rules::sea::{CLASSES, Log, Rules};
use crate::rules::{Game, Kind, Level};
use crate::words::{self, say};

pub struct SeaBattle;

impl SeaMode {
    const ALL: [Self; 3] = [Self::Battle, Self::Challenge, Self::Daily];

    fn alternative(self) -> Alternative {
        let (keyword, description) = match self {
            Self::Battle => ("battle", say!("setup-battle-description")),
            Self::Challenge => ("challenge", say!("setup-challenge-description")),
            Self::Daily => ("daily", say!("setup-daily-description")),
        };
        Alternative {
            label: Way::SeaBattle(self).to_string(),
            keyword,
            description,
        }
    }
}

impl Description for SeaBattle {
    fn name(&self) -> String {
        Kind::SeaBattle.to_string()
    }

    fn tagline(&self) -> String {
        say!("setup-sea-tagline")
    }

    fn keyword(&self) -> &'static str {
        "sea battle"
    }

    fn game(&self, draft: &Draft) -> Game {
        Game::Sea(Log::new(rules(draft)))
    }

    fn form(&self, draft: &Draft, circumstances: &Circumstances) -> Form {
        match draft.sea_mode {
            SeaMode::Battle => battle(draft, circumstances),
            SeaMode::Challenge => challenge(draft, circumstances),
            SeaMode::Daily => daily::challenge(modes(draft), circumstances),
        }
    }
}

fn rules(draft: &Draft) -> Rules {
    match draft.sea_mode {
        SeaMode::Battle => draft.choices.sea_rules(),
        SeaMode::Challenge | SeaMode::Daily => Rules::CHALLENGE,
    }
}

fn modes(draft: &Draft) -> Choice {
    Choice::among(
        &SeaMode::ALL,
        draft,
        |draft| &mut draft.sea_mode,
        SeaMode::alternative,
    )
}

fn battle(draft: &Draft, circumstances: &Circumstances) -> Form {
    let sections = vec![
        Section::mode(modes(draft), vec![say!("setup-battle-description")]),
        Section::opponent(draft, describe_level),
        fleet(draft),
        Section {
            tier: Tier::Rare,
            fields: vec![hide_wrecks(draft)],
            ..Section::default()
        },
    ];
    let learns = draft.choices.level == Level::Impossible;
    let count: u32 = draft
        .choices
        .battle
        .fleet
        .0
        .into_iter()
        .map(u32::from)
        .sum();
    let ships = say!("setup-summary-ships", count);
    let level = draft.choices.level.to_string();
    Form {
        summary: vec![draft.way().to_string(), ships, level],
        aside: learns.then(|| Aside {
            entry: Entry::new(MenuEntry::Habits, say!("setup-habits")),
            short_label: say!("setup-habits-short"),
        }),
        ..Form::new(sections, say!("setup-place-ships"), draft, circumstances)
    }
}

fn fleet(draft: &Draft) -> Section {
    let fault = draft.choices.battle.fleet.check().err();
    Section {
        heading: Some(say!("setup-fleet")),
        tier: Tier::Rare,
        fields: (0..CLASSES.len() - 1)
            .map(|class| ships(draft, class))
            .collect(),
        remarks: Vec::new(),
        fault: fault.map(|fault| fault.to_string()),
    }
}

/// How many there are of the class with this index.
fn ships(draft: &Draft, class: usize) -> Field {
    let length = CLASSES[class].length;
    let most = CLASSES[class].most;
    let number = Number {
        label: words::ship_name(rules(draft), length),
        note: say!("setup-ships-note", length, most),
        value: draft.choices.battle.fleet.0[class].into(),
        range: 0..=most.into(),
        limits: say!("setup-ships-limits", most),
        takes_digits: false,
        setter: setter(draft, move |draft, value| {
            draft.choices.battle.fleet.0[class] = value.try_into().ok()?;
            Some(())
        }),
    };
    Field::number(say!("setup-ships-prompt", length, most), number)
}

fn hide_wrecks(draft: &Draft) -> Field {
    let switch = Switch::new(
        say!("setup-hide-wrecks"),
        say!("setup-hide-wrecks-note"),
        draft,
        |draft| &mut draft.choices.battle.hide_wrecks,
    );
    Field::switch(say!("setup-hide-wrecks-prompt"), switch)
}

fn describe_level(level: Level) -> String {
    match level {
        Level::Easy => say!("setup-sea-easy"),
        Level::Normal => say!("setup-sea-normal"),
        Level::Hard => say!("setup-sea-hard"),
        Level::Impossible => say!("setup-sea-impossible"),
    }
}

fn challenge(draft: &Draft, circumstances: &Circumstances) -> Form {
    let mode = Section::mode(modes(draft), vec![say!("setup-challenge-remark")]);
    Form {
        ranking: Some(Kind::Challenge),
        ..Form::new(vec![mode], say!("setup-start"), draft, circumstances)
    }
}
