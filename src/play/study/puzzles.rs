//! The list of puzzles.

use bevy::prelude::*;

use crate::ai::tiles::puzzles::dealt::Search;
use crate::ai::tiles::puzzles::{Collection, Puzzle, puzzles};
use crate::play::game::{Request, Screen, Serve};
use crate::rules::Record;
use crate::rules::tiles::Rules;

/// Enough to search 100 deals to the deepest grade.
const WORK_A_FRAME: u32 = 3600;

/// The puzzles of the collection last chosen.
#[derive(Resource, Default)]
pub struct Puzzles {
    pub collection: Collection,
    /// It is empty while a set is being dealt.
    pub list: Vec<Puzzle>,
    search: Option<Search>,
    /// The puzzle that was asked for before its set was whole.
    wanted: Option<usize>,
}

impl Puzzles {
    pub fn is_dealing(&self) -> bool {
        self.search.is_some()
    }

    /// Has the puzzle at `index` begin as soon as its set is whole.
    pub(super) fn begin_when_dealt(&mut self, index: usize) {
        self.wanted = Some(index);
    }

    fn of(collection: Collection) -> Self {
        let (list, search) = match collection {
            Collection::Classic(target) => (puzzles(Rules::classic(target), Record::OWNER), None),
            Collection::Dealt(set) => (Vec::new(), Some(Search::new(set, Record::OWNER))),
        };
        Self {
            collection,
            list,
            search,
            wanted: None,
        }
    }
}

pub fn plugin(app: &mut App) {
    let is_dealing = |puzzles: Res<Puzzles>| puzzles.is_dealing();
    let stop_dealing = |mut puzzles: ResMut<Puzzles>| puzzles.search = None;
    app.init_resource::<Puzzles>()
        .add_systems(Update, deal.before(Serve).run_if(is_dealing))
        .add_systems(OnExit(Screen::Puzzles), stop_dealing);
}

pub fn list(
    In(collection): In<Collection>,
    mut listed: ResMut<Puzzles>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if listed.collection != collection || listed.list.is_empty() {
        *listed = Puzzles::of(collection);
    }
    screen.as_mut().set_if_neq(Screen::Puzzles);
}

fn deal(mut puzzles: ResMut<Puzzles>, mut requests: MessageWriter<Request>) {
    let search = puzzles.search.as_mut();
    if let Some(list) = search.and_then(|search| search.advance(WORK_A_FRAME)) {
        puzzles.list = list;
        puzzles.search = None;
        requests.write_batch(puzzles.wanted.take().map(Request::Puzzle));
    }
}
