//! The materials that panels, nameplates and tags are made of, and the inks that suit each.

use bevy_egui::egui::{Color32, Rect, Shadow, Stroke, StrokeKind, Ui, vec2};

use super::theme::{GOLD, IVORY, UMBER, wash};
use super::{HasPalette, paint};
use crate::gui::art::Drawing;

const RADIUS: f32 = 10.0;
/// Secondary text on paper and on brass.
const SEPIA: Color32 = Color32::from_rgb(0x4d, 0x33, 0x12);
/// The underside of a plate, which gives it its thickness.
const UNDERSIDE: Color32 = Color32::from_rgb(0x24, 0x14, 0x05);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plate {
    /// Grained wood with a brass edge, as buttons are.
    Walnut,
    /// Darker and plain, with a brass edge, for panels and the far side.
    Leather,
    /// With a brass edge, for the near side.
    Navy,
    /// For the main action, and for status.
    Brass,
    Paper,
    /// A dark hollow in whatever it lies on.
    Well,
    /// With a brass edge, for warnings and ribbons.
    Red,
}

impl Plate {
    pub fn paint(self, ui: &Ui, rect: Rect) {
        self.paint_rounded(ui, rect, RADIUS);
    }

    pub fn paint_rounded(self, ui: &Ui, rect: Rect, radius: f32) {
        let palette = ui.palette();
        if self == Self::Well || palette.is_plain {
            let edge = Stroke::new(1.0, palette.outline);
            let fill = self.flat(ui);
            ui.painter()
                .rect(rect, radius, fill, edge, StrokeKind::Inside);
            return;
        }
        cast_shadow(ui, rect, radius);
        let edge_width = (rect.size().min_elem() / 30.0).clamp(1.2, 3.0);
        if self.is_light() {
            paint::surface(ui, rect, radius as u8, &self.face(), Color32::WHITE);
            let edge = Stroke::new(1.0, Color32::from_rgb(0x6b, 0x43, 0x12));
            ui.painter()
                .rect_stroke(rect, radius, edge, StrokeKind::Middle);
            return;
        }
        let face = rect.shrink(edge_width);
        let face_radius = (radius - edge_width).max(0.0);
        let brass = Drawing::piece(include_str!("../../../assets/room/faces/brass.svg"));
        paint::surface(ui, rect, radius as u8, &brass, Color32::WHITE);
        paint::surface(
            ui,
            face,
            face_radius.round() as u8,
            &self.face(),
            Color32::WHITE,
        );
        let gleam = Stroke::new(1.0, wash(Color32::WHITE, 0.04));
        let along = face.x_range().shrink(radius.min(face.width() / 2.0));
        ui.painter().hline(along, face.top() + 1.5, gleam);
    }

    /// For its main words.
    pub fn ink(self, ui: &Ui) -> Color32 {
        if self.is_light() {
            UMBER
        } else {
            ui.palette().text
        }
    }

    /// For its small print.
    pub fn note(self, ui: &Ui) -> Color32 {
        match self {
            _ if ui.palette().is_plain => self.ink(ui),
            Self::Brass | Self::Paper => SEPIA,
            Self::Red => IVORY,
            _ => ui.palette().note,
        }
    }

    /// For its heading.
    pub fn title(self, ui: &Ui) -> Color32 {
        match self {
            Self::Brass | Self::Paper | Self::Red => self.ink(ui),
            _ => GOLD,
        }
    }

    fn is_light(self) -> bool {
        matches!(self, Self::Brass | Self::Paper)
    }

    /// One colour that stands for it.
    pub(super) fn flat(self, ui: &Ui) -> Color32 {
        match self {
            Self::Brass => GOLD,
            Self::Paper => IVORY,
            Self::Red => Color32::from_rgb(0x93, 0x1a, 0x16),
            Self::Navy => Color32::from_rgb(0x14, 0x2a, 0x4d),
            Self::Walnut | Self::Leather => ui.palette().panel,
            Self::Well => ui.palette().inset,
        }
    }

    /// To be stretched over it.
    pub fn face(self) -> Drawing {
        Drawing::piece(match self {
            Self::Walnut => include_str!("../../../assets/room/faces/walnut.svg"),
            Self::Leather | Self::Well => include_str!("../../../assets/room/faces/leather.svg"),
            Self::Navy => include_str!("../../../assets/room/faces/navy.svg"),
            Self::Brass => include_str!("../../../assets/room/faces/gilt.svg"),
            Self::Paper => include_str!("../../../assets/room/faces/paper.svg"),
            Self::Red => include_str!("../../../assets/room/faces/crimson.svg"),
        })
    }
}

/// A larger plate stands higher.
fn cast_shadow(ui: &Ui, rect: Rect, radius: f32) {
    let height = (rect.size().min_elem() / 14.0).clamp(1.0, 7.0);
    let shadow = Shadow {
        offset: [0, (1.4 * height) as i8],
        blur: (3.5 * height) as u8,
        spread: 0,
        color: Color32::from_black_alpha(190),
    };
    ui.painter().add(shadow.as_shape(rect, radius));
    let underside = rect.translate(vec2(0.0, height.min(3.0)));
    ui.painter().rect_filled(underside, radius, UNDERSIDE);
}
