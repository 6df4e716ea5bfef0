//! The player's hand under a mouse or a finger.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::art::CARD;
use super::layout::TableLayout;
use crate::gui::art::motion::Motion;
use crate::gui::frame::{Refusal, Step, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::primes::{Event, Face, Owner, Phase, Place, play};
use crate::play::{Announcement, Request, Screen};
use crate::rules::Side;
use crate::rules::primes::Tile;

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

    at: Pos2,
    /// From the pointer to the card's centre.
    offset: egui::Vec2,
    pub dragging: bool,
}

impl Grip {
    pub fn card_at(self) -> Pos2 {
        self.at + self.offset
    }

    pub fn over_table(self, layout: &TableLayout) -> bool {
        self.dragging && (layout.accepts_drop(self.at) || layout.accepts_drop(self.card_at()))
    }
}

impl Handling {
    /// The tile whose effect is previewed.
    pub fn considered(&self) -> Option<Tile> {
        self.grip
            .map(|grip| grip.tile)
            .or(self.selected)
            .or(self.hovered)
    }

    pub fn let_go(&mut self) {
        (self.grip, self.hovered) = (None, None);
    }
}

pub fn plugin(app: &mut App) {
    let live = || in_state(Phase::Turns).and_then(unobstructed);
    let let_go = |mut handling: ResMut<Handling>| handling.let_go();
    app.init_resource::<Handling>().add_systems(
        Update,
        (
            (follow_pointer.run_if(live()), let_go.run_if(not(live()))).in_set(Step::Input),
            listen.in_set(Step::React).run_if(in_state(Screen::Primes)),
        ),
    );
}

fn follow_pointer(
    gestures: Res<Gestures>,
    cards: Query<(&Face, &Owner, &Place, &Motion, &Transform)>,
    layout: Res<TableLayout>,
    mut handling: ResMut<Handling>,
    mut refusal: ResMut<Refusal>,
    mut requests: MessageWriter<Request>,
) {
    for &(gesture, at) in &gestures.list {
        let under = cards
            .iter()
            .filter(|(_, _, place, motion, _)| {
                **place == Place::InHand && motion.pose().covers(CARD, at)
            })
            .max_by(|a, b| a.4.translation.z.total_cmp(&b.4.translation.z))
            .map(|(face, owner, _, motion, _)| (owner.0, face.0, motion.pose().at));
        let dragged = handling.grip.map(|grip| Grip {
            at,
            dragging: true,
            ..grip
        });
        match (gesture, dragged, under) {
            (Gesture::Press, _, Some((Side::Player, tile, centre))) => {
                handling.grip = Some(Grip {
                    tile,
                    at,
                    offset: centre - at,
                    dragging: false,
                });
                handling.selected = None;
            }
            (Gesture::Press, _, Some((Side::Computer, ..))) => {
                refusal.0 = Some("Those are the computer's tiles. Yours are at the bottom.".into());
            }
            (Gesture::Hover, ..) => {
                handling.hovered = under
                    .filter(|(side, ..)| *side == Side::Player)
                    .map(|(_, tile, _)| tile);
                handling.selected = handling.selected.filter(|_| handling.hovered.is_none());
            }
            (Gesture::Drag, grip, _) => handling.grip = grip,
            (Gesture::Click | Gesture::Drop, Some(grip), _) => {
                if gesture == Gesture::Click || grip.over_table(&layout) {
                    requests.write(play(Side::Player, grip.tile.value()));
                }
                handling.let_go();
            }
            (Gesture::Cancel | Gesture::RightClick, ..) => handling.let_go(),
            _ => {}
        }
    }
}

fn listen(mut announcements: MessageReader<Announcement>, mut handling: ResMut<Handling>) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Hint { tile, advice }) => {
                handling.hint = Some((*tile, advice.clone()));
                handling.selected = Some(*tile);
            }
            Announcement::Primes(
                Event::Played {
                    side: Side::Player, ..
                }
                | Event::Dealt { .. },
            )
            | Announcement::PositionChanged => {
                *handling = default();
            }
            _ => {}
        }
    }
}
