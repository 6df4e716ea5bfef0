//! Dresses the game's tile entities as sprite cards, and sends each to where it belongs.

use bevy::prelude::*;
use bevy_egui::egui::{pos2, vec2};

use super::art::{self, CARD, SHADOW, Shadow};
use super::hand::{Grip, Handling};
use super::layout::TableLayout;
use super::marks::{Ring, Tag};
use super::pace::Pace;
use crate::gui::art::Picture;
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::frame::Step;
use crate::play::primes::{Event, Face, Owner, Phase, Place, Table};
use crate::play::{Announcement, Screen, Viewer};
use crate::present::Side;
use crate::rules::tiles::{Hand, Tile};

/// The seconds from one card's being dealt to the next's.
const DEAL_INTERVAL: f32 = 0.055;

/// What a card is doing, which decides how it moves next.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
enum Stance {
    #[default]
    InDeck,
    Held,
    Raised,
    Dragged,
    Laid,
}

pub fn plugin(app: &mut App) {
    app.add_observer(dress_tile).add_systems(
        Update,
        (
            deal.in_set(Step::React),
            (arrange_cards, cast_shadows).chain().in_set(Step::Arrange),
        )
            .run_if(in_state(Screen::Primes)),
    );
}

fn dress_tile(
    added: On<Add, Face>,
    faces: Query<&Face>,
    layout: Res<TableLayout>,
    mut commands: Commands,
) -> Result {
    commands
        .entity(added.entity)
        .insert((
            art::card_sprite(faces.get(added.entity)?.0),
            Stance::InDeck,
            Layer::Card(0),
            Motion::at(in_deck(&layout)),
        ))
        .with_child((Ring, Layer::Above, Picture::default()))
        .with_child((Tag, Layer::Above, Picture::default()));
    Ok(())
}

/// Deals the lowest tiles first, and the far side before the near.
fn deal(
    mut announcements: MessageReader<Announcement>,
    viewer: Res<Viewer>,
    layout: Res<TableLayout>,
    mut cards: Query<(&Face, &Owner, &mut Stance, &mut Motion)>,
) {
    let is_deal = |announcement: &Announcement| {
        matches!(announcement, Announcement::Primes(Event::Dealt { .. }))
    };
    if !announcements.read().any(is_deal) {
        return;
    }
    let mut cards: Vec<_> = cards.iter_mut().collect();
    cards.sort_by_key(|(face, owner, ..)| (face.value(), owner.0 == viewer.0));
    for (order, (.., mut stance, mut motion)) in cards.into_iter().enumerate() {
        *stance = Stance::InDeck;
        *motion = Motion::at(in_deck(&layout)).after(DEAL_INTERVAL * order as f32);
    }
}

fn arrange_cards(
    mut cards: Query<(&Face, &Owner, &Place, &mut Stance, &mut Motion, &mut Layer)>,
    table: Table,
    layout: Res<TableLayout>,
    handling: Res<Handling>,
    pace: Res<Pace>,
    phase: Res<State<Phase>>,
) {
    // The row of played cards keeps a place for the next, until the round ends.
    let slots = table.played().len() + usize::from(table.turn().is_some());
    for (&Face(tile), &Owner(owner), &place, mut stance, mut motion, mut layer) in &mut cards {
        let side = Side::of(owner, table.viewer());
        let hand = table.hand(owner);
        let index = index_in(hand, tile);
        let rest = layout.hands[side].pose(index, hand.tiles().count());
        let is_considered = side == Side::Near && handling.considered() == Some(tile);
        let drag = handling.grip.filter(|grip| is_considered && grip.dragging);

        let (next, pose) = match (place, drag) {
            _ if !pace.table_in_view(**phase) => (Stance::InDeck, in_deck(&layout)),
            (Place::Played(order), _) => (Stance::Laid, layout.laid(side, order, slots)),
            (Place::InHand, Some(grip)) => (Stance::Dragged, dragged(rest, grip, &motion)),
            (Place::InHand, None) if is_considered => (Stance::Raised, raised(rest)),
            (Place::InHand, None) => (Stance::Held, rest),
        };
        motion.aim(pose, easing(*stance, next));
        if *phase == Phase::Opening && pace.is_done() {
            motion.finish();
        }
        *stance = next;
        *layer = match (place, next) {
            (Place::Played(order), _) if motion.is_moving() => Layer::Lifted(order),
            (Place::Played(order), _) => Layer::Card(order),
            (Place::InHand, Stance::Held | Stance::InDeck) => Layer::Card(10 + index),
            (Place::InHand, _) => Layer::Lifted(20),
        };
    }
}

fn index_in(hand: Hand, tile: Tile) -> usize {
    hand.tiles()
        .position(|held| held == tile)
        .unwrap_or_default()
}

/// Just off the right of the table.
fn in_deck(layout: &TableLayout) -> Pose {
    let centre = layout.oval.center();
    Pose {
        angle: 0.9,
        ..Pose::new(pos2(centre.x * 2.0 + CARD.y, centre.y), 0.7)
    }
}

/// It grows as much as it rises, so its lower edge stays under the pointer.
fn raised(rest: Pose) -> Pose {
    Pose::new(rest.at - vec2(0.0, 7.0 * rest.scale), rest.scale * 1.1)
}

/// It leans the way that it is being pulled.
fn dragged(rest: Pose, grip: Grip, motion: &Motion) -> Pose {
    let pull = grip.card_at().x - motion.pose().at.x;
    let lean = (pull / 120.0).clamp(-0.3, 0.3) + 0.05;
    Pose {
        angle: (lean * 50.0).round() / 50.0,
        ..Pose::new(grip.card_at(), rest.scale * 1.06)
    }
}

fn easing(from: Stance, to: Stance) -> Easing {
    match (from, to) {
        (Stance::Dragged, Stance::Held | Stance::Raised) => Easing::SPRING,
        (Stance::Raised, Stance::Held) | (_, Stance::Raised | Stance::Dragged) => Easing::QUICK,
        _ => Easing::FLIGHT,
    }
}

fn cast_shadows(mut shadows: Query<(&ChildOf, &mut Motion), With<Shadow>>, cards: Query<&Stance>) {
    for (card, mut motion) in &mut shadows {
        let height = match cards.get(card.parent()) {
            Ok(Stance::Dragged) => 1.0,
            Ok(Stance::Raised) => 0.4,
            _ => 0.0,
        };
        let pose = Pose::new(SHADOW.at + vec2(7.0, 14.0) * height, 1.0 + 0.05 * height);
        motion.aim(pose, Easing::QUICK);
    }
}
