//! Dresses the game's tile entities as sprite cards, and sends each to where it belongs.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::art::{self, Print, SHADOW, Shadow};
use super::board::Board;
use super::felt::Cloth;
use super::hand::Handling;
use super::layout::TableLayout;
use super::outlook::Outlook;
use super::poses::{dragged, hanging, in_deck, offered, parted, raised, resting};
use super::trimmings;
use crate::gui::art::Picture;
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::effects::sound::Cue;
use crate::gui::frame::Step;
use crate::gui::frame::language::LanguageChanged;
use crate::gui::online::Remote;
use crate::play::primes::{Event, Face, Owner, Place};
use crate::play::{Announcement, Screen};
use crate::present::Side;
use crate::rules::{Move, tiles};

/// The seconds from a tile's being played to its card's touching the felt.
pub const LANDING: f32 = 0.32;
/// The seconds from one card's being dealt to the next's.
const DEAL_INTERVAL: f32 = 0.055;
const THROW: Easing = Easing::new(LANDING, EaseFunction::CubicOut).hopping(0.28);
const TURN_OVER: Easing = Easing::new(0.3, EaseFunction::SineInOut).hopping(0.08);

/// What a card is doing, which decides how it moves next.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    InDeck,
    /// On its way to the hand, face down.
    Dealt,
    Held,
    Raised,
    Dragged,
    /// Over the tray, until the server has stored the move.
    Sent,
    /// On its way to the tray.
    Thrown,
    Laid,
}

pub fn plugin(app: &mut App) {
    app.add_observer(dress_tile).add_systems(
        Update,
        (
            deal_and_throw.in_set(Step::React),
            (arrange_cards, print_faces, cast_shadows)
                .chain()
                .in_set(Step::Arrange),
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
            Print::default(),
            Layer::Card(0),
            Motion::at(in_deck(&layout, 1.0)),
        ))
        .with_children(trimmings::spawn);
    Ok(())
}

fn deal_and_throw(
    mut announcements: MessageReader<Announcement>,
    board: Res<Board>,
    layout: Res<TableLayout>,
    mut cards: Query<(&Face, &Owner, &mut Stance, &mut Motion)>,
    mut cues: MessageWriter<Cue>,
) {
    for announcement in announcements.read() {
        match *announcement {
            Announcement::Primes(Event::Dealt { .. }) => {
                // The lowest tiles go first, and the far side's before the near's.
                let mut cards: Vec<_> = cards.iter_mut().collect();
                cards.sort_by_key(|(face, owner, ..)| (face.value(), owner.0 == board.near));
                for (order, (.., mut stance, mut motion)) in cards.into_iter().enumerate() {
                    let deck = in_deck(&layout, motion.destination().scale);
                    *stance = Stance::InDeck;
                    *motion = Motion::at(deck).after(DEAL_INTERVAL * order as f32);
                }
                cues.write(Cue::Deal);
            }
            Announcement::Primes(Event::Played { seat, tile, .. }) => {
                for (face, owner, mut stance, mut motion) in &mut cards {
                    if (owner.0, face.0) == (seat, tile) {
                        *stance = Stance::Thrown;
                        *motion = Motion::at(motion.pose());
                    }
                }
            }
            _ => {}
        }
    }
}

