//! What the running game refuses, and what it gives notice of.

use super::{say, worded};
use crate::play::{NoReview, Notice, Refusal};

worded!(Refusal, |refusal| refused(refusal));

worded!(NoReview, |cause| match cause {
    NoReview::Illegal(cause) => say!("no-review-illegal", cause = cause.to_string()),
    NoReview::Unfinished => say!("no-review-unfinished"),
    NoReview::NoFinishedRound => say!("no-review-no-round"),
    NoReview::NoShot => say!("no-review-no-shot"),
    NoReview::MovesDropped => say!("no-review-moves-dropped"),
});

worded!(Notice, |notice| match notice {
    Notice::Store(problem) => problem.to_string(),
    Notice::NoReview(cause) => cause.to_string(),
    Notice::ResumesEarly(cause) => say!("notice-resumes-early", cause = cause.to_string()),
    Notice::ReviewStopsEarly(cause) => say!("notice-review-stops-early", cause = cause.to_string()),
    Notice::ShowsDailyFleet => say!("notice-shows-daily-fleet"),
    Notice::ShowsDailyDeal => say!("notice-shows-daily-deal"),
    Notice::SaveSpoiled => say!("notice-save-spoiled"),
    Notice::WaitingGameOpens => say!("notice-waiting-game-opens"),
});

fn refused(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Illegal(rule) => rule.to_string(),
        IllegalRecord(cause) => cause.to_string(),
        BadSetup(rule) => rule.to_string(),
        BadName(rule) => rule.to_string(),
        NoUndo(cause) => cause.to_string(),
        NoReview(cause) => cause.to_string(),
        BadAddress(cause) => cause.to_string(),
        Server(error) => error.to_string(),
        NotConnected => say!("refusal-not-connected"),
        MoveOnItsWay => say!("refusal-move-on-its-way"),
        NoUndoOnline => say!("refusal-no-undo-online"),
        NoRandomness => say!("refusal-no-randomness"),
        NoSuchEntry => say!("refusal-no-such-entry"),
        NoLayout => say!("refusal-no-layout"),
        ShipsOverlap => say!("refusal-ships-overlap"),
        ShipsTouch => say!("refusal-ships-touch"),
        SameName => say!("refusal-same-name"),
        NotForTwo => say!("refusal-not-for-two"),
        NoHintsForTwo => say!("refusal-no-hints-for-two"),
        &ShipsUnplaced(count) => say!("refusal-ships-unplaced", count),
        MovedOn => say!("refusal-moved-on"),
        TryTaken => say!("refusal-try-taken"),
        TryUnderWay(name) => {
            let name = name.as_ref().map(ToString::to_string);
            say!(
                "refusal-try-under-way",
                name = name.unwrap_or_else(|| say!("name-player"))
            )
        }
        &NoSuchPuzzle { count } => say!("refusal-no-such-puzzle", count),
        NoRetryInCampaign => say!("refusal-no-retry-in-campaign"),
        NoRetryForTwo => say!("refusal-no-retry-for-two"),
        PuzzleSolved => say!("refusal-puzzle-solved"),
        WrongAnswer(refutation) => {
            say!("refusal-wrong-answer", refutation = refutation.to_string())
        }
        OffScript(tile) => say!("refusal-off-script", tile = tile.value()),
        NoHelpInLesson => say!("refusal-no-help-in-lesson"),
        NoHintsLeft => say!("refusal-no-hints-left"),
        RankClosed(rank) => say!(
            "refusal-rank-closed",
            rank = rank.get(),
            below = rank.get() - 1
        ),
        NotOwnMove => say!("refusal-not-own-move"),
        NoReviewOpen => say!("refusal-no-review-open"),
    }
}
