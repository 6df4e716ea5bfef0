//! The sea chest: whole in a wide window, and otherwise only its till.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::layout::{Layout, card_places};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::frame::viewport::Shape;
use crate::gui::kit::theme::{GOLD, IVORY, sans, serif};
use crate::gui::kit::{Plate, paint};
use crate::words::say;

/// The natural size of the whole chest.
const WHOLE: Vec2 = vec2(432.0, 340.0);
/// More cards than this stand in two rows, which hide the lid.
const ONE_ROW: usize = 4;
/// The height of the till's front board.
const BOARD: f32 = 22.0;
/// The most that a card in the till may be high.
const TALLEST_CARD: f32 = 108.0;

pub struct Chest {
    room: Rect,
    is_whole: bool,
    /// How many cards lie in it.
    spares: usize,
}

impl Chest {
    pub fn new(layout: &Layout, spares: usize) -> Self {
        Self {
            room: layout.chest,
            is_whole: layout.shape == Shape::Wide,
            spares,
        }
    }

    pub fn pose(&self) -> Pose {
        let fit = (self.room.size() / WHOLE).min_elem();
        Pose::new(self.room.center(), if self.is_whole { fit } else { 1.0 })
    }

    /// What lies behind the cards.
    pub fn back(&self) -> Drawing {
        if self.is_whole {
            return Drawing::piece(include_str!("../../../assets/officers/chest-back.svg"));
        }
        let size = self.room.size().round();
        Drawing::new(include_str!("../../../assets/officers/till.svg"), size)
            .with("width", size.x)
            .with("height", size.y)
            .with("board", size.y - BOARD)
    }

    pub fn front(&self) -> Option<Drawing> {
        let svg = include_str!("../../../assets/officers/chest-front.svg");
        self.is_whole.then(|| Drawing::piece(svg))
    }

    pub fn places(&self) -> Vec<Rect> {
        let room = match self.is_whole {
            true if self.spares <= ONE_ROW => self.part(-68.0, 76.0, 384.0),
            true => self.part(-146.0, 76.0, 340.0),
            false => self.lining(),
        };
        let rows = if self.spares <= ONE_ROW && self.is_whole {
            1
        } else {
            3
        };
        let shrunk = |place: Rect| match self.is_whole {
            true => place,
            false => place.scale_from_center((TALLEST_CARD / place.height()).min(1.0)),
        };
        let places = card_places(room, self.spares, rows, 1.08);
        places.into_iter().map(shrunk).collect()
    }

    /// A centred part of the whole chest, measured at its natural size.
    fn part(&self, top: f32, bottom: f32, width: f32) -> Rect {
        let Pose { at, scale, .. } = self.pose();
        let corner = |x: f32, y: f32| at + vec2(x, y) * scale;
        Rect::from_min_max(corner(-width / 2.0, top), corner(width / 2.0, bottom))
    }

    fn lining(&self) -> Rect {
        self.room.with_max_y(self.room.bottom() - BOARD).shrink(3.0)
    }

    /// `tiles` counts the hand's too.
    pub fn label(&self, ui: &Ui, tiles: usize) {
        let centred = Align2::CENTER_CENTER;
        let name = say!("campaign-chest");
        if self.spares == 0 {
            let hollow = match self.is_whole {
                true => self.part(-20.0, 64.0, 270.0),
                false => self.lining().shrink(6.0),
            };
            paint::raised(
                ui,
                hollow,
                centred,
                &say!("campaign-chest-empty"),
                sans(15.0),
                IVORY,
            );
        }
        if !self.is_whole {
            let board = self.room.with_min_y(self.room.bottom() - BOARD);
            return paint::raised(
                ui,
                board.shrink2(vec2(20.0, 1.0)),
                centred,
                &name,
                serif(17.0),
                GOLD,
            );
        }
        let top = if self.spares <= ONE_ROW { -134.0 } else { 90.0 };
        let plate = self.part(top, top + 56.0, 200.0);
        Plate::Leather.paint(ui, plate);
        let (upper, lower) = plate.shrink(3.0).split_top_bottom_at_fraction(0.56);
        let font = serif((0.4 * plate.height()).round());
        paint::text(ui, upper, Align2::CENTER_BOTTOM, &name, font, GOLD);
        let count = say!("campaign-chest-count", tiles);
        paint::text(
            ui,
            lower,
            Align2::CENTER_TOP,
            &count,
            sans(13.0),
            Plate::Leather.ink(ui),
        );
    }
}