pub fn arrange_cards(
    mut cards: Query<(&Face, &Owner, &mut Stance, &mut Motion, &mut Layer)>,
    board: Res<Board>,
    cloth: Cloth,
    handling: Res<Handling>,
    outlook: Res<Outlook>,
    remote: Remote,
    mut cues: MessageWriter<Cue>,
) {
    let layout = &cloth.layout;
    for (&Face(tile), &Owner(owner), mut stance, mut motion, mut layer) in &mut cards {
        let side = board.side(owner);
        let place = board.place(owner, tile);
        let rest = resting(&board, layout, owner, tile);
        let is_handled = owner == board.handled();
        let is_considered = is_handled && handling.considered() == Some(tile);
        let is_reply = !is_handled && outlook.reply.is_some_and(|reply| reply.tile == tile);
        let step = tiles::Move::Tile {
            seat: owner,
            value: tile.value().into(),
        };
        let is_sent = remote.sent_move() == Some(Move::Primes(step));
        let drag = handling.grip.filter(|grip| is_considered && grip.dragging);
        let has_arrived = !motion.is_moving() && motion.destination().at == rest.at;
        let area = match place {
            Place::InHand => layout.hands[side].area,
            Place::Played(_) => layout.tray,
        };

        let next = match (place, *stance) {
            _ if !cloth.shows(area) => Stance::InDeck,
            (Place::Played(_), Stance::Thrown) if !has_arrived => Stance::Thrown,
            (Place::Played(_), _) => Stance::Laid,
            _ if is_sent => Stance::Sent,
            _ if drag.is_some() => Stance::Dragged,
            (_, Stance::InDeck | Stance::Dealt) if cloth.is_dealing() && !has_arrived => {
                Stance::Dealt
            }
            _ if is_considered => Stance::Raised,
            _ => Stance::Held,
        };
        let pose = match (next, drag) {
            (Stance::InDeck, _) => in_deck(layout, rest.scale),
            (Stance::Dealt, _) => Pose { flip: PI, ..rest },
            (Stance::Raised, _) => raised(rest, side, handling.lean),
            (Stance::Sent, _) => hanging(&board, layout),
            (Stance::Dragged, Some(grip)) => dragged(rest, grip, &motion),
            (Stance::Held, _) if is_reply => offered(rest),
            (Stance::Held, _) if is_handled => parted(rest, tile, handling.considered()),
            _ => rest,
        };
        motion.aim(pose, easing(*stance, next));
        if let Some(cue) = sound(*stance, next, side) {
            cues.write(cue);
        }
        *stance = next;
        *layer = match (place, next) {
            (_, Stance::Raised | Stance::Dragged | Stance::Sent | Stance::Thrown) => {
                Layer::Lifted(20)
            }
            (Place::Played(order), _) => Layer::Card(order),
            // Each card lies over the next, so that no coin is covered.
            (Place::InHand, _) => Layer::Card(40 - tile.value() as usize),
        };
    }
}

fn easing(from: Stance, to: Stance) -> Easing {
    match (from, to) {
        (_, Stance::Thrown) => THROW,
        (Stance::Dealt, Stance::Held | Stance::Raised) => TURN_OVER,
        (Stance::Dragged | Stance::Sent, Stance::Held | Stance::Raised) => Easing::SPRING,
        (Stance::Raised, Stance::Held) | (_, Stance::Raised | Stance::Dragged) => Easing::QUICK,
        _ => Easing::FLIGHT,
    }
}

fn sound(from: Stance, to: Stance, side: Side) -> Option<Cue> {
    match (from, to) {
        (Stance::Dealt, Stance::Held) if side == Side::Near => Some(Cue::Flip),
        (Stance::Held, Stance::Raised) => Some(Cue::Lift),
        (Stance::Thrown | Stance::Raised | Stance::Dragged, Stance::Laid) => Some(Cue::Card),
        _ => None,
    }
}

fn print_faces(
    mut cards: Query<(Ref<Face>, &Owner, &mut Print, &mut Picture)>,
    board: Res<Board>,
    layout: Res<TableLayout>,
    mut new_languages: MessageReader<LanguageChanged>,
) {
    let has_new_words = new_languages.read().count() > 0;
    for (face, &Owner(owner), mut print, mut picture) in &mut cards {
        let scale = resting(&board, &layout, owner, face.0).scale;
        if print.set_if_neq(Print::at(scale)) || face.is_changed() || has_new_words {
            picture.set_if_neq(Picture::new(art::card_in(face.0, *print)));
        }
    }
}

/// A ghost casts none.
fn cast_shadows(
    mut shadows: Query<(&ChildOf, &mut Motion), With<Shadow>>,
    cards: Query<(&Stance, &Motion), Without<Shadow>>,
) {
    for (card, mut motion) in &mut shadows {
        let Ok((stance, card)) = cards.get(card.parent()) else {
            continue;
        };
        let height = match stance {
            Stance::Dragged | Stance::Sent | Stance::Thrown => 1.0,
            Stance::Raised => 0.7,
            _ => 0.0,
        };
        let pose = Pose::new(SHADOW.at + vec2(9.0, 18.0) * height, 1.0 + 0.03 * height);
        let is_solid = card.destination().opacity == 1.0;
        motion.aim(pose.shown(is_solid), Easing::QUICK);
    }
}
