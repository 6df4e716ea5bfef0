//! The rules of a battle: a set by name, each part alone, and what they are called.

use super::field::{Alternative, setter};
use super::{Choice, Draft, Field, Number, RulePart, Section, Switch, Tier};
use crate::present::sea::rules_title;
use crate::rules::sea::{CLASSES, RuleSet, Rules, Turn};
use crate::words::{self, say};

/// The rules of a battle, in words.
pub struct RulesText {
    /// "Russian", or "Custom".
    pub name: String,
    /// "Russian rules".
    pub title: String,
    /// "5, 4, 3, 3, 2".
    pub fleet: String,
    pub turn: String,
    pub touching: String,
    pub wrecks: String,
    may_touch: bool,
}

impl RulesText {
    pub fn of(rules: Rules) -> Self {
        Self {
            name: set_name(rules.rule_set()),
            title: rules_title(rules),
            fleet: fleet_in_brief(rules),
            turn: describe_turn(rules.turn),
            touching: match rules.touching {
                true => say!("rules-touching"),
                false => say!("rules-apart"),
            },
            wrecks: match rules.hide_wrecks {
                true => say!("rules-wrecks-hidden"),
                false => say!("rules-wrecks-shown"),
            },
            may_touch: rules.touching,
        }
    }

    /// The two parts that best tell one set from another.
    pub fn gist(&self) -> [&str; 2] {
        match self.may_touch {
            true => [&self.turn, &self.wrecks],
            false => [&self.turn, &self.touching],
        }
    }

    /// Every part, in a few words each.
    pub fn parts(&self) -> [String; 4] {
        [
            say!("rules-fleet", lengths = self.fleet.as_str()),
            self.turn.clone(),
            self.touching.clone(),
            self.wrecks.clone(),
        ]
    }

    /// The name and the gist, in a line.
    pub fn line(&self) -> String {
        let [turn, other] = self.gist();
        say!("rules-line", name = self.name.as_str(), turn, other)
    }
}

fn set_name(set: Option<RuleSet>) -> String {
    set.map_or_else(|| say!("rules-custom"), |set| set.to_string())
}

/// Each ship's length, or for a large fleet how many there are of each.
fn fleet_in_brief(rules: Rules) -> String {
    const MOST_LISTED: usize = 10;
    let lengths = rules.lengths();
    match lengths.len() {
        0 => say!("rules-no-ships"),
        1..=MOST_LISTED => words::commas(lengths.iter().map(u8::to_string)),
        _ => {
            let classes = lengths.chunk_by(u8::eq);
            words::commas(classes.map(|ships| format!("{}×{}", ships.len(), ships[0])))
        }
    }
}

fn describe_turn(turn: Turn) -> String {
    match turn {
        Turn::One => say!("rules-turn-one"),
        Turn::Again => say!("rules-turn-again"),
        Turn::Salvo => say!("rules-turn-salvo"),
    }
}

pub(super) fn sections(draft: &Draft) -> [Section; 3] {
    let classes = 0..CLASSES.len();
    let fault = draft.sea_rules().check().err();
    [
        Section {
            tier: Tier::Way,
            fields: vec![rule_set(draft)],
            ..Section::default()
        },
        Section {
            heading: Some(say!("setup-fleet")),
            tier: Tier::Rare,
            fields: classes.map(|class| ships(draft, class)).collect(),
            remarks: Vec::new(),
            fault: fault.map(|fault| fault.to_string()),
        },
        Section {
            heading: Some(say!("setup-fighting")),
            tier: Tier::Rare,
            fields: vec![touching(draft), turn(draft), hide_wrecks(draft)],
            ..Section::default()
        },
    ]
}

/// Makes a setter that puts its value in the rules of `draft`.
fn changing<T>(draft: &Draft, change: fn(&mut Rules, T)) -> impl Fn(T) -> Draft + use<T> {
    let draft = draft.clone();
    move |value| {
        let mut rules = draft.sea_rules();
        change(&mut rules, value);
        draft.changed(|draft| draft.set_sea_rules(rules))
    }
}

/// The last alternative leaves the rules as they are, for their parts to be chosen.
fn rule_set(draft: &Draft) -> Field {
    let sets: Vec<_> = RuleSet::ALL.map(Some).into_iter().chain([None]).collect();
    let alternative = |set: Option<RuleSet>| Alternative {
        label: set_name(set),
        keyword: set.map_or("custom", RuleSet::key),
        description: match set {
            Some(set) => RulesText::of(set.rules()).parts().join(" · "),
            None => say!("setup-custom-description"),
        },
    };
    let set = changing(draft, |rules, set: Option<RuleSet>| {
        *rules = set.map_or(*rules, RuleSet::rules);
    });
    let choice = Choice::leading_to(&sets, draft.sea_rules().rule_set(), set, alternative);
    Field::choice(say!("setup-rules"), choice).setting(RulePart::Set)
}

/// How many there are of the class with this index.
fn ships(draft: &Draft, class: usize) -> Field {
    let rules = draft.sea_rules();
    let length = CLASSES[class].length;
    let most = CLASSES[class].most;
    let number = Number {
        label: class_name(rules, length),
        note: say!("setup-ships-note", length, most),
        value: rules.fleet.0[class].into(),
        range: 0..=most.into(),
        limits: say!("setup-ships-limits", most),
        takes_digits: false,
        setter: setter(draft, move |draft, value| {
            let mut rules = rules;
            rules.fleet.0[class] = value.try_into().ok()?;
            draft.set_sea_rules(rules);
            Some(())
        }),
    };
    let part = match length {
        1 => RulePart::Launches,
        _ => RulePart::Ships,
    };
    Field::number(say!("setup-ships-prompt", length, most), number).setting(part)
}

/// The boxed fleet has two names for one length.
fn class_name(rules: Rules, length: u8) -> String {
    let vessels = rules.vessels().into_iter().filter(|it| it.length == length);
    let mut names: Vec<_> = vessels.map(|it| words::vessel_name(rules, it)).collect();
    names.dedup();
    match names.is_empty() {
        true => words::ship_name(RuleSet::Wardroom.rules(), length),
        false => words::commas(names),
    }
}

fn touching(draft: &Draft) -> Field {
    let switch = Switch {
        label: say!("rules-touching"),
        note: say!("setup-touching-note"),
        is_on: draft.sea_rules().touching,
        setter: Box::new(changing(draft, |rules, is_on| rules.touching = is_on)),
    };
    Field::switch(say!("setup-touching-prompt"), switch).setting(RulePart::Touching)
}

fn turn(draft: &Draft) -> Field {
    let alternative = |turn| {
        let (keyword, label) = match turn {
            Turn::One => ("one", say!("setup-turn-one")),
            Turn::Again => ("again", say!("setup-turn-again")),
            Turn::Salvo => ("salvo", say!("setup-turn-salvo")),
        };
        Alternative {
            label,
            keyword,
            description: describe_turn(turn),
        }
    };
    let set = changing(draft, |rules, turn| rules.turn = turn);
    let choice = Choice::leading_to(&Turn::ALL, draft.sea_rules().turn, set, alternative);
    Field::choice(say!("setup-turn"), choice).setting(RulePart::Turn)
}

fn hide_wrecks(draft: &Draft) -> Field {
    let switch = Switch {
        label: say!("setup-hide-wrecks"),
        note: say!("setup-hide-wrecks-note"),
        is_on: draft.sea_rules().hide_wrecks,
        setter: Box::new(changing(draft, |rules, is_on| rules.hide_wrecks = is_on)),
    };
    Field::switch(say!("setup-hide-wrecks-prompt"), switch).setting(RulePart::Wrecks)
}
