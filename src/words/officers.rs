//! What the officers say, each in a voice of their own.

use super::say;
use crate::rules::tiles::campaign::Officer;

/// How many lines an officer has for each occasion.
const TAKES: usize = 3;

/// What an officer speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    /// A mark of the officer's has fired.
    OwnMark,
    /// A mark of the player's has fired.
    YourMark,
    OwnBust,
    YourBust,
    /// The officer's habit has been turned against them.
    Outwitted,
    /// The officer has taken the table.
    Won,
    Lost,
    Tied,
}

impl Occasion {
    /// The variants that it selects in a message begin with this.
    fn key(self) -> &'static str {
        match self {
            Self::Greeting => "greeting",
            Self::OwnMark => "own-mark",
            Self::YourMark => "your-mark",
            Self::OwnBust => "own-bust",
            Self::YourBust => "your-bust",
            Self::Outwitted => "outwitted",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Tied => "tied",
        }
    }
}

/// A line to the player called `name`. Any `take` will do, and the next gives another line.
pub fn line(officer: Officer, occasion: Occasion, take: usize, name: &str) -> String {
    let line = format!("{}-{}", occasion.key(), take % TAKES + 1);
    match officer {
        Officer::Cook => say!("voice-cook", line, name),
        Officer::Bosun => say!("voice-bosun", line, name),
        Officer::Purser => say!("voice-purser", line, name),
        Officer::Gunner => say!("voice-gunner", line, name),
        Officer::Surgeon => say!("voice-surgeon", line, name),
        Officer::Navigator => say!("voice-navigator", line, name),
        Officer::Captain => say!("voice-captain", line, name),
        Officer::Admiral => say!("voice-admiral", line, name),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Occasion::*;
    use super::*;

    #[test]
    fn every_line_is_its_own_and_fits_its_bubble() {
        let alone = [Greeting, Won, Lost, Tied].map(|occasion| (occasion, 62));
        let with_reason = [OwnMark, YourMark, OwnBust, YourBust, Outwitted].map(|it| (it, 40));
        let mut heard = BTreeSet::new();
        for officer in Officer::ALL {
            for (occasion, room) in alone.into_iter().chain(with_reason) {
                for take in 0..TAKES {
                    let line = line(officer, occasion, take, "Wilhelmina");
                    assert!(line.chars().count() <= room, "{line}");
                    assert!(heard.insert(line), "{officer} {occasion:?} {take}");
                }
            }
        }
    }
}
