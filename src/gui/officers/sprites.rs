//! The cards and the chest, as sprites that follow the tableau.

use bevy::prelude::*;
use bevy_egui::egui::{pos2, vec2};

use super::bench::{Bench, Piece};
use super::chest::Chest;
use super::layout::Layout;
use super::tableau::{self, Laid, Tableau};
use crate::gui::art::motion::{Easing, Layer, Motion, Pose};
use crate::gui::art::{Drawing, Picture};
use crate::gui::frame::Step;
use crate::gui::frame::viewport::Viewport;
use crate::gui::primes::art::{self, CARD, Print};
use crate::present::Side;
use crate::present::officers::Role;
use crate::rules::tiles::Tile;
use crate::rules::tiles::campaign::Stage;
use crate::words::say;

/// How far a card rises under the pointer, and when it is picked, at its natural size.
const WARM_RISE: f32 = 4.0;
const PICKED_RISE: f32 = 8.0;
/// Multiplies the colours of a card that has no part in the pick under way.
const SHADED: Color = Color::srgb(0.78, 0.78, 0.78);
/// The seconds between one new card and the next.
const STAGGER: f32 = 0.05;
/// How many letters fit on the ribbon of a mark that cannot fire.
const RIBBON_LETTERS: f32 = 9.5;
/// The chest's front lies over this many cards.
const BEHIND_FRONT: usize = 32;

#[derive(Component)]
struct Card {
    piece: Piece,
    face: Tile,
}

/// The light around a card. It is the card's child.
#[derive(Component)]
struct Halo;

#[derive(Component, Clone, Copy)]
enum ChestPart {
    Back,
    Front,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_chest).add_systems(
        Update,
        (
            deal_and_gather,
            move_cards,
            light_halos,
            shade_cards,
            place_chest,
        )
            .chain()
            .after(tableau::lay_out)
            .in_set(Step::Arrange),
    );
}

fn spawn_chest(mut commands: Commands) {
    for part in [
        (ChestPart::Back, Layer::Markings),
        (ChestPart::Front, Layer::Card(BEHIND_FRONT)),
    ] {
        commands.spawn((Name::new("Chest"), part, Picture::default()));
    }
}

fn place_chest(
    bench: Option<Res<Bench>>,
    viewport: Res<Viewport>,
    mut parts: Query<(&ChestPart, &mut Picture, &mut Motion, &mut Visibility)>,
) {
    let bench = bench.filter(|it| !matches!(it.campaign.stage, Stage::Setback | Stage::Over));
    let chest = bench.map(|bench| Chest::new(&Layout::of(&viewport), bench.spares().len()));
    for (part, mut picture, mut motion, mut visibility) in &mut parts {
        let drawing = chest.as_ref().and_then(|chest| match part {
            ChestPart::Back => Some(chest.back()),
            ChestPart::Front => chest.front(),
        });
        let Some((drawing, chest)) = drawing.zip(chest.as_ref()) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        picture.set_if_neq(Picture::new(drawing));
        *motion = Motion::at(chest.pose());
    }
}

/// A new card sets off from one that leaves with the same face, so a reward flies to the chest.
fn deal_and_gather(
    tableau: Res<Tableau>,
    viewport: Res<Viewport>,
    cards: Query<(Entity, &Card, &Motion)>,
    mut commands: Commands,
) {
    let mut leaving = Vec::new();
    for (entity, card, motion) in &cards {
        if !tableau.iter().any(|laid| laid.piece == card.piece) {
            leaving.push((card.face, motion.pose()));
            commands.entity(entity).despawn();
        }
    }
    let is_new = |laid: &&Laid| !cards.iter().any(|(_, card, _)| card.piece == laid.piece);
    for (order, laid) in tableau.iter().filter(is_new).enumerate() {
        let (piece, face) = (laid.piece, laid.piece.tile);
        let motion = match leaving.iter().find(|(tile, _)| *tile == face) {
            Some(&(_, pose)) => Motion::at(pose),
            None => Motion::at(origin(laid, &viewport)).after(STAGGER * order as f32),
        };
        let halo = Drawing::piece(include_str!("../../../assets/primes/halo.svg"));
        commands
            .spawn((
                Name::new("Card"),
                Card { piece, face },
                art::card_sprite(face),
            ))
            .insert((motion, Layer::Card(0)))
            .with_child((Halo, Layer::Above, Picture::new(halo)));
    }
}

