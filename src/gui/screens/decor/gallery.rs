//! The picture of each game, and of each way to play it.

use bevy_egui::egui::{Vec2, pos2, vec2};
use jiff::civil::Date;

use super::turned;
use super::vignette::{Figure, Ground, Pattern, Vignette};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::primes::art as cards;
use crate::gui::sea::art::{Hull, Look, Piece};
use crate::present::setup::{PrimesMode, SeaMode, Title, Way};
use crate::rules::Seat;
use crate::rules::sea::{BoatsMode, Power};
use crate::rules::tiles::campaign::Officer;
use crate::rules::tiles::{Mark, Tile};

/// A narrow box cuts the ends off its picture.
const LID: Vec2 = vec2(215.0, 130.0);
const CARD_FRONT: Vec2 = vec2(190.0, 140.0);

pub(super) type Figures = Vec<(Figure, Pose)>;

impl Vignette {
    pub fn of_title(title: Title) -> Self {
        let (ground, pattern, figures) = match title {
            Title::Primes => (Ground::Felt, Pattern::Rays, fan(&Tile::CLASSIC, 42.0, 7.0)),
            Title::SeaBattle => (Ground::Sea, Pattern::Chart, fleet_under_fire()),
            Title::Battleboats => (Ground::Teal, Pattern::Chart, hunt_with_powers()),
        };
        Self {
            ground,
            pattern,
            core: LID,
            figures,
        }
    }

    pub fn of_way(way: Way, today: Date) -> Self {
        let [one, _, three, _, seven] = Tile::CLASSIC;
        let (ground, pattern, figures) = match way {
            Way::Primes(PrimesMode::Classic) => {
                let hand = fan(&[one, three, seven], 46.0, 14.0);
                (Ground::Felt, Pattern::Rays, hand)
            }
            Way::Primes(PrimesMode::Guide) => (Ground::Teal, Pattern::Rays, guiding_light()),
            Way::Primes(PrimesMode::Dealt) => (Ground::Plum, Pattern::Rays, fresh_deal()),
            Way::Primes(PrimesMode::Officers) => (Ground::Wine, Pattern::Rays, top_table()),
            Way::Primes(PrimesMode::Daily) => (Ground::Dawn, Pattern::Rays, days_deal(today)),
            Way::Primes(PrimesMode::Two) => (Ground::Sea, Pattern::Rays, across_the_table()),
            Way::SeaBattle(SeaMode::Two) => (Ground::Teal, Pattern::Rays, behind_the_curtain()),
            Way::Primes(PrimesMode::Puzzles) => (Ground::Night, Pattern::Rays, riddle()),
            Way::SeaBattle(SeaMode::Battle) => (Ground::Sea, Pattern::Chart, duel()),
            Way::SeaBattle(SeaMode::Challenge) => (Ground::Night, Pattern::Chart, in_the_sights()),
            Way::SeaBattle(SeaMode::Daily) => (Ground::Dawn, Pattern::Rays, new_day(today)),
            Way::Battleboats(BoatsMode::Standard) => (Ground::Teal, Pattern::Chart, small_hunt()),
            Way::Battleboats(BoatsMode::Expert) => (Ground::Night, Pattern::Chart, great_hunt()),
        };
        Self {
            ground,
            pattern,
            core: CARD_FRONT,
            figures,
        }
    }

    /// For the daily challenge's ticket.
    pub fn of_ticket() -> Self {
        Self {
            ground: Ground::Sea,
            pattern: Pattern::Chart,
            core: Vec2::splat(96.0),
            figures: vec![
                ship(2, [0.0, 20.0], 1.0, -8.0),
                piece(Piece::Reticle, [0.0, -10.0], 1.6),
            ],
        }
    }
}

/// Cards so many points and so many degrees apart.
fn fan(tiles: &[Tile], spacing: f32, degrees: f32) -> Figures {
    let middle = (tiles.len() as f32 - 1.0) / 2.0;
    let lay = |(index, &tile): (usize, &Tile)| {
        let place = index as f32 - middle;
        let droop = 0.5 * spacing * place * (degrees * place).to_radians();
        card(
            cards::card(tile),
            [spacing * place, droop - 4.0],
            degrees * place,
        )
    };
    tiles.iter().enumerate().map(lay).collect()
}

fn guiding_light() -> Figures {
    let [_, two, _, five, _] = Tile::CLASSIC;
    let lantern = Drawing::piece(include_str!("../../../../assets/room/lantern.svg"));
    vec![
        card(cards::card(two), [-48.0, 4.0], -12.0),
        card(cards::card(five), [50.0, 4.0], 12.0),
        (Figure::Piece(lantern), turned(pos2(-6.0, 4.0), 1.0, 0.0)),
    ]
}

fn fresh_deal() -> Figures {
    let thirteen = Tile::new(13, 5).with_mark(Mark::Lifebuoy);
    vec![
        card(cards::back(), [-48.0, 2.0], -15.0),
        card(
            cards::card(Tile::TWO.with_mark(Mark::Echo)),
            [54.0, 2.0],
            13.0,
        ),
        card(cards::card(thirteen), [-4.0, -4.0], -2.0),
    ]
}

fn top_table() -> Figures {
    vec![
        officer(Officer::Cook, [-58.0, 16.0], 0.64),
        officer(Officer::Gunner, [58.0, 16.0], 0.64),
        officer(Officer::Admiral, [0.0, 0.0], 1.0),
    ]
}

