//! The pictures of Records: one for each tab, and a small one for each kind of game.

use bevy_egui::egui::{Pos2, Vec2, pos2, vec2};

use super::gallery::{officer, piece, ship};
use super::turned;
use super::vignette::{Figure, Ground, Pattern, Vignette};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::medal::{self, Device, Metal};
use crate::gui::primes::art::{back, card};
use crate::gui::sea::art::Piece;
use crate::rules::Kind;
use crate::rules::sea::Power;
use crate::rules::tiles::Tile;
use crate::rules::tiles::campaign::Officer;

const KEEPSAKE: Vec2 = vec2(148.0, 90.0);
const THUMBNAIL: Vec2 = vec2(56.0, 46.0);

pub fn logbook() -> Drawing {
    Drawing::piece(include_str!("../../../../assets/cheer/logbook.svg"))
}

pub fn trophy() -> Drawing {
    Drawing::piece(include_str!("../../../../assets/cheer/trophy.svg"))
}

impl Vignette {
    pub fn of_logbook() -> Self {
        Self::of_keepsake(Ground::Felt, Pattern::Rays, logbook())
    }

    pub fn of_course() -> Self {
        let course = Drawing::piece(include_str!("../../../../assets/cheer/course.svg"));
        Self::of_keepsake(Ground::Sea, Pattern::Chart, course)
    }

    pub fn of_trophy() -> Self {
        Self::of_keepsake(Ground::Wine, Pattern::Rays, trophy())
    }

    pub fn of_commendations() -> Self {
        let crown = medal::drawing(Metal::Gold, Device::Crown);
        Self {
            core: crown.size * 1.05,
            ..Self::of_keepsake(Ground::Night, Pattern::Rays, crown)
        }
    }

    pub fn of_medals() -> Self {
        let medal = |metal, device, at, scale| {
            let drawing = medal::drawing(metal, device);
            (Figure::Piece(drawing), Pose::new(at, scale))
        };
        Self {
            ground: Ground::Plum,
            pattern: Pattern::Rays,
            core: KEEPSAKE,
            figures: vec![
                medal(Metal::Silver, Device::Chevrons, pos2(-44.0, 7.0), 1.1),
                medal(Metal::Bronze, Device::Crown, pos2(44.0, 7.0), 1.1),
                medal(Metal::Gold, Device::Star, Pos2::ZERO, 1.5),
            ],
        }
    }

    /// Simple enough for a line of a list.
    pub fn of_kind(kind: Kind) -> Self {
        let lone = |own| vec![piece(own, [0.0, 0.0], 0.92)];
        let lay = |face, x: f32| (Figure::Card(face), turned(pos2(x, 0.0), 0.22, x));
        let pair = |under, over| vec![lay(under, -10.0), lay(over, 10.0)];
        let (ground, figures) = match kind {
            Kind::Primes => (Ground::Felt, pair(card(Tile::TWO), card(Tile::ONE))),
            Kind::Dealt | Kind::PrimesForTwo => {
                (Ground::Plum, pair(back(), card(Tile::new(13, 5))))
            }
            Kind::DailyDeal => (Ground::Dawn, pair(back(), back())),
            Kind::Officers => (
                Ground::Wine,
                vec![officer(Officer::Admiral, [0.0, 0.0], 0.4)],
            ),
            Kind::SeaBattle | Kind::BattleForTwo => {
                let hit = piece(Piece::Hit, [5.0, -6.0], 0.55);
                (Ground::Sea, vec![ship(3, [0.0, 3.0], 0.48, -20.0), hit])
            }
            Kind::Challenge => (Ground::Night, lone(Piece::Reticle)),
            Kind::Daily => (Ground::Dawn, vec![ship(2, [0.0, 0.0], 0.68, -20.0)]),
            Kind::BattleboatsStandard => (Ground::Teal, lone(Piece::Badge(Power::Missile))),
            Kind::BattleboatsExpert => (Ground::Night, lone(Piece::Badge(Power::Drone))),
        };
        Self {
            ground,
            pattern: Pattern::Rays,
            core: THUMBNAIL,
            figures,
        }
    }

    fn of_keepsake(ground: Ground, pattern: Pattern, keepsake: Drawing) -> Self {
        Self {
            ground,
            pattern,
            core: KEEPSAKE,
            figures: vec![(Figure::Piece(keepsake), Pose::CENTRED)],
        }
    }
}
