//! The cards that the player may take up: their own, or either side's while they lay it out.

mod pointer;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
pub use pointer::Cards;
use pointer::Touched;

use super::art::CARD;
use super::board::Board;
use super::layout::TableLayout;
use super::passing::Passing;
use crate::ai::tiles::Choice;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::online::Remote;
use crate::play::primes::{Event, Phase, Table};
use crate::play::{Announcement, Screen};
use crate::rules::tiles::Tile;

/// What the player is doing with their tiles.
#[derive(Resource, Default)]
pub struct Handling {
    pub grip: Option<Grip>,
    pub hovered: Option<Tile>,
    /// How far across the hovered card the pointer is, from -1 at its left edge to 1.
    pub lean: f32,
    /// Chosen with the arrow keys, a tap or a hint.
    pub selected: Option<Tile>,
    /// Whether a 1 has been typed that may be the start of 11 or 13.
    pub is_typing: bool,
    pub hint: Option<Choice>,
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

    /// Leaves no card lifted, but keeps a hint.
    pub fn put_down(&mut self) {
        self.let_go();
        self.select(None);
    }

    pub fn select(&mut self, tile: Option<Tile>) {
        self.selected = tile;
        self.is_typing = false;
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
            self.select(None);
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
        self.select(self.selected.filter(|&selected| selected == tile));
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
        self.select(tapped);
        None
    }
}

pub fn plugin(app: &mut App) {
    let live = || hand_is_live.and_then(unobstructed);
    let let_go = |mut handling: ResMut<Handling>| handling.let_go();
    app.init_resource::<Handling>().add_systems(
        Update,
        (
            (pointer::follow.run_if(live()), let_go.run_if(not(live()))).in_set(Step::Input),
            listen.in_set(Step::React).run_if(in_state(Screen::Primes)),
        ),
    );
}

/// Whether a card may be taken up, as it may from the moment that it is dealt. Of two people, one
/// must first have been seen to get the turn. Online, a tile that is sent must first be answered.
#[derive(SystemParam)]
pub struct Liveness<'w> {
    phase: Option<Res<'w, State<Phase>>>,
    board: Res<'w, Board>,
    passing: Res<'w, Passing>,
    remote: Remote<'w>,
}

impl Liveness<'_> {
    pub fn is_live(&self) -> bool {
        match self.phase.as_deref().map(State::get) {
            _ if self.remote.sent_move().is_some() => false,
            Some(Phase::Opening) => !self.board.is_on_one_screen(),
            Some(Phase::Turns) => self.passing.from().is_none(),
            _ => false,
        }
    }
}

/// [`Liveness`] as a run condition.
pub fn hand_is_live(liveness: Liveness) -> bool {
    liveness.is_live()
}

fn listen(
    mut announcements: MessageReader<Announcement>,
    table: Table,
    mut handling: ResMut<Handling>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Primes(Event::Hint(choice)) => {
                handling.select(Some(choice.tile()));
                handling.hint = Some(*choice);
            }
            Announcement::Primes(Event::Played { seat, .. }) if table.seats.is_person(*seat) => {
                *handling = default();
            }
            Announcement::Primes(Event::Dealt { .. }) | Announcement::PositionChanged => {
                *handling = default();
            }
            _ => {}
        }
    }
}