fn days_deal(today: Date) -> Figures {
    vec![
        card(cards::back(), [40.0, 0.0], 14.0),
        (Figure::Leaf(today), turned(pos2(-24.0, 0.0), 1.05, -6.0)),
    ]
}

fn riddle() -> Figures {
    let [.., seven] = Tile::CLASSIC;
    vec![
        card(cards::card(seven), [-42.0, -2.0], -14.0),
        card(cards::back(), [42.0, -2.0], 14.0),
        (Figure::Riddle, turned(pos2(0.0, 22.0), 0.68, 0.0)),
    ]
}

fn across_the_table() -> Figures {
    vec![
        card(cards::back(), [0.0, -10.0], 0.0),
        (
            Figure::Person(Seat::Zero),
            Pose::new(pos2(-50.0, 16.0), 0.76),
        ),
        (Figure::Person(Seat::One), Pose::new(pos2(50.0, 16.0), 0.76)),
    ]
}

fn behind_the_curtain() -> Figures {
    vec![
        (Figure::Curtained, Pose::new(pos2(0.0, -14.0), 1.05)),
        ship(2, [-28.0, -16.0], 0.85, 90.0),
        (
            Figure::Person(Seat::Zero),
            Pose::new(pos2(-62.0, 36.0), 0.54),
        ),
        (Figure::Person(Seat::One), Pose::new(pos2(62.0, 36.0), 0.54)),
    ]
}

fn fleet_under_fire() -> Figures {
    vec![
        ship(5, [-14.0, -22.0], 1.12, -6.0),
        ship(3, [54.0, 32.0], 1.05, -6.0),
        piece(Piece::Hit, [30.0, -34.0], 1.15),
        piece(Piece::Miss, [-112.0, 32.0], 0.9),
        piece(Piece::Splash, [-58.0, 34.0], 1.0),
        piece(Piece::Miss, [124.0, -36.0], 0.8),
    ]
}

fn hunt_with_powers() -> Figures {
    vec![
        ship(4, [-34.0, -32.0], 1.05, 3.0),
        piece(Piece::Splash, [-126.0, 18.0], 0.8),
        piece(Piece::Reticle, [84.0, -30.0], 1.25),
        piece(Piece::Badge(Power::Missile), [-66.0, 26.0], 1.38),
        piece(Piece::Badge(Power::Drone), [0.0, 26.0], 1.38),
        piece(Piece::Badge(Power::Coordinates), [66.0, 26.0], 1.38),
    ]
}

fn duel() -> Figures {
    vec![
        ship(4, [0.0, -32.0], 1.0, 174.0),
        ship(4, [0.0, 36.0], 1.0, -6.0),
        piece(Piece::Hit, [22.0, -40.0], 1.15),
        piece(Piece::Splash, [-58.0, 6.0], 0.9),
        piece(Piece::Miss, [66.0, 0.0], 0.8),
    ]
}

fn in_the_sights() -> Figures {
    vec![
        piece(Piece::Miss, [-66.0, -42.0], 0.8),
        piece(Piece::Miss, [-34.0, -44.0], 0.8),
        piece(Piece::Miss, [64.0, 44.0], 0.8),
        ship(3, [0.0, 6.0], 1.35, -14.0),
        piece(Piece::Hit, [-42.0, 12.0], 1.15),
        piece(Piece::Reticle, [22.0, 0.0], 2.1),
    ]
}

fn new_day(today: Date) -> Figures {
    let destroyer = Piece::Ship(Hull::usual(3), Look::Dry).drawing();
    vec![
        (
            Figure::Piece(destroyer),
            turned(pos2(48.0, 0.0), 1.05, -70.0),
        ),
        (Figure::Leaf(today), turned(pos2(-22.0, 0.0), 1.05, -6.0)),
    ]
}

fn small_hunt() -> Figures {
    vec![
        ship(2, [-32.0, -32.0], 1.2, -8.0),
        piece(Piece::Miss, [54.0, -40.0], 0.8),
        piece(Piece::Splash, [-50.0, 32.0], 1.0),
        piece(Piece::Badge(Power::Missile), [34.0, 24.0], 1.8),
    ]
}

fn great_hunt() -> Figures {
    vec![
        ship(4, [0.0, -42.0], 1.0, 184.0),
        ship(3, [-20.0, -6.0], 1.0, 4.0),
        piece(Piece::Hit, [-6.0, -10.0], 0.9),
        piece(Piece::Badge(Power::Missile), [-54.0, 40.0], 1.15),
        piece(Piece::Badge(Power::Drone), [0.0, 40.0], 1.15),
        piece(Piece::Badge(Power::Coordinates), [54.0, 40.0], 1.15),
    ]
}

fn card(drawing: Drawing, at: [f32; 2], degrees: f32) -> (Figure, Pose) {
    (Figure::Card(drawing), turned(at.into(), 0.6, degrees))
}

pub(super) fn officer(officer: Officer, at: [f32; 2], scale: f32) -> (Figure, Pose) {
    (Figure::Officer(officer), Pose::new(at.into(), scale))
}

pub(super) fn ship(length: u8, at: [f32; 2], scale: f32, degrees: f32) -> (Figure, Pose) {
    let drawing = Piece::Ship(Hull::usual(length), Look::Afloat).drawing();
    (Figure::Piece(drawing), turned(at.into(), scale, degrees))
}

pub(super) fn piece(piece: Piece, at: [f32; 2], scale: f32) -> (Figure, Pose) {
    (Figure::Piece(piece.drawing()), Pose::new(at.into(), scale))
}
