//! Why a square is fired at, or should be.

use crate::ai::sea::{Hint, Merit, Reason, Shot};
use crate::words::{decimal, percent, say, worded};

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
            let basis = basis(by_habits);
            match merit {
                Merit::Likeliest => say!("aim-likeliest", basis, square, chance),
                Merit::WastesFewest => say!("aim-wastes-fewest", basis, square, chance),
                Merit::CrowdsSmallShips => {
                    say!("aim-crowds-small-ships", basis, square, chance)
                }
            }
        }
        Reason::SalvoSearches => say!("aim-salvo-searches"),
        Reason::SalvoFollowsUp { shots } => say!("aim-salvo-follows-up", shots),
        Reason::SalvoWeighed { hits, by_habits } => {
            let hits = decimal(hits, 1);
            say!("aim-salvo-weighed", basis = basis(by_habits), hits)
        }
    }
});

fn basis(by_habits: bool) -> &'static str {
    if by_habits { "habits" } else { "chance" }
}

// The advice: "Try E5: …".
worded!(Hint, |hint| {
    let aimed = hint.squares().iter();
    let names: Vec<String> = aimed.clone().map(|&at| hint.notation.name(at)).collect();
    let square = names.join(" ");
    let hits: f64 = aimed.map(|&at| hint.chances.of(at)).sum();
    if hint.is_rough {
        say!("aim-hint-rough", square)
    } else if names.len() > 1 {
        say!("aim-hint-salvo", squares = square, hits = decimal(hits, 1))
    } else {
        say!("aim-hint", square, chance = percent(hits))
    }
});
