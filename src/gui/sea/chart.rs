//! The boards, the ships and the marks, as sprites.

use bevy::prelude::*;

use super::art::{Look, Piece};
use super::layout::ChartLayout;
use super::props::{Prop, Props};
use super::volley::Shown;
use crate::gui::art::motion::Layer;
use crate::gui::frame::Step;
use crate::play::Screen;
use crate::rules::Side;
use crate::rules::sea::{Condition, Mark};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_boards
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea)),
    );
}

fn show_boards(shown: Res<Shown>, layout: Res<ChartLayout>, mut props: ResMut<Props>) {
    let boards = [
        (Side::Computer, Some(layout.target)),
        (Side::Player, layout.own),
    ];
    for (owner, board) in boards {
        let Some(board) = board else { continue };
        let sight = shown.sea_game.sight(Side::Player, owner);
        props.put(
            Prop::Board(owner),
            Piece::Board(board.side),
            board.pose(board.grid.center()),
            Layer::Markings,
        );
        for &(ship, condition) in &sight.ships {
            let look = match condition {
                Condition::Afloat => Look::Afloat,
                Condition::Marked => Look::Ghost,
                Condition::Wreck => Look::Wreck,
            };
            props.put(
                Prop::Ship(owner, ship),
                Piece::Ship(ship.length(), look),
                board.berth(ship),
                Layer::Figures,
            );
        }
        for (mark, squares) in sight.marks() {
            let piece = match mark {
                Mark::Wreck => Piece::Cross,
                Mark::Hit => Piece::Hit,
                Mark::Miss => Piece::Miss,
                Mark::Ship | Mark::Untried => continue,
            };
            for square in squares.iter() {
                props.put(
                    Prop::Mark(owner, square),
                    piece,
                    board.on(square),
                    Layer::Card(0),
                );
            }
        }
    }
}
