//! The boards, the ships and the marks, as sprites.

use bevy::prelude::*;

use super::art::{Look, Piece};
use super::layout::Layout;
use super::scene::{Prop, Scene};
use super::volley::Shown;
use crate::gui::Step;
use crate::gui::motion::Layer;
use crate::play::Screen;
use crate::rules::Side;
use crate::rules::sea::{Square, Squares};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_boards.in_set(Step::Arrange).run_if(in_state(Screen::Sea)));
}

fn show_boards(shown: Res<Shown>, layout: Res<Layout>, mut scene: ResMut<Scene>) {
    let boards = [(Side::Computer, Some(layout.target)), (Side::Player, layout.own)];
    for (number, (owner, board)) in boards.into_iter().enumerate() {
        let Some(board) = board else { continue };
        let waters = &shown.voyage.waters[owner];
        let (view, prop) = (&waters.view, |kind, index| Prop(kind, number * Square::COUNT + index));
        scene.put(prop("Board", 0), Piece::Board(board.side), board.pose(board.grid.center()), Layer::Markings);

        let open = owner == Side::Player || shown.voyage.turn().is_none();
        let mut wrecks: Squares = view.wrecks();
        for (label, &ship) in waters.ships.iter().enumerate() {
            let look =
                if waters.is_sunk(ship) && (open || view.sinkings.iter().any(|sinking| sinking.wreck == Some(ship))) {
                    wrecks = wrecks | ship.squares();
                    Look::Wreck
                } else if open {
                    Look::Afloat
                } else if view.revealed.contains(&ship) {
                    Look::Ghost
                } else {
                    continue;
                };
            scene.put(prop("Ship", label), Piece::Ship(ship.length(), look), board.berth(ship), Layer::Figures);
        }
        for (squares, piece) in [(view.misses, Piece::Miss), (view.hits - wrecks, Piece::Hit), (wrecks, Piece::Cross)] {
            for square in squares.iter() {
                scene.put(prop("Mark", square.index()), piece, board.on(square), Layer::Card(0));
            }
        }
    }
}
