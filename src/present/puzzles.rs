//! The list of a collection's puzzles, grouped by their topics.

use crate::ai::tiles::puzzles::{Collection, Idea, Puzzle, SetNumber, Topic, dealt};
use crate::play::{CurrentPlayer, Puzzles, Request};
use crate::present::Offer;
use crate::rules::tiles::Hand;
use crate::store::Progress;
use crate::words::say;

pub struct PuzzleList {
    pub rule: String,
    pub collection: Collection,
    /// Topic by topic, the easiest first. There are none while a set is being dealt.
    pub puzzles: Vec<Listed>,
    /// The first set from dealt hands that the player has not finished.
    current_set: SetNumber,
}

/// The puzzles that share a topic.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub topic: Topic,
    pub puzzles: &'a [Listed],
}

#[derive(Clone, Copy)]
pub struct Listed {
    index: usize,
    pub topic: Topic,
    /// The tiles to choose from.
    pub hand: Hand,
    /// How many of them it takes to win.
    pub length: u32,
    pub award: Option<Award>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Award {
    /// For solving a puzzle.
    Seal,
    /// For solving it at the first try.
    Star,
}

impl PuzzleList {
    pub fn of(puzzles: &Puzzles, player: &CurrentPlayer) -> Self {
        let listed = |(index, puzzle)| Listed::of(index, puzzle, &player.progress);
        Self {
            rule: say!("puzzles-rule"),
            collection: puzzles.collection,
            current_set: dealt::current_set(&player.progress.solved),
            puzzles: puzzles.list.iter().enumerate().map(listed).collect(),
        }
    }

    pub fn groups(&self) -> Vec<Group<'_>> {
        let runs = self.puzzles.chunk_by(|one, next| one.topic == next.topic);
        runs.map(|puzzles| Group {
            topic: puzzles[0].topic,
            puzzles,
        })
        .collect()
    }

    /// The group of `topic`, or failing that, the one with the next puzzle to solve.
    pub fn group(&self, topic: Option<Topic>) -> Option<Group<'_>> {
        let groups = self.groups();
        let find = |topic: Topic| groups.iter().copied().find(|group| group.topic == topic);
        topic.and_then(find).or_else(|| find(self.next()?.topic))
    }

    pub fn next(&self) -> Option<Listed> {
        next_of(&self.puzzles)
    }

    pub fn tally(&self) -> String {
        tally_of(&self.puzzles)
    }

    /// "2 stars".
    pub fn stars(&self) -> String {
        let is_starred = |puzzle: &&Listed| puzzle.award == Some(Award::Star);
        let stars = self.puzzles.iter().filter(is_starred).count();
        say!("puzzles-stars", stars)
    }

    /// "Target 21" or "Set 3".
    pub fn name(&self) -> String {
        match self.collection {
            Collection::Classic(target) => say!("puzzles-target", target = target.get()),
            Collection::Dealt(set) => say!("puzzles-set", set = set.get()),
        }
    }

    /// What the steps down and up are called, each with its request if there is a list there.
    pub fn steps(&self) -> [(String, Option<Request>); 2] {
        let (down, up) = match self.collection {
            Collection::Classic(_) => (say!("puzzles-lower-target"), say!("puzzles-higher-target")),
            Collection::Dealt(_) => (say!("puzzles-previous-set"), say!("puzzles-next-set")),
        };
        let request = |step| self.collection.stepped(step).map(Request::Puzzles);
        [(down, request(-1)), (up, request(1))]
    }

    /// Classic's puzzles and those from dealt hands, each with whether it is the sort on show.
    pub fn tabs(&self) -> [(Offer, bool); 2] {
        let (classic, dealt) = match self.collection {
            Collection::Classic(_) => (self.collection, Collection::Dealt(self.current_set)),
            Collection::Dealt(_) => (Collection::default(), self.collection),
        };
        let tab = |label, collection| {
            let offer = Offer::new(label, Request::Puzzles(collection));
            (offer, collection == self.collection)
        };
        [
            tab(say!("puzzles-classic"), classic),
            tab(say!("puzzles-dealt"), dealt),
        ]
    }
}

impl Group<'_> {
    pub fn next(self) -> Option<Listed> {
        next_of(self.puzzles)
    }

    pub fn tally(self) -> String {
        tally_of(self.puzzles)
    }

    /// From 0 to 1.
    pub fn share_solved(self) -> f32 {
        solved_among(self.puzzles) as f32 / self.puzzles.len() as f32
    }

    /// What all of its puzzles have earned.
    pub fn award(self) -> Option<Award> {
        let awards = self.puzzles.iter().map(|puzzle| puzzle.award);
        awards.min().flatten()
    }

    /// The topic in a sentence.
    pub fn lesson(self) -> String {
        match self.topic {
            Topic::Idea(Idea::Land) => say!("idea-land-lesson"),
            Topic::Idea(Idea::Pay) => say!("idea-pay-lesson"),
            Topic::Idea(Idea::Bust) => say!("idea-bust-lesson"),
            Topic::Idea(Idea::ShutOut) => say!("idea-shut-out-lesson"),
            Topic::Idea(Idea::Squeeze) => say!("idea-squeeze-lesson"),
            Topic::Idea(Idea::LongWin) => say!("idea-long-win-lesson"),
            Topic::Depth(depth) => say!("depth-lesson", depth),
        }
    }

    pub fn spoken(self) -> String {
        let topic = self.topic.to_string();
        say!("puzzles-spoken-group", topic, tally = self.tally())
    }
}

impl Listed {
    fn of(index: usize, puzzle: &Puzzle, progress: &Progress) -> Self {
        let key = &puzzle.key;
        let award = if progress.starred.contains(key) {
            Some(Award::Star)
        } else {
            progress.solved.contains(key).then_some(Award::Seal)
        };
        Self {
            index,
            topic: puzzle.topic,
            hand: puzzle.position.hands[0],
            length: puzzle.length,
            award,
        }
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn request(self) -> Request {
        Request::Puzzle(self.index)
    }

    pub fn offer(self) -> Offer {
        Offer::new(say!("puzzles-play", number = self.number()), self.request())
    }

    pub fn spoken(self) -> String {
        let number = self.number();
        match self.award {
            None => say!("puzzles-spoken-open", number, length = self.length),
            Some(Award::Seal) => say!("puzzles-spoken-solved", number),
            Some(Award::Star) => say!("puzzles-spoken-starred", number),
        }
    }
}

/// The first that is not solved, or else the first.
fn next_of(puzzles: &[Listed]) -> Option<Listed> {
    let unsolved = puzzles.iter().find(|puzzle| puzzle.award.is_none());
    unsolved.or(puzzles.first()).copied()
}

/// "3 of 40 solved".
fn tally_of(puzzles: &[Listed]) -> String {
    let solved = solved_among(puzzles);
    say!("puzzles-tally", solved, count = puzzles.len())
}

fn solved_among(puzzles: &[Listed]) -> usize {
    puzzles.iter().filter_map(|puzzle| puzzle.award).count()
}
