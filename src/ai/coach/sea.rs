//! Marks shots, salvos and powers against the chances that the player's view gave them.

use super::{Grade, Note, Pupils};
use crate::ai::sea::{Chances, Effort, Habits, Odds};
use crate::rules::sea::{
    Action, Line, Log, Notation, Outcome, Salvo, SeaGame, Square, Squares, View,
};
use crate::rules::{BySeat, Purpose, Seat, Seed};

/// The least share of the best move's worth that is still as good, and that is no mistake.
const BEST: f64 = 0.9;
const FINE: f64 = 0.5;

/// A hit is lucky below the first chance, and a miss is unlucky from the second.
const LONG_SHOT: f64 = 0.2;
const SAFE_SHOT: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct Facts {
    /// Before the move.
    pub chances: Chances,
    pub action: Action,
    pub outcome: Outcome,
    /// The best move of the same kind, which may be the move itself.
    pub rival: Action,
    /// The rival, if it is better by enough to matter.
    pub better: Option<Action>,
    /// The move's worth as a share of the rival's.
    pub share: f64,
    pub strike: Option<Strike>,
    /// Each seat's hits, up to and including this move and any reply to it that is not marked.
    pub hits: BySeat<usize>,
    pub notation: Notation,
}

impl Facts {
    /// The squares of `salvo` where a ship could be. The rest only fill it.
    pub fn useful(&self, salvo: &Salvo) -> impl Iterator<Item = Square> {
        let squares = salvo.iter().copied();
        squares.filter(|&square| self.chances.of(square) > 0.0)
    }
}

/// The new hits of a shot, a salvo or a missile: expected, expected of the best target, and scored.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub expected: f64,
    pub best: f64,
    pub hits: usize,
}

impl Strike {
    pub fn is_lucky(self) -> bool {
        self.hits > 0 && self.expected < LONG_SHOT
    }

    pub fn is_unlucky(self) -> bool {
        self.hits == 0 && self.expected >= SAFE_SHOT
    }
}

/// Walks through a game, one of the pupils' moves at a time.
pub struct Marker {
    pupils: Pupils,
    /// Every move of the game.
    moves: Vec<(Seat, Action, Outcome)>,
    /// The game as far as it has been marked.
    sea_game: SeaGame,
    odds: Option<Odds>,
}

impl Marker {
    pub fn new(log: &Log, pupils: Pupils) -> Self {
        Self {
            pupils,
            moves: SeaGame::after(log).moves,
            sea_game: SeaGame::new(log),
            odds: None,
        }
    }

    pub fn stops(&self) -> impl Iterator<Item = usize> {
        (1..)
            .zip(&self.moves)
            .filter(|(_, (mover, ..))| self.pupils.include(*mover))
            .map(|(count, _)| count)
    }

    /// Does about `work` more, and returns the next note if that finished it.
    pub fn advance(&mut self, work: usize) -> Option<Note> {
        self.play_opponent()?;
        let made = self.sea_game.moves.len();
        let &(seat, action, _) = self.moves.get(made)?;
        let view = self.sea_game.view(seat).clone();
        let odds = self.odds.get_or_insert_with(|| {
            // Not the game's seed, so that a game has one accuracy wherever it is opened.
            let rng = Seed::default().rng(Purpose::Review, 0, made);
            Odds::new(&view, &Habits::default(), Effort::REVIEW, rng)
        });
        if !odds.advance(work) {
            return None;
        }
        let odds = self.odds.take()?;
        let outcome = self.sea_game.play(seat, action).ok()?;
        self.play_opponent()?;
        Some(self.note(seat, &view, &odds, action, outcome))
    }

    /// Makes the other seat's moves, up to the next that is to be marked.
    fn play_opponent(&mut self) -> Option<()> {
        while let Some(&(mover, action, _)) = self.moves.get(self.sea_game.moves.len())
            && !self.pupils.include(mover)
        {
            self.sea_game.play(mover, action).ok()?;
        }
        Some(())
    }

