//! Dragging, clicking and tapping ships.

use bevy::prelude::*;

use super::draft::Draft;
use super::handling::ShipHandling;
use super::layout::PlacementLayout;
use crate::gui::frame::viewport::Viewport;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::sea::Placement;
use crate::play::{Request, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_pointer
            .in_set(Step::Input)
            .run_if(in_state(Screen::Placement).and_then(unobstructed)),
    );
}

fn follow_pointer(
    gestures: Res<Gestures>,
    viewport: Res<Viewport>,
    placement: Res<Placement>,
    mut handling: ResMut<ShipHandling>,
    mut requests: MessageWriter<Request>,
) {
    let layout = PlacementLayout::new(&viewport, &placement);
    let board = layout.board;
    let mut draft = Draft::of(&placement);
    for &(gesture, at) in &gestures.list {
        let under_pointer = layout.ship_at(&draft, handling.selected, at);
        match (gesture, under_pointer) {
            (Gesture::Press, Some(index)) => handling.take_hold(&draft, board, index, at),
            (Gesture::Drag, _) => handling.drag(&mut draft, board, at),
            (Gesture::Drop, _) => {
                handling.drag(&mut draft, board, at);
                handling.let_go(&mut draft);
            }
            (Gesture::Click, _) => handling.click(&mut draft),
            (Gesture::Cancel, _) => handling.put_back(&mut draft),
            (Gesture::RightClick, _) => {
                if !handling.is_holding() {
                    handling.selected = under_pointer.or(handling.selected);
                }
                handling.turn(&mut draft, board);
            }
            (Gesture::Press | Gesture::Hover, _) => {}
        }
    }
    requests.write_batch(draft.take_requests());
}
