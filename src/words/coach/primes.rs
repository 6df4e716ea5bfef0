//! What the coach says of a tile.

use crate::ai::coach::primes::{Facts, Rated, Refutation, Verdict};
use crate::ai::tiles::puzzles::{Idea, Topic};
use crate::rules::tiles::{Mark, Tile, Worth};
use crate::words::{say, sentences, worded};

/// A rated tile, as the arguments of a message.
pub(super) struct Upshot {
    pub tile: i32,
    /// The variant that it selects.
    pub result: &'static str,
    pub by: i32,
}

impl From<Rated> for Upshot {
    fn from(Rated { tile, margin, .. }: Rated) -> Self {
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
    match facts.officer {
        Some((officer, _)) => title(facts, Some(&officer.to_string())),
        None => say!("coach-computer-played", tile = facts.played.tile.value()),
    }
}

/// "Wins by 2".
pub fn upshot(rated: Rated) -> String {
    let Upshot { result, by, .. } = rated.into();
    say!("coach-upshot", result, by)
}

/// "The 7's Rising adds 3." It is empty unless the tile's mark fires.
pub fn mark_at_work(tile: Tile, worth: Worth) -> String {
    let (tile, Worth { points, bonus, .. }) = (tile.value(), worth);
    match worth.fired {
        Some(Mark::Lifebuoy) => say!("coach-lifebuoy-saves", tile, points),
        Some(mark) => say!("coach-mark-adds", tile, mark = mark.to_string(), bonus),
        None => String::new(),
    }
}

pub(super) fn mark_of(rated: Rated) -> String {
    mark_at_work(rated.tile, rated.worth)
}

/// As [`mark_at_work`], for a tile that was not played.
pub(super) fn missed_mark(better: Rated) -> String {
    let (tile, Worth { points, bonus, .. }) = (better.tile.value(), better.worth);
    match better.worth.fired {
        Some(Mark::Lifebuoy) => say!("coach-lifebuoy-missed", tile, points),
        Some(mark) => say!("coach-mark-missed", tile, mark = mark.to_string(), bonus),
        None => String::new(),
    }
}

/// As [`mark_at_work`], for the reply to a tile.
pub(super) fn answers_mark(reply: Rated) -> String {
    let Worth { points, bonus, .. } = reply.worth;
    match reply.worth.fired {
        Some(Mark::Lifebuoy) => say!("coach-answer-lifebuoy-saves", points),
        Some(mark) => say!("coach-answer-mark-adds", mark = mark.to_string(), bonus),
        None => String::new(),
    }
}

pub fn remark(facts: &Facts, opponent: Option<&str>) -> String {
    let Upshot { tile, result, by } = facts.played.into();
    let own_mark = mark_of(facts.played);
    match facts.verdict {
        Verdict::Forced => sentences([say!("coach-forced"), own_mark]),
        Verdict::Best => sentences([own_mark, say!("coach-best", result, by)]),
        Verdict::Trap => {
            let trap = match opponent {
                Some(name) => say!("coach-trap-for", name, result, by),
                None => say!("coach-trap", result, by),
            };
            sentences([own_mark, trap])
        }
        Verdict::Fine { better } => {
            let played = say!("coach-fine", result, by);
            let Upshot { tile, result, by } = better.into();
            let advice = say!("coach-a-little-better", tile, result, by);
            sentences([own_mark, played, advice, missed_mark(better)])
        }
        Verdict::Mistake { better, refutation } => {
            let Upshot { tile, result, by } = better.into();
            let advice = say!("coach-better-tile", tile, result, by);
            sentences([refuted(refutation, opponent), advice, missed_mark(better)])
        }
        Verdict::Reply => sentences([own_mark, say!("coach-reply", result, by)]),
        Verdict::Slip { better } => {
            let missed = missed_mark(better);
            let Upshot {
                tile: better,
                result: best,
                by: best_by,
            } = better.into();
            let slip = say!("coach-slip", better, best, best_by, tile, result, by);
            sentences([slip, missed])
        }
    }
}

/// "The 1 loses by 1 if I answer with my 2."
fn refuted(refutation: Refutation, opponent: Option<&str>) -> String {
    let Upshot { tile, result, by } = refutation.played.into();
    let Some(answer) = refutation.reply else {
        return say!("coach-ends-round", tile, result, by);
    };
    let reply = answer.tile.value();
    let beaten = match opponent {
        Some(name) => say!("coach-refuted-by", name, tile, result, by, reply),
        None => say!("coach-refuted", tile, result, by, reply),
    };
    sentences([beaten, answers_mark(answer)])
}

// As a lesson hands a wrong tile back.
worded!(Refutation, |refutation| {
    let Upshot { tile, result, by } = refutation.played.into();
    let slip = match refutation.reply.map(|reply| reply.tile.value()) {
        Some(reply) => say!("lesson-slip", tile, result, by, reply),
        None => say!("lesson-slip-ends-round", tile, result, by),
    };
    let mark = refutation.reply.map(answers_mark).unwrap_or_default();
    sentences([slip, mark, say!("lesson-tile-back")])
});

worded!(Topic, |topic| match *topic {
    Topic::Idea(idea) => idea.to_string(),
    Topic::Depth(depth) => say!("depth", depth),
});

worded!(Idea, |idea| match idea {
    Idea::Land => say!("idea-land"),
    Idea::Pay => say!("idea-pay"),
    Idea::Bust => say!("idea-bust"),
    Idea::ShutOut => say!("idea-shut-out"),
    Idea::Squeeze => say!("idea-squeeze"),
    Idea::LongWin => say!("idea-long-win"),
});
