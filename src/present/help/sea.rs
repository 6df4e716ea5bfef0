//! The help of Sea Battle and of Battleboats.

use super::{Illustration, MedalTerms, Topic};
use crate::ai::sea::{Medal, Par};
use crate::present::setup::{SeaMode, Title, Way};
use crate::rules::sea::{BoatsMode, RuleSet, Rules};
use crate::words::{say, sentences};

const BATTLE: &[&str] = &[".SSSSSS...", "..SSS...o.", "o.....x...", "...###...."];
const LINE: &[&str] = &["...o....", "..+xx+..", "........", "......o."];
const APART: &[&str] = &[".-----..", ".-###o..", ".-o---..", "........"];
const SALVO: &[&str] = &[".+x+....", "......+.", "o..+....", ".....o.+"];
const HUNT: &[&str] = &["..o.....", "......##", "o..x....", "........"];
const MISSILE: &[&str] = &["........", ".ooo....", ".oxx....", ".ooo...."];
const DRONE: &[&str] = &["........", "+##++x++", "........", "....SS.."];

pub fn sea_battle_pages() -> Vec<Topic> {
    let rest = [medals(challenge_lines), controls(Title::SeaBattle)];
    let ways = usual_rules().into_iter().chain(other_rules());
    ways.chain([challenge()]).chain(rest).collect()
}

fn usual_rules() -> Vec<Topic> {
    let chart = |rows, caption| Illustration::Chart {
        rules: RuleSet::Wardroom.rules(),
        rows,
        caption,
    };
    vec![
        Topic {
            title: say!("help-goal"),
            gist: say!("help-sea-goal"),
            text: say!("help-sea-goal-text"),
            illustration: Illustration::Cover(Title::SeaBattle),
            offer: None,
        },
        Topic {
            title: say!("help-battle"),
            gist: say!("help-battle-gist"),
            text: say!("help-battle-text"),
            illustration: chart(BATTLE, say!("help-battle-caption")),
            offer: None,
        },
        Topic {
            title: say!("help-example"),
            gist: say!("help-line-gist"),
            text: say!("help-line-text"),
            illustration: chart(LINE, say!("help-line-caption")),
            offer: None,
        },
    ]
}

fn other_rules() -> Vec<Topic> {
    let chart = |set: RuleSet, rows, caption| Illustration::Chart {
        rules: set.rules(),
        rows,
        caption,
    };
    vec![
        Topic {
            title: say!("help-rule-sets"),
            gist: say!("help-rule-sets-gist"),
            text: say!("help-rule-sets-text"),
            illustration: Illustration::Fleet(RuleSet::Classic.rules()),
            offer: None,
        },
        Topic {
            title: say!("help-russian"),
            gist: say!("help-russian-gist"),
            text: say!("help-russian-text"),
            illustration: chart(RuleSet::Russian, APART, say!("help-russian-caption")),
            offer: None,
        },
        Topic {
            title: say!("help-salvo"),
            gist: say!("help-salvo-gist"),
            text: say!("help-salvo-text"),
            illustration: chart(RuleSet::Salvo, SALVO, say!("help-salvo-caption")),
            offer: None,
        },
        Topic {
            title: say!("help-two-people"),
            gist: say!("help-two-at-sea-gist"),
            text: say!("help-two-at-sea-text"),
            illustration: Illustration::Friends(Way::SeaBattle(SeaMode::Two)),
            offer: None,
        },
    ]
}

fn challenge() -> Topic {
    Topic {
        title: say!("help-challenge"),
        gist: say!("help-challenge-gist"),
        text: say!("help-challenge-text"),
        illustration: Illustration::Fleet(Rules::CHALLENGE),
        offer: None,
    }
}

pub fn battleboats_pages() -> Vec<Topic> {
    let chart = |rows, caption| Illustration::Chart {
        rules: Rules::boats(BoatsMode::Standard),
        rows,
        caption,
    };
    vec![
        Topic {
            title: say!("help-goal"),
            gist: say!("help-boats-goal"),
            text: say!("help-boats-goal-text"),
            illustration: Illustration::Cover(Title::Battleboats),
            offer: None,
        },
        Topic {
            title: say!("help-hunt"),
            gist: say!("help-hunt-gist"),
            text: say!("help-hunt-text"),
            illustration: chart(HUNT, say!("help-hunt-caption")),
            offer: None,
        },
        Topic {
            title: say!("help-missile"),
            gist: say!("help-missile-gist"),
            text: say!("help-missile-text"),
            illustration: chart(MISSILE, say!("help-missile-caption")),
            offer: None,
        },
        Topic {
            title: say!("help-drone"),
            gist: say!("help-drone-gist"),
            text: say!("help-drone-text"),
            illustration: chart(DRONE, say!("help-drone-caption")),
            offer: None,
        },
        medals(battleboats_lines),
        controls(Title::Battleboats),
    ]
}

fn challenge_lines(medal: Medal) -> Vec<String> {
    let line = |par: Par| say!("help-medal-shots", count = par.line(medal));
    Par::of(Rules::CHALLENGE).map(line).into_iter().collect()
}

fn battleboats_lines(medal: Medal) -> Vec<String> {
    let line = |mode: BoatsMode| {
        let count = Par::of(Rules::boats(mode))?.line(medal);
        Some(say!("help-medal-turns", mode = mode.to_string(), count))
    };
    let modes = [BoatsMode::Standard, BoatsMode::Expert];
    modes.into_iter().filter_map(line).collect()
}

fn medals(lines_of: fn(Medal) -> Vec<String>) -> Topic {
    let terms = |medal| MedalTerms {
        medal,
        name: match medal {
            Medal::Gold => say!("par-gold"),
            Medal::Silver => say!("par-silver"),
            Medal::Bronze => say!("par-bronze"),
        },
        lines: lines_of(medal),
    };
    Topic {
        title: say!("help-medals"),
        gist: say!("help-medals-gist"),
        text: say!("help-medals-text"),
        illustration: Illustration::Medals(Medal::ALL.map(terms)),
        offer: None,
    }
}

fn controls(title: Title) -> Topic {
    let powers = (title == Title::Battleboats).then(|| say!("help-at-chart-powers"));
    Topic {
        title: say!("help-at-chart"),
        gist: say!("help-at-chart-gist"),
        text: sentences(powers.into_iter().chain([say!("help-at-chart-text")])),
        illustration: Illustration::Controls(title),
        offer: None,
    }
}
