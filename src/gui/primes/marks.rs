//! What lies over a card's face: its back, its glow, and what is worth knowing about it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{pos2, vec2};

use super::art::{self, CARD, Print};
use super::badge::Badge;
use super::cards::{Stance, arrange_cards};
use super::hand::Handling;
use super::study::Study;
use crate::ai::coach::Facts;
use crate::gui::art::motion::{Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Step;
use crate::play::primes::{Face, Owner, Place, Table};
use crate::play::{Activity, Screen};
use crate::present::primes::{Preview, bust_at, busted_tile};
use crate::rules::Seat;
use crate::rules::tiles::{Tile, penalty};
use crate::words::number;

/// Each is a child of every card, from the bottom up.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Mark {
    Glow,
    /// The penalty for keeping the 5.
    Pennant,
    Bust,
    /// How the round would end.
    Ending,
    /// A hint's, a lesson's or the coach's.
    Advice,
}

#[derive(Component)]
struct Back;

/// A card, as far as its marks depend on it.
#[derive(Clone, Copy)]
struct Card {
    tile: Tile,
    owner: Seat,
    place: Place,
    stance: Stance,
    print: Print,
}

/// All that decides which marks a card wears.
#[derive(SystemParam)]
struct Marker<'w, 's> {
    table: Table<'w, 's>,
    handling: Res<'w, Handling>,
    study: Study<'w>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (show_marks, tint_busts, draw_backs)
                .after(arrange_cards)
                .in_set(Step::Arrange),
            turn_backs.after(Step::Show),
        )
            .run_if(in_state(Screen::Primes)),
    );
}

pub fn spawn(card: &mut ChildSpawnerCommands) {
    use Mark::*;
    let marks = [Glow, Pennant, Bust, Ending, Advice];
    for mark in marks {
        card.spawn((mark, Layer::Over(mark as usize), Picture::default()));
    }
    let lying = Motion::at(Pose::CENTRED);
    card.spawn((Back, Layer::Over(marks.len()), Picture::default(), lying));
}

/// A mark that has no drawing keeps its last image while it fades.
fn show_marks(
    mut marks: Query<(&Mark, &ChildOf, &mut Picture, &mut Motion)>,
    cards: Query<(&Face, &Owner, &Place, &Stance, &Print)>,
    marker: Marker,
) -> Result {
    for (&mark, parent, mut picture, mut motion) in &mut marks {
        let (&Face(tile), &Owner(owner), &place, &stance, &print) = cards.get(parent.parent())?;
        let card = Card {
            tile,
            owner,
            place,
            stance,
            print,
        };
        let is_face_up = !matches!(stance, Stance::InDeck | Stance::Dealt);
        let wanted = marker.picture(mark, card).filter(|_| is_face_up);
        motion.fade(marker.pose(mark, card).shown(wanted.is_some()));
        picture.set_if_neq(wanted.unwrap_or_default());
    }
    Ok(())
}

fn tint_busts(mut cards: Query<(&Face, &Owner, &Place, &mut Sprite)>, table: Table) {
    for (&Face(tile), &Owner(owner), &place, mut sprite) in &mut cards {
        let tint = busts_at(&table, owner, tile, place).map_or(Color::WHITE, |_| art::BUST_TINT);
        if sprite.color != tint {
            sprite.color = tint;
        }
    }
}

/// The total at which a card would go bust, or has.
fn busts_at(table: &Table, owner: Seat, tile: Tile, place: Place) -> Option<i32> {
    match place {
        Place::InHand => bust_at(table, tile),
        Place::Played(_) => (busted_tile(table) == Some((owner, tile))).then(|| table.total()),
    }
}

/// Only while it can be seen, so that it is not drawn again for each size of card.
fn draw_backs(
    mut backs: Query<(&ChildOf, &mut Picture), With<Back>>,
    cards: Query<&Motion>,
) -> Result {
    for (card, mut picture) in &mut backs {
        let is_wanted = !cards.get(card.parent())?.destination().is_face_up();
        let back = is_wanted.then(|| Picture::new(art::back()));
        picture.set_if_neq(back.unwrap_or_default());
    }
    Ok(())
}

fn turn_backs(
    mut backs: Query<(&ChildOf, &mut Visibility), With<Back>>,
    cards: Query<&Motion>,
) -> Result {
    for (card, mut visibility) in &mut backs {
        visibility.set_if_neq(if cards.get(card.parent())?.pose().is_face_up() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
    Ok(())
}

impl Marker<'_, '_> {
    fn picture(&self, mark: Mark, card: Card) -> Option<Picture> {
        let drawing = match mark {
            Mark::Glow => return self.glows(card).then(|| Picture::soft(glow())),
            Mark::Pennant => pennant(self.owed(card)?),
            Mark::Bust => {
                let total = busts_at(&self.table, card.owner, card.tile, card.place)?;
                art::bust(Some(total), card.print)
            }
            Mark::Ending => self.ending(card)?.drawing(card.print),
            Mark::Advice => self.advice(card)?.drawing(card.print),
        };
        Some(Picture::new(drawing))
    }

    fn pose(&self, mark: Mark, card: Card) -> Pose {
        let scale = card.print.enlargement();
        let foot = CARD.y / 2.0 - 6.0 - 12.0 * scale;
        match mark {
            Mark::Glow | Mark::Bust => Pose::CENTRED,
            Mark::Pennant => Pose::new(card.print.coin() + vec2(0.0, 31.0 * scale), scale),
            Mark::Advice if self.ending(card).is_some() => {
                Pose::new(pos2(0.0, -CARD.y / 2.0 - 6.0 * scale), scale)
            }
            Mark::Ending | Mark::Advice => Pose::new(pos2(0.0, foot), scale),
        }
    }

    fn glows(&self, card: Card) -> bool {
        matches!(card.stance, Stance::Raised | Stance::Dragged) || self.advice(card).is_some()
    }

    fn owed(&self, card: Card) -> Option<i32> {
        let hand = self.table.hand(card.owner);
        (hand.five() == Some(card.tile)).then(|| penalty(hand))
    }

    /// A lesson leaves it for the player to find.
    fn ending(&self, card: Card) -> Option<Badge> {
        if card.owner != self.table.viewer() || self.study.activity() == Activity::Lesson {
            return None;
        }
        let preview = Preview::of(&self.table, card.tile)?;
        preview.ending.map(|_| Badge::Ends(preview.lead))
    }

    fn advice(&self, card: Card) -> Option<Badge> {
        let hinted = self.handling.hint.as_ref();
        let hinted = hinted.map(|hint| (hint.tile, Badge::Best));
        let (tile, badge) = pointed_out(&self.study).or(hinted)?;
        (card.owner == self.table.viewer() && card.tile == tile).then_some(badge)
    }
}

/// The viewer's tile that the coach or a lesson draws attention to.
fn pointed_out(study: &Study) -> Option<(Tile, Badge)> {
    if let Some(lesson) = study.lesson() {
        return Some((lesson.cue()?, Badge::PlayThis));
    }
    match &study.review()?.note()?.facts {
        Facts::Primes(facts) => Some((facts.better?, Badge::Better)),
        Facts::Sea(_) => None,
    }
}

fn glow() -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/halo.svg"))
}

pub fn pennant(penalty: i32) -> Drawing {
    Drawing::piece(include_str!("../../../assets/primes/pennant.svg"))
        .with_text("penalty", &number(penalty))
}
