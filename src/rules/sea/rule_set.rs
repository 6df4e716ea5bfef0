//! The rules of Sea Battle that have names, and the parts that they are made of.

use serde::{Deserialize, Serialize};

use super::{Fleet, Rules, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleSet {
    #[default]
    Wardroom,
    Classic,
    Russian,
    Salvo,
}

impl RuleSet {
    pub const ALL: [Self; 4] = [Self::Wardroom, Self::Classic, Self::Russian, Self::Salvo];

    pub const fn rules(self) -> Rules {
        match self {
            Self::Wardroom => Rules::battle(Fleet::WARDROOM, false),
            Self::Classic => Rules::battle(Fleet::BOXED, true),
            Self::Russian => Rules {
                touching: false,
                turn: Turn::Again,
                ..Rules::battle(Fleet::RUSSIAN, false)
            },
            Self::Salvo => Rules {
                turn: Turn::Salvo,
                ..Self::Classic.rules()
            },
        }
    }

    /// What is typed to choose it, in any language.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Wardroom => "wardroom",
            Self::Classic => "classic",
            Self::Russian => "russian",
            Self::Salvo => "salvo",
        }
    }
}

impl Rules {
    /// Nothing for a mix of parts that has no name.
    pub fn rule_set(self) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|set| set.rules() == self)
    }
}

/// What a player chooses of a battle's rules, as the profile and a bookmark hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Parts {
    pub fleet: Fleet,
    pub hide_wrecks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub apart: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub turn: Turn,
}

fn is_default<T: Default + PartialEq>(part: &T) -> bool {
    *part == T::default()
}

impl Parts {
    pub fn rules(self) -> Rules {
        Rules {
            touching: !self.apart,
            turn: self.turn,
            ..Rules::battle(self.fleet, self.hide_wrecks)
        }
    }
}

impl From<Rules> for Parts {
    fn from(rules: Rules) -> Self {
        Self {
            fleet: rules.fleet,
            hide_wrecks: rules.hide_wrecks,
            apart: !rules.touching,
            turn: rules.turn,
        }
    }
}
