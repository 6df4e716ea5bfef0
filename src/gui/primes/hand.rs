//! The viewer's hand under a mouse or a finger.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::art::CARD;
use super::layout::TableLayout;
use crate::gui::art::motion::Motion;
use crate::gui::frame::{Step, Warning, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::primes::{Event, Face, Owner, Phase, Place, play};
use crate::play::{Announcement, Request, Screen, Viewer};
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::tiles::Tile;
use crate::words::say;

/// What the player is doing with their tiles.
#[derive(Resource, Default)]
pub struct Handling {
    pub grip: Option<Grip>,
    pub hovered: Option<Tile>,
    /// Chosen with the arrow keys, or by a hint.
    pub selected: Option<Tile>,
    pub hint: Option<Hint>,
}

pub struct Hint {
    pub tile: Tile,
    pub advice: String,
}

/// A card held down.
#[derive(Clone, Copy)]
pub struct Grip {
    pub tile: Tile,
    /// The pointer.
    at: Pos2,
    /// From the pointer to the card's centre.
    offset: egui::Vec2,
    pub dragging: bool,
}

/// The card under the pointer.
#[derive(Clone, Copy)]
struct Touched {
    side: Side,
    tile: Tile,
    centre: Pos2,
}

type CardData<'a> = (&'a Face, &'a Owner, &'a Place, &'a Motion, &'a Transform);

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
        self.grip = None;
        self.hovered = None;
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
    cards: Query<CardData>,
    viewer: Res<Viewer>,
    layout: Res<TableLayout>,
    mut handling: ResMut<Handling>,
    mut warning: ResMut<Warning>,
    mut requests: MessageWriter<Request>,
) {
    for &(gesture, at) in &gestures.list {
        let touched = card_in_hand_at(&cards, at, viewer.0);
        let own = touched.filter(|card| card.side == Side::Near);
        let dragged = handling.grip.map(|grip| Grip {
            at,
            dragging: true,
            ..grip
        });
        match gesture {
            Gesture::Press => {
                if let Some(Touched { tile, centre, .. }) = own {
                    handling.grip = Some(Grip {
                        tile,
                        at,
                        offset: centre - at,
                        dragging: false,
                    });
                    handling.selected = None;
                } else if touched.is_some() {
                    warning.0 = Some(say!("table-far-tile-pressed"));
                }
            }
            Gesture::Hover => {
                handling.hovered = own.map(|card| card.tile);
                handling.selected = handling.selected.filter(|_| own.is_none());
            }
            Gesture::Drag => handling.grip = dragged,
            Gesture::Click | Gesture::Drop => {
                let Some(grip) = dragged else { continue };
                if gesture == Gesture::Click || grip.over_table(&layout) {
                    requests.write(play(viewer.0, grip.tile.value()));
                }
                handling.let_go();
            }
            Gesture::Cancel | Gesture::RightClick => handling.let_go(),
        }
    }
}

/// The topmost, in either hand.
fn card_in_hand_at(cards: &Query<CardData>, at: Pos2, viewer: Seat) -> Option<Touched> {
    cards
        .iter()
        .filter(|(_, _, place, motion, _)| {
            **place == Place::InHand && motion.pose().covers(CARD, at)
        })
        .max_by(|(.., a), (.., b)| a.translation.z.total_cmp(&b.translation.z))
        .map(|(face, owner, _, motion, _)| Touched {
            side: Side::of(owner.0, viewer),
            tile: face.0,
            centre: motion.pose().at,
        })
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    viewer: Res<Viewer>,
    mut handling: ResMut<Handling>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Hint(choice)) => {
                handling.selected = Some(choice.tile());
                handling.hint = Some(Hint {
                    tile: choice.tile(),
                    advice: choice.advice(),
                });
            }
            Announcement::Primes(Event::Played { seat, .. }) if *seat == viewer.0 => {
                *handling = default();
            }
            Announcement::Primes(Event::Dealt { .. }) | Announcement::PositionChanged => {
                *handling = default();
            }
            _ => {}
        }
    }
}
