//! The player's hand under a mouse or a finger: hover, click and drag as one gesture.
//!
//! It reads the pointer's events in order and tests each against the cards. Picking's own events
//! look only at where a pointer ends the frame, so on a slow device a quick drag would miss its card.

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{self, Pos2};

use super::art::CARD;
use super::layout::Layout;
use crate::gui::Step;
use crate::gui::motion::Motion;
use crate::gui::screens::{Notices, Overlay, Refusal};
use crate::gui::viewport::Viewport;
use crate::play::primes::{Event, Face, Owner, Phase, Place, play};
use crate::play::{Announcement, Request, Screen};
use crate::rules::Side;
use crate::rules::primes::Tile;

/// How far a press may wander, in points, and still be a click.
const SLOP: f32 = 8.0;

/// What the player is doing with their tiles.
#[derive(Resource, Default)]
pub struct Handling {
    pub grip: Option<Grip>,
    pub hovered: Option<Tile>,
    /// Chosen with the arrow keys, or by a hint.
    pub selected: Option<Tile>,
    pub hint: Option<(Tile, String)>,
}

/// A card held down.
#[derive(Clone, Copy)]
pub struct Grip {
    pub tile: Tile,
    pointer: PointerId,
    start: Pos2,
    at: Pos2,
    /// From the pointer to the card's centre.
    offset: egui::Vec2,
    pub dragging: bool,
}

impl Grip {
    pub fn card_at(self) -> Pos2 {
        self.at + self.offset
    }

    pub fn over_table(self, layout: &Layout) -> bool {
        self.dragging && (layout.accepts_drop(self.at) || layout.accepts_drop(self.card_at()))
    }
}

impl Handling {
    /// The tile whose effect is previewed.
    pub fn considered(&self) -> Option<Tile> {
        self.grip.map(|grip| grip.tile).or(self.selected).or(self.hovered)
    }

    pub fn let_go(&mut self) {
        (self.grip, self.hovered) = (None, None);
    }
}

pub fn plugin(app: &mut App) {
    let live =
        in_state(Phase::Turns).and_then(in_state(Overlay::None)).and_then(|notices: Res<Notices>| notices.is_empty());
    app.init_resource::<Handling>().add_systems(
        Update,
        (
            (IntoSystem::into_system(live).pipe(follow_pointer), let_go_on_losing_focus).chain().in_set(Step::Input),
            listen.in_set(Step::React).run_if(in_state(Screen::Primes)),
        ),
    );
}

/// Always runs, so that input from other screens is never left over for this one.
fn follow_pointer(
    In(live): In<bool>,
    mut inputs: MessageReader<PointerInput>,
    cards: Query<(&Face, &Owner, &Place, &Motion, &Transform)>,
    (viewport, layout): (Res<Viewport>, Res<Layout>),
    mut handling: ResMut<Handling>,
    mut refusal: ResMut<Refusal>,
    mut requests: MessageWriter<Request>,
) {
    if !live {
        inputs.clear();
        handling.let_go();
    }
    for input in inputs.read() {
        let at = viewport.point(input.location.position);
        let under = cards
            .iter()
            .filter(|(_, _, place, motion, _)| **place == Place::InHand && motion.pose().covers(CARD, at))
            .max_by(|a, b| a.4.translation.z.total_cmp(&b.4.translation.z))
            .map(|(face, owner, _, motion, _)| (owner.0, face.0, motion.pose().at));
        let held = handling.grip.filter(|grip| grip.pointer == input.pointer_id);
        let moved = held.map(|grip| Grip { at, dragging: grip.dragging || grip.start.distance(at) > SLOP, ..grip });
        match (input.action, moved, under) {
            (PointerAction::Press(PointerButton::Primary), _, Some((Side::Player, tile, centre)))
                if handling.grip.is_none() =>
            {
                handling.grip =
                    Some(Grip { tile, pointer: input.pointer_id, start: at, at, offset: centre - at, dragging: false });
                handling.selected = None;
            }
            (PointerAction::Press(PointerButton::Primary), _, Some((Side::Computer, ..))) => {
                refusal.0 = Some("Those are the computer's tiles. Yours are at the bottom.".into());
            }
            (PointerAction::Move { .. }, Some(grip), _) => handling.grip = Some(grip),
            (PointerAction::Move { .. }, None, _) if input.pointer_id.is_mouse() => {
                handling.hovered = under.filter(|(side, ..)| *side == Side::Player).map(|(_, tile, _)| tile);
                handling.selected = handling.selected.filter(|_| handling.hovered.is_none());
            }
            (PointerAction::Release(PointerButton::Primary), Some(grip), _) => {
                if !grip.dragging || grip.over_table(&layout) {
                    requests.write(play(Side::Player, grip.tile.value()));
                }
                handling.let_go();
            }
            (PointerAction::Cancel | PointerAction::Press(_), Some(_), _) => handling.grip = None,
            _ => {}
        }
    }
}

/// The release would go to another window.
fn let_go_on_losing_focus(mut focus: MessageReader<WindowFocused>, mut handling: ResMut<Handling>) {
    if focus.read().any(|window| !window.focused) {
        handling.let_go();
    }
}

fn listen(mut announcements: MessageReader<Announcement>, mut handling: ResMut<Handling>) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Hint { tile, advice }) => {
                handling.hint = Some((*tile, advice.clone()));
                handling.selected = Some(*tile);
            }
            Announcement::Primes(Event::Played { side: Side::Player, .. } | Event::Dealt { .. })
            | Announcement::PositionChanged => {
                *handling = default();
            }
            _ => {}
        }
    }
}
