//! The set-up of Sea Battle, with its Challenge and its daily challenge.

use super::field::Alternative;
use super::form::Aside;
use super::title::Description;
use super::{
    Choice, Circumstances, Draft, Form, RulesText, SeaMode, Section, Way, daily, sea_rules,
};
use crate::play::MenuEntry;
use crate::present::menu::Entry;
use crate::rules::sea::{Log, Rules};
use crate::rules::{Game, Kind, Level};
use crate::words::say;

pub struct SeaBattle;

impl SeaMode {
    const ALL: [Self; 4] = [Self::Battle, Self::Challenge, Self::Daily, Self::Two];

    fn alternative(self) -> Alternative {
        let (keyword, description) = match self {
            Self::Battle => ("battle", say!("setup-battle-description")),
            Self::Challenge => ("challenge", say!("setup-challenge-description")),
            Self::Daily => ("daily", say!("setup-daily-description")),
            Self::Two => ("two", say!("setup-sea-two-description")),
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
            SeaMode::Two => for_two(draft, circumstances),
            SeaMode::Challenge => challenge(draft, circumstances),
            SeaMode::Daily => daily::challenge(modes(draft), circumstances),
        }
    }
}

fn rules(draft: &Draft) -> Rules {
    match draft.sea_mode {
        SeaMode::Battle | SeaMode::Two => draft.sea_rules(),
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
    let mut sections = vec![
        Section::mode(modes(draft), vec![say!("setup-battle-description")]),
        Section::opponent(draft, describe_level),
    ];
    sections.extend(sea_rules::sections(draft));
    let learns = draft.choices.level == Level::Impossible;
    let rules = draft.sea_rules();
    Form {
        rules: Some(rules),
        summary: vec![RulesText::of(rules).title, draft.choices.level.to_string()],
        aside: learns.then(|| Aside {
            entry: Entry::new(MenuEntry::Habits, say!("setup-habits")),
            short_label: say!("setup-habits-short"),
        }),
        ..Form::new(sections, say!("setup-place-ships"), draft, circumstances)
    }
}

fn for_two(draft: &Draft, circumstances: &Circumstances) -> Form {
    let mut sections = vec![Section::mode(
        modes(draft),
        vec![say!("setup-sea-two-remark")],
    )];
    sections.extend(sea_rules::sections(draft));
    let rules = draft.sea_rules();
    Form {
        rules: Some(rules),
        summary: vec![draft.way().to_string(), RulesText::of(rules).title],
        ..Form::for_two(sections, draft, circumstances)
    }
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
