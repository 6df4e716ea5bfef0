//! Marks shots and powers against the chances that the player's view gave them.

use super::{Grade, Note};
use crate::ai::sea::{Chances, Effort, Habits, Odds};
use crate::rules::sea::{Action, Line, Log, Outcome, SeaGame, Squares, View};
use crate::rules::{BySide, Purpose, Seed, Side};

/// The least share of the best move's worth that is still as good, and that is no mistake.
const BEST: f64 = 0.9;
const FINE: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Facts {
    /// Before the move.
    pub chances: Chances,
    pub action: Action,
    pub better: Option<Action>,
    pub strike: Option<Strike>,
    /// Each side's hits, up to and including this move and the reply to it.
    pub hits: BySide<usize>,
}

/// The new hits of a shot or a missile: expected, expected of the best target, and scored.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub expected: f64,
    pub best: f64,
    pub hits: usize,
}

/// Walks through a game, a move of the player's at a time.
pub struct Marker {
    player: String,
    moves: Vec<Action>,
    sea_game: SeaGame,
    odds: Option<Odds>,
}

impl Marker {
    pub fn new(log: &Log, player: &str) -> Self {
        Self {
            player: player.into(),
            moves: log.moves.clone(),
            sea_game: SeaGame::new(log),
            odds: None,
        }
    }

    pub fn stops(&self) -> impl Iterator<Item = usize> {
        (1..=self.moves.len())
            .filter(|count| Log::mover(self.sea_game.variant, count - 1) == Side::Player)
    }

    /// Does about `work` more, and returns the next note if that finished it.
    pub fn advance(&mut self, work: usize) -> Option<Note> {
        let made = self.sea_game.moves.len();
        let (&action, view) = (
            self.moves.get(made)?,
            self.sea_game.view(Side::Player).clone(),
        );
        // Not the game's seed, so that a game has one accuracy wherever it is opened.
        let odds = self.odds.get_or_insert_with(|| {
            Odds::new(
                &view,
                &Habits::default(),
                Effort::REVIEW,
                Seed::default().rng(Purpose::Review, 0, made),
            )
        });
        odds.advance(work).then_some(())?;
        let chances = self.odds.take()?.chances();
        let outcome = self.sea_game.play(Side::Player, action).ok()?;
        if let (Some(Side::Computer), Some(&reply)) =
            (self.sea_game.turn(), self.moves.get(made + 1))
        {
            self.sea_game.play(Side::Computer, reply).ok()?;
        }
        Some(self.note(&view, chances, action, &outcome))
    }

    fn note(&self, view: &View, chances: Chances, action: Action, outcome: &Outcome) -> Note {
        // A marked boat costs the same whenever it is fired on, so it is neither a choice nor a rival.
        let marked: Squares = view.revealed.iter().copied().collect();
        let is_marked = |action| matches!(action, Action::Fire(square) if marked.contains(square));
        let worth = |action| worth(view, &chances, action);
        let rival = rivals(view, action)
            .into_iter()
            .filter(|&other| is_marked(other) == is_marked(action))
            .rev()
            .max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
            .unwrap_or(action);
        let (got, most) = (worth(action), worth(rival));
        let merit = (action != Action::Coordinates).then(|| {
            if most > 0.0 {
                (got / most).min(1.0)
            } else {
                1.0
            }
        });
        let merit = merit.filter(|_| !is_marked(action));
        let grade = match merit {
            _ if is_marked(action) => Grade::Best,
            Some(BEST..) => Grade::Best,
            Some(FINE..) | None => Grade::Fine,
            Some(_) => Grade::Mistake,
        };
        let better = (grade != Grade::Best && rival != action).then_some(rival);
        let strike = match *outcome {
            Outcome::Struck { hits, .. } => Some(Strike {
                expected: got,
                best: most,
                hits,
            }),
            Outcome::Counted(_) | Outcome::Revealed { .. } => None,
        };
        let (title, words) = self.describe(
            &chances,
            [action, rival],
            [got, most],
            outcome,
            better.is_some(),
        );
        let hits = BySide::from_fn(|side| self.sea_game.view(side).hits.len());
        let facts = Facts {
            chances,
            action,
            better,
            strike,
            hits,
        };
        Note {
            side: Side::Player,
            title,
            words,
            grade: Some(grade),
            merit,
            facts: super::Facts::Sea(facts),
        }
    }

    fn describe(
        &self,
        chances: &Chances,
        actions: [Action; 2],
        [got, most]: [f64; 2],
        outcome: &Outcome,
        improvable: bool,
    ) -> (String, String) {
        let name = |square| self.sea_game.variant.name(square);
        let hits = if let Outcome::Struck { hits, .. } = outcome {
            *hits
        } else {
            0
        };
        match actions {
            [Action::Fire(square), Action::Fire(best)] => {
                let (chance, top) = (chances.percent(square), chances.percent(best));
                let comparison = match improvable {
                    true if chance == top => format!("{} was a shade likelier.", name(best)),
                    true => format!("Better was {}, at {top}.", name(best)),
                    false if chance == top => "No square was likelier.".into(),
                    false => format!("That is as good as the likeliest, {} at {top}.", name(best)),
                };
                let luck = match (hits, got) {
                    (1, ..0.2) => " The hit was lucky.",
                    (0, 0.6..) => " The miss was unlucky.",
                    _ => "",
                };
                let title = format!(
                    "{} {} at {}",
                    self.player,
                    if hits > 0 { "hit" } else { "missed" },
                    name(square)
                );
                (
                    title,
                    format!("It had a chance of {chance}. {comparison}{luck}"),
                )
            }
            [Action::Missile(square), Action::Missile(best)] => {
                let comparison = match improvable {
                    true if format!("{got:.1}") == format!("{most:.1}") => {
                        format!("{} promised a shade more.", name(best))
                    }
                    true => format!("Better was {}, with {most:.1}.", name(best)),
                    false => "No target promised much more.".into(),
                };
                let words =
                    format!("It could expect {got:.1} new hits, and scored {hits}. {comparison}");
                (format!("Missile at {}", name(square)), words)
            }
            [Action::Drone(line), Action::Drone(best)] => {
                let words = match improvable {
                    true => format!(
                        "A scan is worth most where there is most doubt. Better was {best}: this line had only {:.0}% as much.",
                        100.0 * got / most
                    ),
                    false => {
                        "A scan is worth most where there is most doubt, and no line had much more."
                            .into()
                    }
                };
                let count = if let Outcome::Counted(count) = outcome {
                    *count
                } else {
                    0
                };
                (
                    format!("Drone on {line}"),
                    format!("It counted {count}. {words}"),
                )
            }
            _ => (
                "Coordinates".into(),
                "It finds the shortest boat, which is the hardest to find by firing.".into(),
            ),
        }
    }
}

/// Every move of the same kind as `action`.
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
        Action::Coordinates => vec![action],
    }
}

/// The new hits that a strike can expect, or the doubt about the squares of a line not yet scanned.
fn worth(view: &View, chances: &Chances, action: Action) -> f64 {
    let open = (action.covers(view.side) & view.untried())
        .iter()
        .map(|square| chances.of(square));
    match action {
        Action::Fire(_) | Action::Missile(_) => open.sum(),
        Action::Drone(line) if view.scans.iter().all(|(scanned, _)| *scanned != line) => {
            open.map(|chance| chance * (1.0 - chance)).sum()
        }
        Action::Drone(_) | Action::Coordinates => 0.0,
    }
}
