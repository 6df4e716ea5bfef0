//! The marks on a card: whose it is, and what is worth knowing about it.

use bevy::prelude::*;
use bevy_egui::egui::pos2;

use super::art::{self, Badge, CARD, POINTS_Y};
use super::hand::Handling;
use super::study::Study;
use crate::ai::coach::Facts;
use crate::gui::art::Picture;
use crate::gui::art::motion::{Motion, Pose};
use crate::gui::frame::Step;
use crate::gui::kit::theme::{IVORY, colour_of};
use crate::play::primes::{Face, Owner, Place, Table};
use crate::play::{Activity, Screen, Viewer};
use crate::present::Side;
use crate::present::primes::{bust_at, busted_tile};
use crate::rules::tiles::Tile;

/// The edge that shows whose a played card is, or which card the keyboard has chosen.
#[derive(Component)]
pub struct Ring;

/// Where a card shows its [`Badge`], when it has one.
#[derive(Component)]
pub struct Tag;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_rings, show_badges)
            .chain()
            .in_set(Step::Arrange)
            .run_if(in_state(Screen::Primes)),
    );
}

fn show_rings(
    mut rings: Query<(&ChildOf, &mut Picture, &mut Motion), With<Ring>>,
    cards: Query<(&Face, &Owner, &Place)>,
    viewer: Res<Viewer>,
    handling: Res<Handling>,
) -> Result {
    for (card, mut picture, mut motion) in &mut rings {
        let (&Face(tile), &Owner(owner), &place) = cards.get(card.parent())?;
        let colour = match (place, Side::of(owner, viewer.0)) {
            (Place::Played(_), side) => Some(colour_of(side)),
            (Place::InHand, Side::Near) if handling.selected == Some(tile) => Some(IVORY),
            (Place::InHand, _) => None,
        };
        if let Some(colour) = colour {
            picture.set_if_neq(Picture::new(art::ring(colour)));
        }
        motion.fade(Pose::CENTRED.shown(colour.is_some()));
    }
    Ok(())
}

fn show_badges(
    mut tags: Query<(&ChildOf, &mut Picture, &mut Motion), With<Tag>>,
    cards: Query<(&Face, &Owner, &Place)>,
    table: Table,
    handling: Res<Handling>,
    study: Study,
) -> Result {
    let pointed_out = pointed_out(&study);
    let may_play = table.turn().is_some() && study.activity() != Activity::Review;
    let busted = busted_tile(&table);
    for (card, mut picture, mut motion) in &mut tags {
        let (&Face(tile), &Owner(owner), &place) = cards.get(card.parent())?;
        let is_near = owner == table.viewer();
        let badge = match pointed_out {
            Some((pointed, badge)) if is_near && pointed == tile => Some(badge),
            _ if is_near && place == Place::InHand && may_play => advice(&table, &handling, tile),
            _ => (busted == Some((owner, tile))).then_some(Badge::NoPoints),
        };
        // On a card that has been played, the badge covers the points.
        let height = match place {
            Place::InHand => -CARD.y / 2.0 - 12.0,
            Place::Played(_) => POINTS_Y,
        };
        motion.fade(Pose::new(pos2(0.0, height), 1.0).shown(badge.is_some()));
        if let Some(badge) = badge {
            picture.set_if_neq(Picture::new(art::badge(badge)));
        }
    }
    Ok(())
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

/// The badge of a tile that the viewer may play.
fn advice(table: &Table, handling: &Handling, tile: Tile) -> Option<Badge> {
    let is_hinted = handling.hint.as_ref().is_some_and(|hint| hint.tile == tile);
    bust_at(table, tile)
        .map(Badge::Busts)
        .or(is_hinted.then_some(Badge::Best))
}
