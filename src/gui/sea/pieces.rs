//! The boards, the ships and the marks, as sprites.

use bevy::prelude::*;

use super::art::{Look, Piece};
use super::board::Board;
use super::chart::Chart;
use super::props::{Prop, Props};
use crate::gui::art::motion::Layer;
use crate::gui::frame::Step;
use crate::play::Screen;
use crate::rules::Seat;
use crate::rules::sea::{Condition, Mark, Sight};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_boards
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Sea)),
    );
}

fn show_boards(chart: Chart, mut props: ResMut<Props>) {
    for (owner, board) in chart.boards() {
        let water = Piece::Board(board.side);
        props.put(Prop::Board(owner), water, board.whole(), Layer::Markings);
        let sight = chart.sea_game().sight(chart.viewer(), owner);
        put_ships(&mut props, owner, board, &sight);
        put_marks(&mut props, owner, board, &sight);
    }
}

fn put_ships(props: &mut Props, owner: Seat, board: Board, sight: &Sight) {
    for &(ship, condition) in &sight.ships {
        let look = match condition {
            Condition::Afloat => Look::Afloat,
            Condition::Marked => Look::Ghost,
            Condition::Wreck => Look::Wreck,
        };
        let prop = Prop::Ship(owner, ship);
        let piece = Piece::Ship(ship.length(), look);
        props.put(prop, piece, board.berth(ship), Layer::Figures);
    }
}

fn put_marks(props: &mut Props, owner: Seat, board: Board, sight: &Sight) {
    for (mark, squares) in sight.marks() {
        let piece = match mark {
            Mark::Wreck => Piece::Cross,
            Mark::Hit => Piece::Hit,
            Mark::Miss => Piece::Miss,
            Mark::Ship | Mark::Untried => continue,
        };
        for square in squares.iter() {
            let prop = Prop::Mark(owner, square);
            props.put(prop, piece, board.on(square), Layer::Card(0));
        }
    }
}
