//! Lists every layout that fits a view, when there are few enough.

use super::{Berth, Berths, Habits};
use crate::rules::sea::{Squares, View};

/// The most berths examined before giving up.
const MOST_WORK: usize = 400_000;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The untried squares that hold a ship.
    pub targets: Squares,
    pub weight: f32,
    /// Where its ships afloat begin in [`Census::berths`].
    pub start: u32,
}

#[derive(Default)]
pub struct Census {
    pub layouts: Vec<Layout>,
    pub berths: Vec<Berth>,
    /// How many ships are afloat.
    pub ships: usize,
}

struct Walk<'a> {
    /// The hidden wrecks, and then the ships afloat.
    options: Vec<&'a [Berth]>,
    wrecks: usize,
    /// Whether each has the same berths as the one before it.
    twins: Vec<bool>,
    /// The index of each one's berth, once it has one.
    chosen: Vec<Option<usize>>,
    /// The settled wrecks, and the berths chosen.
    placed: Vec<Berth>,
    view: &'a View,
    habits: &'a Habits,
    work: usize,
    most: usize,
    census: Census,
}

impl Census {
    /// It takes no account of drones.
    ///
    /// Nothing if there are no layouts, or more than `most`. Swapping two like ships makes no new
    /// layout.
    pub fn take(view: &View, berths: &Berths, habits: &Habits, most: usize) -> Option<Self> {
        let options: Vec<&[Berth]> = berths
            .wrecks
            .iter()
            .chain(&berths.afloat)
            .map(Vec::as_slice)
            .collect();
        let wrecks = berths.wrecks.len();
        let mut walk = Walk {
            twins: (0..options.len())
                .map(|ship| ship > wrecks && options[ship] == options[ship - 1])
                .collect(),
            chosen: vec![None; options.len()],
            placed: berths.settled.clone(),
            census: Self {
                ships: berths.afloat.len(),
                ..Self::default()
            },
            work: 0,
            options,
            wrecks,
            view,
            habits,
            most,
        };
        let claims = berths.settled.iter().map(|wreck| wreck.claim(view.apart));
        walk.extend(claims.collect(), 1.0)?;
        let mut census = walk.census;
        let total: f32 = census.layouts.iter().map(|layout| layout.weight).sum();
        census
            .layouts
            .iter_mut()
            .for_each(|layout| layout.weight /= total);
        total.is_normal().then_some(census)
    }
}

impl Walk<'_> {
    /// Places the remaining ships in every way, off the squares that are `occupied` or claimed.
    /// Nothing if that passes a limit.
    fn extend(&mut self, occupied: Squares, weight: f64) -> Option<()> {
        let Some(next) = self.chosen.iter().position(Option::is_none) else {
            return self.count(occupied, weight);
        };
        // Wrecks go first, then whichever ship covers the next hit, then the rest in order.
        let hit = (self.view.hits - occupied)
            .iter()
            .next()
            .filter(|_| next >= self.wrecks);
        let needed = hit.map_or_else(Squares::default, Squares::from);
        for ship in next..if hit.is_some() {
            self.options.len()
        } else {
            next + 1
        } {
            let twin = self.twins[ship].then(|| self.chosen[ship - 1]);
            if self.chosen[ship].is_some() || twin == Some(None) {
                continue;
            }
            let options = self.options[ship];
            // Like ships that cover no hit take their berths in order.
            let first = twin
                .flatten()
                .filter(|&index| !options[index].squares.meets(self.view.hits))
                .unwrap_or(0);
            self.work += options.len();
            (self.work < MOST_WORK).then_some(())?;
            for (index, &berth) in options.iter().enumerate().skip(first) {
                if berth.squares.covers(needed) && !berth.squares.meets(occupied) {
                    let weight = weight * self.habits.liking(berth, &self.placed);
                    self.chosen[ship] = Some(index);
                    self.placed.push(berth);
                    self.extend(occupied | berth.claim(self.view.apart), weight)?;
                    self.placed.pop();
                }
            }
            self.chosen[ship] = None;
        }
        Some(())
    }

    fn count(&mut self, occupied: Squares, weight: f64) -> Option<()> {
        let Census {
            layouts, berths, ..
        } = &mut self.census;
        if occupied.covers(self.view.hits) {
            layouts.push(Layout {
                targets: self.placed.iter().copied().collect::<Squares>() - self.view.hits,
                weight: weight as f32,
                start: berths.len() as u32,
            });
            let chosen = self.options.iter().zip(&self.chosen).skip(self.wrecks);
            berths.extend(chosen.filter_map(|(options, index)| Some(options[(*index)?])));
        }
        (layouts.len() <= self.most).then_some(())
    }
}
