//! Dresses the game's tile entities as sprite cards, and sends each to where it belongs.

use bevy::prelude::*;
use bevy_egui::egui::{pos2, vec2};

use super::art::{self, CARD, SHADOW, Shadow};
use super::hand::Handling;
use super::layout::TableLayout;
use super::pace::Pace;
use crate::ai::coach::Facts;
use crate::gui::art::Picture;
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::frame::Step;
use crate::gui::kit::theme::{IVORY, colour_of};
use crate::play::primes::{Event, Face, Owner, Phase, Place, Table};
use crate::play::{Announcement, Lesson, Review, Screen};
use crate::rules::Side;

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

/// The edge that shows whose a played card is, or which card the keyboard has chosen.
#[derive(Component)]
struct Ring;

/// The tag over a card: a bust, or the hint.
#[derive(Component)]
struct Badge;

pub fn plugin(app: &mut App) {
    app.add_observer(dress_tile).add_systems(
        Update,
        (
            deal.in_set(Step::React),
            (arrange_cards, cast_shadows, show_rings, show_badges)
                .chain()
                .in_set(Step::Arrange),
        )
            .run_if(in_state(Screen::Primes)),
    );
}

/// Where cards wait to be dealt: just off the right of the table.
fn deck(layout: &TableLayout) -> Pose {
    Pose {
        angle: 0.9,
        ..Pose::new(
            pos2(
                layout.oval.0.center().x * 2.0 + CARD.y,
                layout.oval.0.center().y,
            ),
            0.7,
        )
    }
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
            Motion::at(deck(&layout)),
        ))
        .with_child((Ring, Layer::Above, Picture::default()))
        .with_child((Badge, Layer::Above, Picture::default()));
    Ok(())
}

fn deal(
    mut announcements: MessageReader<Announcement>,
    layout: Res<TableLayout>,
    mut cards: Query<(&Face, &Owner, &mut Stance, &mut Motion)>,
) {
    if announcements
        .read()
        .any(|announcement| matches!(announcement, Announcement::Primes(Event::Dealt { .. })))
    {
        let mut cards: Vec<_> = cards.iter_mut().collect();
        cards.sort_by_key(|(face, owner, ..)| (face.0, owner.0 == Side::Player));
        for (order, (.., mut stance, mut motion)) in cards.into_iter().enumerate() {
            *stance = Stance::InDeck;
            *motion = Motion::at(deck(&layout)).after(0.055 * order as f32);
        }
    }
}

fn arrange_cards(
    mut cards: Query<(&Face, &Owner, &Place, &mut Stance, &mut Motion, &mut Layer)>,
    table: Table,
    (layout, handling, pace, phase): (
        Res<TableLayout>,
        Res<Handling>,
        Res<Pace>,
        Res<State<Phase>>,
    ),
) {
    let slots = super::felt::slots(&table);
    for (&Face(tile), &Owner(side), &place, mut stance, mut motion, mut layer) in &mut cards {
        let hand = table.hand(side);
        let index = hand
            .tiles()
            .position(|held| held == tile)
            .unwrap_or_default();
        let rest = layout.hands[side].pose(index, hand.count() as usize);
        let ours = side == Side::Player;
        let (next, pose) = match (place, handling.grip) {
            _ if !pace.table_in_view(**phase) => (Stance::InDeck, deck(&layout)),
            (Place::Played(order), _) => {
                (Stance::Laid, super::felt::laid(&layout, side, order, slots))
            }
            (_, Some(grip)) if ours && grip.tile == tile && grip.dragging => {
                let angle =
                    ((grip.card_at().x - motion.pose().at.x) / 120.0).clamp(-0.3, 0.3) + 0.05;
                (
                    Stance::Dragged,
                    Pose {
                        angle: (angle * 50.0).round() / 50.0,
                        ..Pose::new(grip.card_at(), rest.scale * 1.06)
                    },
                )
            }
            // It grows as much as it rises, so its lower edge stays under the pointer.
            _ if ours && handling.considered() == Some(tile) => (
                Stance::Raised,
                Pose::new(rest.at - vec2(0.0, 7.0 * rest.scale), rest.scale * 1.1),
            ),
            _ => (Stance::Held, rest),
        };
        motion.aim(
            pose,
            match (*stance, next) {
                (Stance::Dragged, Stance::Held | Stance::Raised) => Easing::SPRING,
                (Stance::Raised, Stance::Held) | (_, Stance::Raised | Stance::Dragged) => {
                    Easing::QUICK
                }
                _ => Easing::FLIGHT,
            },
        );
        if *phase == Phase::Opening && pace.is_done() {
            motion.finish();
        }
        *stance = next;
        *layer = match place {
            Place::Played(order) if motion.is_moving() => Layer::Lifted(order),
            Place::Played(order) => Layer::Card(order),
            Place::InHand if matches!(next, Stance::Held | Stance::InDeck) => {
                Layer::Card(10 + index)
            }
            Place::InHand => Layer::Lifted(20),
        };
    }
}

