//! Looking ahead, once the layouts that fit are few enough to list.
//!
//! Each promising shot is followed to the end of the game in every layout, firing at the likeliest
//! square from then on, and the one with the fewest misses to expect wins. Hits cost the same
//! either way.

use std::hint::select_unpredictable;

use super::Chances;
use super::aim::NET_BONUS_AFTER_HIT;
use super::census::{Census, Layout};
use crate::rules::sea::{Square, Squares, View};

/// The most layouts that are listed.
pub const MOST_LAYOUTS: usize = 8000;
/// The shots followed, times the layouts. At least two are followed.
const BREADTH: usize = 16_000;
/// A shot is not followed if it has less than this share of the likeliest's chance.
const PROMISING: f64 = 0.5;
/// In the play that follows, a square of the chosen colour wins over one up to this much likelier.
const COLOUR_BONUS: f32 = 1.2;

/// The weight of the layouts that have a ship on each square.
type Tally = [f32; Square::COUNT];

pub struct Lookahead {
    census: Census,
    pub chances: Chances,
    /// The shots still to be followed, the likeliest last: once for each colour of the
    /// chequerboard.
    waiting: Vec<(Square, Squares)>,
    /// The best so far, and the misses that it expects.
    pub best: Option<(Square, f32)>,
    untried: Squares,
    work: usize,
}

impl Lookahead {
    pub fn new(view: &View, census: Census, net: Squares) -> Self {
        let untried = view.untried();
        let tally = tally(&census.layouts, untried);
        let chances = Chances::from_fn(view.side, |square| tally[square.index()].into());
        let certain = census
            .layouts
            .iter()
            .fold(untried, |certain, layout| certain & layout.targets);
        let top = chances.highest(view);
        // A certain hit has to be fired sooner or later, and may teach something now.
        let mut shots: Vec<Square> = match certain.iter().next() {
            Some(square) => vec![square],
            None => untried
                .iter()
                .filter(|&square| chances.of(square) >= top * PROMISING)
                .collect(),
        };
        let merits = chances.favouring(net, NET_BONUS_AFTER_HIT);
        shots.sort_by(|&a, &b| merits.of(a).total_cmp(&merits.of(b)));
        let best = shots.last().map(|&square| (square, f32::INFINITY));
        let followed = if shots.len() == 1 {
            0
        } else {
            (BREADTH / census.layouts.len()).max(2)
        };
        shots.drain(..shots.len().saturating_sub(followed));
        let dark: Squares = untried.iter().filter(|square| square.is_dark()).collect();
        let waiting = shots
            .into_iter()
            .flat_map(|square| [(square, dark), (square, untried - dark)])
            .collect();
        Self {
            census,
            chances,
            waiting,
            best,
            untried,
            work: 0,
        }
    }

    /// Does about `work` more, and says whether that finished it.
    pub fn advance(&mut self, work: usize) -> bool {
        let pause = self.work.saturating_add(work);
        while self.work < pause
            && let Some((square, colour)) = self.waiting.pop()
        {
            let mut layouts = std::mem::take(&mut self.census.layouts);
            let misses = self.play_out(&mut layouts, self.untried, Some(square), colour);
            self.census.layouts = layouts;
            if self.best.is_none_or(|(_, least)| misses < least - 1e-5) {
                self.best = Some((square, misses));
            }
        }
        self.waiting.is_empty()
    }

    /// The misses that these layouts add to what is expected. It reorders them.
    fn play_out(
        &mut self,
        mut layouts: &mut [Layout],
        untried: Squares,
        mut first: Option<Square>,
        colour: Squares,
    ) -> f32 {
        let mut possible = Squares::default();
        let mut certain = untried;
        let mut weight = 0.0;
        for layout in &*layouts {
            possible = possible | layout.targets;
            certain = certain & layout.targets;
            weight += layout.weight;
        }
        let mut open = possible & untried;
        if open == certain {
            return 0.0;
        }
        let mut tally = tally(layouts, open);
        let mut misses = 0.0;
        self.work += layouts.len() * 8;
        // Each miss leaves a smaller list, and each kind of hit is followed on its own.
        while layouts.len() > 1 {
            let Some(square) = first.take().or_else(|| likeliest(&tally, open, colour)) else {
                break;
            };
            self.work += layouts.len() + open.len();
            let count = gather(layouts, |layout| layout.targets.contains(square));
            let (mut hit, missed) = layouts.split_at_mut(count);
            if !missed.is_empty() {
                for layout in &*hit {
                    weight -= layout.weight;
                    (layout.targets & open)
                        .iter()
                        .for_each(|square| tally[square.index()] -= layout.weight);
                }
                misses += if count > 0 { weight } else { 0.0 };
            }
            open = open - square.into();
            while let [leader, _, ..] = hit {
                let news = self.sinks(leader, square, open);
                let count = gather(hit, |layout| self.sinks(layout, square, open) == news);
                let (alike, rest) = hit.split_at_mut(count);
                misses += self.play_out(alike, open, None, colour);
                hit = rest;
            }
            layouts = missed;
        }
        misses
    }

    /// The length of the ship that a hit on `square` sinks, with `open` still untried.
    fn sinks(&self, layout: &Layout, square: Square, open: Squares) -> Option<u8> {
        let berths = &self.census.berths[layout.start as usize..][..self.census.ships];
        let struck = berths.iter().find(|berth| berth.squares.contains(square))?;
        (!struck.squares.meets(open)).then(|| struck.ship.length())
    }
}

fn tally(layouts: &[Layout], open: Squares) -> Tally {
    let mut tally = [0.0; Square::COUNT];
    for layout in layouts {
        (layout.targets & open)
            .iter()
            .for_each(|square| tally[square.index()] += layout.weight);
    }
    tally
}

fn likeliest(tally: &Tally, open: Squares, colour: Squares) -> Option<Square> {
    let most = |squares: Squares| {
        squares.iter().fold((0.0, None), |best, square| {
            select_unpredictable(
                tally[square.index()] > best.0,
                (tally[square.index()], Some(square)),
                best,
            )
        })
    };
    let favoured = most(open & colour);
    let other = most(open - colour);

    if favoured.0 * COLOUR_BONUS >= other.0 {
        favoured.1
    } else {
        other.1
    }
}

/// Moves the layouts that are `wanted` to the front, and returns how many they are.
fn gather(layouts: &mut [Layout], wanted: impl Fn(&Layout) -> bool) -> usize {
    let mut count = 0;
    for index in 0..layouts.len() {
        let wanted = wanted(&layouts[index]);
        layouts.swap(select_unpredictable(wanted, count, index), index);
        count += usize::from(wanted);
    }
    count
}
