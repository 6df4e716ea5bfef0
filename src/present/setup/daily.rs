//! The set-up of the daily challenge and of the daily deal, which have nothing to choose.

use super::{Choice, Circumstances, Form, Section};
use crate::play::{Refusal, Request};
use crate::present::{Offer, records};
use crate::rules::Kind;
use crate::words::{self, say};

pub fn challenge(modes: Choice, circumstances: &Circumstances) -> Form {
    Form {
        terms: Some(say!("setup-daily-terms")),
        ..form(Kind::Daily, Request::Daily, modes, circumstances)
    }
}

pub fn deal(modes: Choice, circumstances: &Circumstances) -> Form {
    Form {
        terms: Some(say!("setup-daily-deal-terms")),
        ..form(Kind::DailyDeal, Request::DailyDeal, modes, circumstances)
    }
}

fn form(kind: Kind, request: Request, modes: Choice, circumstances: &Circumstances) -> Form {
    let start = match circumstances.saves.todays(kind) {
        Some(_) => say!("setup-continue"),
        None => say!("setup-start"),
    };
    Form {
        sections: vec![Section::mode(modes, Vec::new())],
        terms: None,
        rules: None,
        ranking: Some(kind),
        replacement: circumstances.replacement(kind),
        practice: warning(kind, circumstances),
        start: Offer::new(start, request),
        summary: vec![kind.to_string(), words::day(circumstances.saves.today)],
        aside: None,
        shortcut: None,
    }
}

/// What to say beforehand, unless this starts a fresh try.
fn warning(kind: Kind, circumstances: &Circumstances) -> Option<String> {
    let saves = circumstances.saves;
    let taken = circumstances.standings.try_on(kind, saves.today)?;
    Some(match saves.todays(kind) {
        Some(save) if save.id.as_ref() == Some(&taken.id) => say!("setup-daily-under-way"),
        _ if taken.result.is_none() => {
            let name = records::player_name(&taken.name);
            say!("setup-daily-begun", name)
        }
        Some(_) => say!("setup-daily-practice-under-way"),
        None => Refusal::TryTaken.to_string(),
    })
}