fn cast_shadows(mut shadows: Query<(&ChildOf, &mut Motion), With<Shadow>>, cards: Query<&Stance>) {
    for (card, mut motion) in &mut shadows {
        let height = match cards.get(card.parent()) {
            Ok(Stance::Dragged) => 1.0,
            Ok(Stance::Raised) => 0.4,
            _ => 0.0,
        };
        motion.aim(
            Pose::new(SHADOW.at + vec2(7.0, 14.0) * height, 1.0 + 0.05 * height),
            Easing::QUICK,
        );
    }
}

fn show_rings(
    mut rings: Query<(&ChildOf, &mut Picture, &mut Motion), With<Ring>>,
    cards: Query<(&Face, &Owner, &Place)>,
    handling: Res<Handling>,
) -> Result {
    for (card, mut picture, mut motion) in &mut rings {
        let (face, owner, place) = cards.get(card.parent())?;
        let played = *place != Place::InHand;
        let shown = played || (owner.0 == Side::Player && handling.selected == Some(face.0));
        if shown {
            picture.set_if_neq(Picture::new(art::ring(if played {
                colour_of(owner.0)
            } else {
                IVORY
            })));
        }
        motion.fade(Pose::CENTRED.shown(shown));
    }
    Ok(())
}

fn show_badges(
    mut badges: Query<(&ChildOf, &mut Picture, &mut Motion), With<Badge>>,
    cards: Query<(&Face, &Owner, &Place)>,
    table: Table,
    handling: Res<Handling>,
    (review, lesson): (Option<Res<Review>>, Option<Res<Lesson>>),
) -> Result {
    let better = review
        .as_ref()
        .and_then(|review| match review.note()?.facts {
            Facts::Primes(facts) => facts.better,
            Facts::Sea(_) => None,
        });
    let pointed = better
        .map(|tile| (tile, "better"))
        .or_else(|| Some((lesson?.cue()?, "play this")));
    let last = table.played().last().copied();
    for (card, mut picture, mut motion) in &mut badges {
        let (&Face(tile), &Owner(side), &place) = cards.get(card.parent())?;
        let playable = side == Side::Player
            && place == Place::InHand
            && table.turn().is_some()
            && review.is_none();
        let badge = if let Some((_, label)) =
            pointed.filter(|(pointed, _)| (Side::Player, *pointed) == (side, tile))
        {
            Some(art::badge(label, false))
        } else if playable && table.would_bust(tile) {
            Some(art::badge(
                &format!("busts: {}", table.total() + tile.value()),
                true,
            ))
        } else if playable
            && handling
                .hint
                .as_ref()
                .is_some_and(|(hinted, _)| *hinted == tile)
        {
            Some(art::badge("best tile", false))
        } else {
            (last == Some((side, tile)) && table.target().busts(table.total()))
                .then(|| art::badge("no points", true))
        };
        // On a card that has busted, the badge covers the points.
        let height = if place == Place::InHand {
            -CARD.y / 2.0 - 12.0
        } else {
            art::POINTS_Y
        };
        motion.fade(Pose::new(pos2(0.0, height), 1.0).shown(badge.is_some()));
        if let Some(badge) = badge {
            picture.set_if_neq(Picture::new(badge));
        }
    }
    Ok(())
}
