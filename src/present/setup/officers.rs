//! The set-up of The Officers.

use super::field::Alternative;
use super::{Choice, Circumstances, Draft, Field, Form, Section};
use crate::play::{Bookmark, Request};
use crate::present::Offer;
use crate::rules::Kind;
use crate::rules::tiles::Rank;
use crate::words::{self, say};

/// The rank is asked for only once there are two to choose from.
pub fn form(modes: Choice, draft: &Draft, circumstances: &Circumstances) -> Form {
    let open = circumstances.open_rank.0;
    let rank = draft.rank.map_or(open, |chosen| chosen.min(open));
    let draft = &draft.changed(|draft| draft.rank = Some(rank));
    let mut sections = vec![Section::mode(modes, Vec::new())];
    if open > Rank::FIRST {
        sections.push(ranks(draft, open));
    }
    Form {
        terms: Some(terms(rank, open)),
        summary: vec![draft.way().to_string(), name(rank)],
        shortcut: way_back(circumstances),
        ..Form::new(sections, say!("setup-start"), draft, circumstances)
    }
}

/// Beside the choice of a rank there is room for only one sentence.
fn terms(rank: Rank, open: Rank) -> String {
    let stakes = say!("setup-officers-terms", lanterns = rank.lanterns());
    let Some(next) = rank.next().filter(|_| rank == open) else {
        return stakes;
    };
    let prize = say!("setup-officers-opens", rank = next.get());
    if open == Rank::FIRST {
        words::sentences([stakes, prize])
    } else {
        prize
    }
}

fn way_back(circumstances: &Circumstances) -> Option<Offer> {
    let save = circumstances.saves.replaced_by(Kind::Officers)?;
    let resume = Request::Resume(Bookmark::saved(save.clone()));
    Some(Offer::new(say!("setup-officers-continue"), resume))
}

fn ranks(draft: &Draft, highest: Rank) -> Section {
    let open: Vec<_> = Rank::all().filter(|&rank| rank <= highest).collect();
    let ranks = Choice::among(&open, draft, chosen_rank, alternative);
    Section {
        fields: vec![Field::choice(say!("setup-rank-prompt"), ranks)],
        ..Section::default()
    }
}

fn chosen_rank(draft: &mut Draft) -> &mut Rank {
    draft.rank.get_or_insert(Rank::FIRST)
}

fn alternative(rank: Rank) -> Alternative {
    let (keyword, description) = match rank.get() {
        1 => ("1", say!("setup-rank-first")),
        2 => ("2", say!("setup-rank-no-replies")),
        3 => ("3", say!("setup-rank-steep")),
        4 => ("4", say!("setup-rank-two-lanterns")),
        _ => ("5", say!("setup-rank-perfect")),
    };
    Alternative {
        label: name(rank),
        keyword,
        description,
    }
}

fn name(rank: Rank) -> String {
    say!("setup-rank", rank = rank.get())
}
