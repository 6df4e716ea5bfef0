//! Which cards are out at each stage, and where each lies.

use bevy::prelude::*;
use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{self, vec2};

use super::bench::{Bench, Piece};
use super::chest::Chest;
use super::debrief;
use super::ending::Parts;
use super::layout::{Layout, card_places};
use crate::gui::frame::Step;
use crate::gui::frame::viewport::Viewport;
use crate::gui::primes::art::CARD;
use crate::play::primes::Coaching;
use crate::present::officers::{Exhibit, Role, TurningPoint};
use crate::rules::tiles::Hand;
use crate::rules::tiles::campaign::Stage;

/// From one card of a fan to the next, in radians.
const FAN_STEP: f32 = 0.5;

/// In reading order.
#[derive(Resource, Default, Deref)]
pub struct Tableau(Vec<Laid>);

#[derive(Clone, Copy)]
pub struct Laid {
    pub piece: Piece,
    /// Before it is turned or raised.
    pub place: egui::Rect,
    pub angle: f32,
    /// Why the coach shows it.
    pub role: Option<Role>,
}

impl Laid {
    fn upright((piece, place): (Piece, egui::Rect)) -> Self {
        Self {
            piece,
            place,
            angle: 0.0,
            role: None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Tableau>()
        .add_systems(Update, lay_out.in_set(Step::Arrange));
}

pub fn lay_out(
    bench: Option<Res<Bench>>,
    coaching: Res<Coaching>,
    viewport: Res<Viewport>,
    mut tableau: ResMut<Tableau>,
) {
    tableau.0 = bench.map_or_else(Vec::new, |bench| {
        let layout = Layout::of(&viewport);
        match (bench.campaign.stage, coaching.debrief) {
            (Stage::Setback, None) => Vec::new(),
            (Stage::Setback, Some(debrief)) => {
                exhibits(&layout, &TurningPoint::of(&bench.campaign, debrief))
            }
            (Stage::Over, _) => fan(Parts::crest(&layout), bench.hand),
            _ => hands_and_chest(&layout, &bench),
        }
    });
}

fn hands_and_chest(layout: &Layout, bench: &Bench) -> Vec<Laid> {
    let row = |room| card_places(room, Hand::SIZE, 1, 1.1);
    let theirs = bench.campaign.table.iter().flat_map(|it| it.hand.tiles());
    let spares = bench.spares();
    let in_chest = Chest::new(layout, spares.len()).places();
    (theirs.map(Piece::theirs).zip(row(layout.theirs)))
        .chain(bench.hand.tiles().map(Piece::own).zip(row(layout.hand)))
        .chain(spares.into_iter().map(Piece::own).zip(in_chest))
        .map(Laid::upright)
        .collect()
}

fn exhibits(layout: &Layout, point: &TurningPoint) -> Vec<Laid> {
    let mut room = layout.exhibits;
    room.max.y -= debrief::CAPTION;
    // With no gauge to show, they have the whole width of the note.
    if point.position.is_none() {
        room.max.x = layout.sheet.right();
    }
    let places = card_places(room, point.exhibits.len(), 1, 1.5);
    let exhibits = point.exhibits.iter().zip(places);
    let lay = |(exhibit, place): (&Exhibit, _)| {
        let (side, tile) = (exhibit.side, exhibit.tile);
        Laid {
            role: Some(exhibit.role),
            ..Laid::upright((Piece { side, tile }, place))
        }
    };
    exhibits.map(lay).collect()
}

/// The last hand, spread out from behind the ending's `crest`.
fn fan(crest: egui::Rect, hand: Hand) -> Vec<Laid> {
    let size = CARD * (0.92 * crest.height() / CARD.y);
    let lay = |(tile, step): (_, i8)| {
        let angle = FAN_STEP * f32::from(step);
        let out = Rot2::from_angle(angle) * vec2(0.0, -0.95 * crest.height());
        let place = egui::Rect::from_center_size(crest.center() + out, size);
        Laid {
            angle,
            ..Laid::upright((Piece::own(tile), place))
        }
    };
    hand.tiles().zip(-2..).map(lay).collect()
}