/// The officer deals from the medallion, and the player's cards rise into place.
fn origin(laid: &Laid, viewport: &Viewport) -> Pose {
    let scale = laid.place.width() / CARD.x;
    let pose = match laid.piece.side {
        Side::Far => Pose::new(Layout::of(viewport).medallion.center(), 0.4 * scale),
        Side::Near => Pose::new(laid.place.center() + vec2(0.0, 30.0 * scale), scale),
    };
    pose.shown(false)
}

fn move_cards(
    bench: Option<Res<Bench>>,
    tableau: Res<Tableau>,
    mut cards: Query<(&mut Card, &mut Picture, &mut Motion, &mut Layer)>,
) {
    let Some(bench) = bench else {
        return;
    };
    for (mut card, mut picture, mut motion, mut layer) in &mut cards {
        let Some(order) = tableau.iter().position(|laid| laid.piece == card.piece) else {
            continue;
        };
        let (pose, easing) = destination(&tableau[order], &bench);
        let is_far = pose.at.distance(motion.pose().at) > CARD.y * pose.scale / 2.0;
        let is_dragged = bench.dragged.is_some_and(|(held, _)| held == card.piece);
        *layer = match is_far || is_dragged {
            true => Layer::Lifted(order),
            false => Layer::Card(order),
        };
        let is_flying = is_far && !is_dragged;
        motion.aim(pose, if is_flying { Easing::FLIGHT } else { easing });
        card.face = bench.face(card.piece);
        let drawing = drawing(card.face, Print::at(pose.scale), bench.is_idle(card.piece));
        picture.set_if_neq(Picture::new(drawing));
    }
}

fn destination(laid: &Laid, bench: &Bench) -> (Pose, Easing) {
    let scale = laid.place.width() / CARD.x;
    let raised = |rise: f32| laid.place.center() - vec2(0.0, rise * scale);
    let (at, angle, easing) = match bench.dragged {
        Some((held, pointer)) if held == laid.piece => (pointer, 0.06, Easing::INSTANT),
        _ if bench.is_picked(laid.piece) => (raised(PICKED_RISE), 0.05, Easing::SPRING),
        _ if bench.warm == Some(laid.piece) => (raised(WARM_RISE), laid.angle, Easing::QUICK),
        _ => (raised(0.0), laid.angle, Easing::SPRING),
    };
    let pose = Pose {
        angle,
        ..Pose::new(at, scale)
    };
    (pose, easing)
}

/// A mark that cannot fire is dimmed and struck through, and says so where there is room.
fn drawing(face: Tile, print: Print, is_idle: bool) -> Drawing {
    let card = art::card_in(face, print);
    if !is_idle {
        return card;
    }
    let veil = Drawing::piece(include_str!("../../../assets/officers/idle.svg"));
    let card = card.under(&veil, print.icon());
    if print != Print::Usual {
        return card;
    }
    let label = say!("campaign-idle");
    let ribbon = Drawing::piece(include_str!("../../../assets/officers/idle-ribbon.svg"))
        .with("lettering", (RIBBON_LETTERS / art::length(&label)).min(1.0))
        .with_text("label", &label);
    card.under(&ribbon, Pose::new(pos2(0.0, 24.0), 1.0))
}

fn light_halos(
    bench: Option<Res<Bench>>,
    tableau: Res<Tableau>,
    cards: Query<(&Card, &Motion), Without<Halo>>,
    mut halos: Query<(&ChildOf, &mut Motion), With<Halo>>,
) {
    for (child_of, mut motion) in &mut halos {
        let (Some(bench), Ok((&Card { piece, .. }, card))) = (&bench, cards.get(child_of.parent()))
        else {
            continue;
        };
        let is_better = |laid: &Laid| laid.piece == piece && laid.role == Some(Role::Better);
        let is_lit =
            bench.is_picked(piece) || bench.invites(piece) || tableau.iter().any(is_better);
        motion.fade(Pose::CENTRED.shown(is_lit && card.pose().opacity == 1.0));
    }
}

fn shade_cards(bench: Option<Res<Bench>>, mut cards: Query<(&Card, &mut Sprite)>) {
    for (card, mut sprite) in &mut cards {
        let is_aside = bench.as_ref().is_some_and(|it| it.is_aside(card.piece));
        let tint = if is_aside { SHADED } else { Color::WHITE };
        sprite.color = tint.with_alpha(sprite.color.alpha());
    }
}
