//! The list of puzzles.

use bevy::prelude::*;

use crate::ai::tiles::puzzles::{Puzzle, puzzles};
use crate::play::game::Screen;
use crate::rules::Record;
use crate::rules::tiles::{Rules, Target};

/// The puzzles of the target last chosen.
#[derive(Resource, Default)]
pub struct Puzzles {
    pub target: Target,
    pub list: Vec<Puzzle>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Puzzles>();
}

pub fn list(
    In(target): In<Target>,
    mut listed: ResMut<Puzzles>,
    mut screen: ResMut<NextState<Screen>>,
) {
    *listed = Puzzles {
        target,
        list: puzzles(Rules::classic(target), Record::OWNER),
    };
    screen.as_mut().set_if_neq(Screen::Puzzles);
}
