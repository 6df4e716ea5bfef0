//! The cards under a mouse or a finger.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::gui::art::motion::{Motion, Pose};
use crate::gui::frame::rest::FrameClock;
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::gui::primes::art::CARD;
use crate::gui::primes::board::Board;
use crate::gui::primes::laying::Laying;
use crate::gui::primes::layout::TableLayout;
use crate::gui::primes::pace::Pace;
use crate::play::primes::{Face, Owner, Place};
use crate::rules::Seat;
use crate::rules::tiles::Tile;

/// A finger that stays down for this many seconds is asking about a card, and plays nothing.
const LONG_PRESS: f64 = 0.5;

/// The card under the pointer.
#[derive(Clone, Copy)]
pub struct Touched {
    pub seat: Seat,
    pub tile: Tile,
    pub place: Place,
    pub pose: Pose,
    /// Whether it is in the hand that the player may take cards from.
    pub is_handled: bool,
}

#[derive(SystemParam)]
pub struct Cards<'w, 's>(Query<'w, 's, CardData>);

type CardData = (
    &'static Face,
    &'static Owner,
    &'static Motion,
    &'static Transform,
);

impl Cards<'_, '_> {
    /// The topmost. One that is on its way is found where it will lie.
    pub fn at(&self, point: Pos2, board: &Board) -> Option<Touched> {
        let (&Face(tile), &Owner(seat), motion, _) = (self.0.iter())
            .filter(|(_, _, motion, _)| motion.destination().covers(CARD, point))
            .max_by(|(.., a), (.., b)| a.translation.z.total_cmp(&b.translation.z))?;
        let place = board.place(seat, tile);
        Some(Touched {
            seat,
            tile,
            place,
            pose: motion.destination(),
            is_handled: place == Place::InHand && seat == board.handled(),
        })
    }

    pub fn pose(&self, seat: Seat, tile: Tile) -> Option<Pose> {
        let mut cards = self.0.iter();
        let (_, _, motion, _) =
            cards.find(|(face, owner, ..)| (owner.0, face.0) == (seat, tile))?;
        Some(motion.destination())
    }
}

pub fn follow(
    gestures: Res<Gestures>,
    cards: Cards,
    layout: Res<TableLayout>,
    clock: Res<FrameClock>,
    mut laying: Laying,
    mut pace: ResMut<Pace>,
    mut pressed_at: Local<f64>,
) {
    for &(gesture, at) in &gestures.list {
        let (has_sums, is_laid_out) = (laying.board.has_sums(), laying.board.is_laid_out());
        let touched = cards.at(at, &laying.board);
        let own = touched.filter(|card| card.is_handled);
        let is_others = own.is_none() && touched.is_some_and(|card| card.place == Place::InHand);
        if gesture == Gesture::Press {
            *pressed_at = clock.now();
        }
        let is_long = gestures.touch && clock.input_since() - *pressed_at >= LONG_PRESS;
        let handling = &mut *laying.handling;
        let mut played = None;
        match gesture {
            Gesture::Press if is_others && !has_sums => laying.refuse_other_hand(),
            Gesture::Press => handling.take_up(own, at),
            Gesture::Hover => handling.hover(own, at),
            Gesture::Drag => handling.drag_to(at),
            Gesture::Click if has_sums && (is_long || is_others) => {
                let held = handling.let_go_of().map(|grip| grip.tile);
                handling.select(held.or(handling.selected));
            }
            Gesture::Click if is_laid_out && own.is_none() => take_back(touched, &mut laying),
            // A ghost can be taken back, so one tap is enough to lay it.
            Gesture::Click if gestures.touch && !is_laid_out => played = handling.tap(at, &layout),
            Gesture::Click => played = handling.let_go_of().map(|grip| grip.tile),
            Gesture::Drop => played = handling.drop_at(at, &layout),
            Gesture::Cancel | Gesture::RightClick => handling.let_go(),
        }
        if let Some(tile) = played {
            pace.play(tile.value());
        }
    }
}

/// A ghost goes back to its hand, with those after it.
fn take_back(touched: Option<Touched>, laying: &mut Laying) {
    laying.handling.let_go();
    if let Some(Place::Played(order)) = touched.map(|card| card.place)
        && laying.board.row()[order].is_ghost
    {
        laying.take_back_to(order);
    }
}
