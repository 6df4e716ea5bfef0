//! The viewer's hand under a mouse or a finger.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::art::CARD;
use super::layout::TableLayout;
use super::pace::Pace;
use crate::gui::art::motion::{Motion, Pose};
use crate::gui::frame::{Step, Warning, unobstructed};
use crate::gui::input::gesture::{Gesture, Gestures};
use crate::play::primes::{Event, Face, Owner, Phase, Place};
use crate::play::{Announcement, Screen, Viewer};
use crate::present::Side;
use crate::rules::Seat;
use crate::rules::tiles::Tile;
use crate::words::say;

/// What the player is doing with their tiles.
#[derive(Resource, Default)]
pub struct Handling {
    pub grip: Option<Grip>,
    pub hovered: Option<Tile>,
    /// How far across the hovered card the pointer is, from -1 at its left edge to 1.
    pub lean: f32,
    /// Chosen with the arrow keys, a tap or a hint.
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
    pose: Pose,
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
        self.lean = 0.0;
    }

    fn let_go_of(&mut self) -> Option<Grip> {
        let grip = self.grip;
        self.let_go();
        grip
    }

    fn hover(&mut self, card: Option<Touched>, at: Pos2) {
        self.hovered = card.map(|card| card.tile);
        self.lean = 0.0;
        if let Some(Touched { pose, .. }) = card {
            self.selected = None;
            self.lean = (at.x - pose.at.x) / (CARD.x / 2.0 * pose.scale);
        }
    }

    fn take_up(&mut self, card: Option<Touched>, at: Pos2) {
        let Some(Touched { tile, pose, .. }) = card else {
            return;
        };
        self.grip = Some(Grip {
            tile,
            at,
            offset: pose.at - at,
            dragging: false,
        });
        self.selected = self.selected.filter(|&selected| selected == tile);
    }

    fn drag_to(&mut self, at: Pos2) {
        if let Some(grip) = &mut self.grip {
            grip.at = at;
            grip.dragging = true;
            self.selected = None;
        }
    }

    /// Returns the tile that is played.
    fn drop_at(&mut self, at: Pos2, layout: &TableLayout) -> Option<Tile> {
        self.drag_to(at);
        let grip = self.let_go_of()?;
        grip.over_table(layout).then_some(grip.tile)
    }

    /// A finger cannot hover, so one tap lifts a card, and a second plays it: on the card, or in
    /// the tray. A tap anywhere else puts it down. Returns the tile that is played.
    fn tap(&mut self, at: Pos2, layout: &TableLayout) -> Option<Tile> {
        let tapped = self.let_go_of().map(|grip| grip.tile);
        let is_second = tapped.map_or(layout.accepts_drop(at), |tile| self.selected == Some(tile));
        if is_second {
            return self.selected;
        }
        self.selected = tapped;
        None
    }
}

pub fn plugin(app: &mut App) {
    let live = || hand_is_live.and_then(unobstructed);
    let let_go = |mut handling: ResMut<Handling>| handling.let_go();
    app.init_resource::<Handling>().add_systems(
        Update,
        (
            (follow_pointer.run_if(live()), let_go.run_if(not(live()))).in_set(Step::Input),
            listen.in_set(Step::React).run_if(in_state(Screen::Primes)),
        ),
    );
}

/// A run condition: a card may be taken up, as it may from the moment that it is dealt.
pub fn hand_is_live(phase: Option<Res<State<Phase>>>) -> bool {
    phase.is_some_and(|phase| matches!(**phase, Phase::Opening | Phase::Turns))
}

fn follow_pointer(
    gestures: Res<Gestures>,
    cards: Query<CardData>,
    viewer: Res<Viewer>,
    layout: Res<TableLayout>,
    mut handling: ResMut<Handling>,
    mut warning: ResMut<Warning>,
    mut pace: ResMut<Pace>,
) {
    for &(gesture, at) in &gestures.list {
        let touched = card_in_hand_at(&cards, at, viewer.0);
        let own = touched.filter(|card| card.side == Side::Near);
        if gesture == Gesture::Press && touched.is_some() && own.is_none() {
            warning.0 = Some(say!("table-far-tile-pressed"));
        }
        let mut played = None;
        match gesture {
            Gesture::Press => handling.take_up(own, at),
            Gesture::Hover => handling.hover(own, at),
            Gesture::Drag => handling.drag_to(at),
            Gesture::Click if gestures.touch => played = handling.tap(at, &layout),
            Gesture::Click => played = handling.let_go_of().map(|grip| grip.tile),
            Gesture::Drop => played = handling.drop_at(at, &layout),
            Gesture::Cancel | Gesture::RightClick => handling.let_go(),
        }
        if let Some(tile) = played {
            pace.play(tile.value());
        }
    }
}

/// The topmost, in either hand. One that is still being dealt is found where it will lie.
fn card_in_hand_at(cards: &Query<CardData>, at: Pos2, viewer: Seat) -> Option<Touched> {
    cards
        .iter()
        .filter(|(_, _, place, motion, _)| {
            **place == Place::InHand && motion.destination().covers(CARD, at)
        })
        .max_by(|(.., a), (.., b)| a.translation.z.total_cmp(&b.translation.z))
        .map(|(face, owner, _, motion, _)| Touched {
            side: Side::of(owner.0, viewer),
            tile: face.0,
            pose: motion.destination(),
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
