//! The end of a campaign, won or lost.

use crate::play::{Match, Request};
use crate::present::Offer;
use crate::present::sequel::standing_of;
use crate::rules::Game;
use crate::rules::tiles::campaign::{Campaign, PLAYER};
use crate::rules::tiles::{Log, Rank, Round, Setup};
use crate::words::{self, say, sentences};

pub struct Ending {
    pub is_won: bool,
    pub headline: String,
    /// What became of the player, in a sentence or two.
    pub tale: String,
    pub figures: [Figure; 3],
    /// The rank that is now open, with its hardship; or why none is.
    pub standing: Option<String>,
    pub review: Offer,
    /// A new campaign at the same rank.
    pub again: Offer,
    /// A new campaign at the rank that this one has opened.
    pub next_rank: Option<Offer>,
}

/// "8", "officers beaten".
pub struct Figure {
    pub count: usize,
    pub caption: String,
}

impl Ending {
    pub fn of(game: &Match, campaign: &Campaign) -> Self {
        let is_won = campaign.winner() == Some(PLAYER);
        let name = &words::names(&game.record)[PLAYER];
        let opened = campaign.rank.next().filter(|_| is_won && game.counts());
        Self {
            is_won,
            headline: match is_won {
                true => say!("campaign-won", name),
                false => say!("campaign-lost"),
            },
            tale: tale(campaign),
            figures: figures(game, campaign),
            standing: opened.map(announce).or_else(|| standing_of(game)),
            review: Offer::new(say!("review"), Request::Review),
            again: Offer::new(say!("campaign-anew"), begin_at(campaign.rank, game)),
            next_rank: opened.map(|rank| {
                let label = say!("campaign-next-rank", rank = rank.get());
                Offer::new(label, begin_at(rank, game))
            }),
        }
    }

    /// All of it, in sentences.
    pub fn in_prose(&self) -> String {
        let headline = say!("campaign-headline", headline = self.headline.as_str());
        let figures = self.figures.iter().map(Figure::sentence);
        let parts = [headline, self.tale.clone()].into_iter().chain(figures);
        sentences(parts.chain(self.standing.clone()))
    }
}

impl Figure {
    pub fn sentence(&self) -> String {
        let (count, caption) = (self.count, self.caption.as_str());
        say!("campaign-figure", count, caption)
    }
}

fn begin_at(rank: Rank, game: &Match) -> Request {
    let log = Log::new(Setup::campaign(rank));
    Request::NewGame(Game::Primes(log), game.record.level)
}

fn tale(campaign: &Campaign) -> String {
    let (name, beaten) = (campaign.officer.to_string(), campaign.voyage().beaten);
    match campaign.winner() {
        Some(PLAYER) if campaign.rank.next().is_none() => say!("campaign-tale-highest"),
        Some(PLAYER) if campaign.lanterns == campaign.rank.lanterns() => {
            say!("campaign-tale-flawless")
        }
        Some(PLAYER) => say!("campaign-tale-won"),
        _ if beaten == 0 => say!("campaign-tale-first"),
        _ => say!("campaign-tale-lost", name),
    }
}

fn announce(rank: Rank) -> String {
    let hardship = match rank {
        _ if rank.has_perfect_officers() => say!("campaign-hardship-perfect"),
        _ if rank.lanterns() < Rank::FIRST.lanterns() => say!("campaign-hardship-lanterns"),
        _ if rank.has_steep_ladder() => say!("campaign-hardship-ladder"),
        _ => say!("campaign-hardship-replies"),
    };
    sentences([say!("campaign-rank-open", rank = rank.get()), hardship])
}

fn figures(game: &Match, campaign: &Campaign) -> [Figure; 3] {
    let rounds = game.record.tiles().map_or(&[][..], |log| &log.rounds);
    let score = |round: &Round| Some(round.end()?.scores_by_seat()[PLAYER]);
    let points: i32 = rounds.iter().filter_map(score).sum();
    let points = usize::try_from(points).unwrap_or_default();
    let fired: usize = rounds.iter().map(marks_fired).sum();
    let beaten = campaign.voyage().beaten;
    [
        (beaten, say!("campaign-figure-beaten", count = beaten)),
        (points, say!("campaign-figure-points", count = points)),
        (fired, say!("campaign-figure-marks", count = fired)),
    ]
    .map(|(count, caption)| Figure { count, caption })
}

/// The player's own.
fn marks_fired(round: &Round) -> usize {
    let positions = round.positions().unwrap_or_default();
    let turns = positions.into_iter().zip(&round.tiles);
    turns
        .filter(|(position, _)| position.mover == PLAYER)
        .filter_map(|(position, &value)| position.worth(position.check(value).ok()?).fired)
        .count()
}