    fn note(&self, seat: Seat, view: &View, odds: &Odds, action: Action, outcome: Outcome) -> Note {
        let chances = odds.chances();
        let (rival, share) = match action {
            Action::Salvo(salvo) => judge_salvo(view, odds, salvo),
            _ => {
                let rival = best_rival(view, &chances, action);
                (
                    rival,
                    share_of([action, rival].map(|it| worth(view, &chances, it))),
                )
            }
        };
        let expected = worth(view, &chances, action);
        let best = worth(view, &chances, rival).max(expected);
        let is_free = fires_on_marked_boat(view, action);
        let merit = (action != Action::Coordinates && !is_free).then_some(share);
        let grade = match merit {
            _ if is_free => Grade::Best,
            Some(BEST..) => Grade::Best,
            Some(FINE..) | None => Grade::Fine,
            Some(_) => Grade::Mistake,
        };
        let strike = match outcome {
            Outcome::Struck { .. } | Outcome::Salvo(_) => Some(Strike {
                expected,
                best,
                hits: outcome.hits(),
            }),
            Outcome::Counted(_) | Outcome::Revealed { .. } => None,
        };
        let facts = Facts {
            chances,
            action,
            outcome,
            rival,
            better: (grade != Grade::Best && rival != action).then_some(rival),
            share,
            strike,
            hits: BySeat::from_fn(|seat| self.sea_game.view(seat).hits.len()),
            notation: self.sea_game.rules.notation,
        };
        Note {
            seat,
            grade: Some(grade),
            merit,
            facts: super::Facts::Sea(facts),
        }
    }
}

/// The salvo that a hint would give, and the share of its worth that `salvo` has. Shots that look
/// for one ship in one place are worth less together than apart.
fn judge_salvo(view: &View, odds: &Odds, salvo: Salvo) -> (Action, f64) {
    let prospects = odds.prospects();
    let [own, rival] = [salvo, prospects.best(view, salvo.len())].map(Action::Salvo);
    let worths = [own, rival].map(|salvo| prospects.worth(salvo.covers(view.side)));
    (rival, share_of(worths))
}

fn share_of([own, best]: [f64; 2]) -> f64 {
    if best > 0.0 {
        (own / best).min(1.0)
    } else {
        1.0
    }
}

/// A marked boat costs the same whenever it is fired on, so it is neither a choice nor a rival.
fn fires_on_marked_boat(view: &View, action: Action) -> bool {
    let marked: Squares = view.revealed.iter().copied().collect();
    matches!(action, Action::Fire(square) if marked.contains(square))
}

/// The first of the moves like `action` that are worth the most.
fn best_rival(view: &View, chances: &Chances, action: Action) -> Action {
    let is_free = fires_on_marked_boat(view, action);
    let worth = |action| worth(view, chances, action);
    rivals(view, action)
        .into_iter()
        .filter(|&other| fires_on_marked_boat(view, other) == is_free)
        .rev()
        .max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
        .unwrap_or(action)
}

/// Every move of the same kind as `action`, unless there are too many to list.
fn rivals(view: &View, action: Action) -> Vec<Action> {
    match action {
        Action::Fire(_) => view.untried().iter().map(Action::Fire).collect(),
        Action::Missile(_) => Squares::board(view.side)
            .iter()
            .map(Action::Missile)
            .collect(),
        Action::Drone(_) => (0..view.side)
            .flat_map(|index| [Line::Row(index), Line::Column(index)])
            .map(Action::Drone)
            .collect(),
        Action::Salvo(_) | Action::Coordinates => vec![action],
    }
}

/// The new hits that a strike can expect, or the doubt about a line not yet scanned.
fn worth(view: &View, chances: &Chances, action: Action) -> f64 {
    let open = (action.covers(view.side) & view.untried())
        .iter()
        .map(|square| chances.of(square));
    match action {
        Action::Fire(_) | Action::Salvo(_) | Action::Missile(_) => open.sum(),
        Action::Drone(line) if view.scans.iter().all(|(scanned, _)| *scanned != line) => {
            open.map(|chance| chance * (1.0 - chance)).sum()
        }
        Action::Drone(_) | Action::Coordinates => 0.0,
    }
}
