//! Why a square is fired at, or should be.

use crate::ai::sea::{Hint, Merit, Reason, Shot};
use crate::words::{percent, say, worded};

// One sentence in the computer's voice: "I fired at E5: …".
worded!(Shot, |shot| {
    let square = shot.square.to_string();
    match shot.reason {
        Reason::Untried => say!("aim-untried", square),
        Reason::NearHit => say!("aim-near-hit", square),
        Reason::NextToHit => say!("aim-next-to-hit", square),
        Reason::InLine => say!("aim-in-line", square),
        Reason::Chequerboard => say!("aim-chequerboard", square),
        Reason::FillsGaps => say!("aim-fills-gaps", square),
        Reason::CouldLie { ways } => say!("aim-could-lie", square, ways),
        Reason::CouldRunOn { ways } => say!("aim-could-run-on", square, ways),
        Reason::Weighed {
            chance,
            merit,
            by_habits,
        } => {
            let chance = percent(chance);
            let basis = if by_habits { "habits" } else { "chance" };
            match merit {
                Merit::Likeliest => say!("aim-likeliest", basis, square, chance),
                Merit::WastesFewest => say!("aim-wastes-fewest", basis, square, chance),
                Merit::CrowdsSmallShips => {
                    say!("aim-crowds-small-ships", basis, square, chance)
                }
            }
        }
    }
});

// The advice: "Try E5: …".
worded!(Hint, |hint| {
    let square = hint.notation.name(hint.best);
    let chance = percent(hint.chances.of(hint.best));
    if hint.is_rough {
        say!("aim-hint-rough", square)
    } else {
        say!("aim-hint", square, chance)
    }
});
