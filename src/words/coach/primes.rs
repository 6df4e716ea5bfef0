//! What the coach says of a tile.

use crate::ai::coach::primes::{Facts, Rated, Refutation, Verdict};
use crate::ai::tiles::puzzles::Idea;
use crate::words::{say, sentences, worded};

/// A rated tile, as the arguments of a message.
struct Upshot {
    tile: i32,
    /// The variant that it selects.
    result: &'static str,
    by: i32,
}

impl From<Rated> for Upshot {
    fn from(Rated { tile, margin }: Rated) -> Self {
        Self {
            tile: tile.value(),
            result: match margin {
                1.. => "win",
                0 => "tie",
                ..0 => "loss",
            },
            by: margin.abs(),
        }
    }
}

pub fn title(facts: &Facts, player: Option<&str>) -> String {
    let tile = facts.played.tile.value();
    match player {
        Some(name) => say!("coach-player-played", name, tile),
        None => say!("coach-you-played", tile),
    }
}

pub fn opponents_title(facts: &Facts) -> String {
    say!("coach-computer-played", tile = facts.played.tile.value())
}

/// "Wins by 2".
pub fn upshot(rated: Rated) -> String {
    let Upshot { result, by, .. } = rated.into();
    say!("coach-upshot", result, by)
}

pub fn remark(facts: &Facts) -> String {
    let Upshot { tile, result, by } = facts.played.into();
    match facts.verdict {
        Verdict::Forced => say!("coach-forced"),
        Verdict::Best => say!("coach-best", result, by),
        Verdict::Trap => say!("coach-trap", result, by),
        Verdict::Fine { better } => {
            let played = say!("coach-fine", result, by);
            let Upshot { tile, result, by } = better.into();
            sentences([played, say!("coach-a-little-better", tile, result, by)])
        }
        Verdict::Mistake { better, refutation } => {
            let Upshot { tile, result, by } = better.into();
            let advice = say!("coach-better-tile", tile, result, by);
            sentences([refuted(refutation), advice])
        }
        Verdict::Reply => say!("coach-reply", result, by),
        Verdict::Slip { better } => {
            let Upshot {
                tile: better,
                result: best,
                by: best_by,
            } = better.into();
            say!("coach-slip", better, best, best_by, tile, result, by)
        }
    }
}

/// "The 1 loses by 1 if I answer with my 2."
fn refuted(refutation: Refutation) -> String {
    let Upshot { tile, result, by } = refutation.played.into();
    match refutation.reply {
        Some(reply) => say!("coach-refuted", tile, result, by, reply = reply.value()),
        None => say!("coach-ends-round", tile, result, by),
    }
}

// As a lesson hands a wrong tile back.
worded!(Refutation, |refutation| {
    let Upshot { tile, result, by } = refutation.played.into();
    match refutation.reply {
        Some(reply) => say!("lesson-slip", tile, result, by, reply = reply.value()),
        None => say!("lesson-slip-ends-round", tile, result, by),
    }
});

worded!(Idea, |idea| match idea {
    Idea::Land => say!("idea-land"),
    Idea::Pay => say!("idea-pay"),
    Idea::Bust => say!("idea-bust"),
    Idea::ShutOut => say!("idea-shut-out"),
    Idea::Squeeze => say!("idea-squeeze"),
    Idea::LongWin => say!("idea-long-win"),
});
