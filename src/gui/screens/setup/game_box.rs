//! A game, as its box standing on the table.

use bevy_egui::egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use crate::gui::art::Drawing;
use crate::gui::kit::theme::{BRASS, UMBER, sans, serif};
use crate::gui::kit::{Button, Feel, Plate, ornament, paint};
use crate::gui::screens::decor::{Vignette, turned};
use crate::present::setup::Title;

/// A box's natural size.
const WIDTH: f32 = 326.0;
const HEIGHT: f32 = 186.0;
const LID: Color32 = Color32::from_rgb(0x8a, 0x55, 0x28);

pub struct GameBox {
    pub title: Title,
    pub is_chosen: bool,
    /// Where it stands. The chosen one is drawn a little larger.
    pub place: Rect,
}

impl GameBox {
    pub fn show(&self, ui: &mut Ui) -> Option<Title> {
        Button::new(self.title.to_string(), self.title)
            .selected(self.is_chosen)
            .painted(ui, self.front(), |ui, feel| self.paint(ui, feel))
    }

    /// How large its fittings are.
    fn scale(&self) -> f32 {
        (self.place.size() / vec2(WIDTH, HEIGHT))
            .min_elem()
            .max(0.45)
    }

    fn front(&self) -> Rect {
        let growth = if self.is_chosen {
            self.scale().powi(2)
        } else {
            0.0
        };
        let front = self.place.expand2(vec2(12.0, 3.0) * growth);
        front.with_min_y(front.top() - 22.0 * growth)
    }

    fn paint(&self, ui: &Ui, feel: Feel) {
        let front = self.front();
        let scale = self.scale();
        let glow = if self.is_chosen {
            1.0
        } else {
            0.6 * feel.warmth
        };
        ornament::glow(ui, front, 4.0, glow);
        paint_lid(ui, front, 14.0 * scale);
        Plate::Walnut.paint_rounded(ui, front, 4.0);

        let picture = front.shrink(9.0 * scale);
        let nameplate = self.nameplate(front);
        let stage = picture.with_max_y(nameplate.top() + 4.0);
        Vignette::of_title(self.title).paint(ui, picture, stage);
        let edge = Stroke::new(2.0 * scale, BRASS);
        ui.painter()
            .rect_stroke(picture, 3, edge, StrokeKind::Middle);
        paint_corners(ui, front, scale);
        self.paint_nameplate(ui, nameplate);
        if self.is_chosen {
            let centre = front.right_top() + vec2(-8.0, 6.0);
            ornament::seal(ui, centre, (40.0 * scale).max(24.0));
        }
    }

    fn has_tagline(&self) -> bool {
        self.place.height() >= 124.0 && self.place.width() >= 200.0
    }

    fn nameplate(&self, front: Rect) -> Rect {
        let (margin, height) = match self.has_tagline() {
            true => (34.0 * self.scale().powi(2), (52.0 * self.scale()).max(44.0)),
            false if front.width() < 130.0 => (3.0, 26.0),
            false => (12.0, 25.0),
        };
        let room = front.shrink2(vec2(margin, 4.0 * self.scale()));
        room.with_min_y(room.bottom() - height)
    }

    fn paint_nameplate(&self, ui: &Ui, rect: Rect) {
        let plate = if self.is_chosen {
            Plate::Brass
        } else {
            Plate::Leather
        };
        plate.paint_rounded(ui, rect, 6.0);
        let centred = Align2::CENTER_CENTER;
        let mut line = rect.shrink(3.0);
        if self.has_tagline() {
            let under;
            (line, under) = line.split_top_bottom_at_y(line.bottom() - 18.0);
            let tagline = self.title.tagline();
            paint::letters(ui, under, centred, &tagline, sans(13.0), plate.note(ui));
        }
        let font = serif((line.height() * 0.92).round());
        paint::letters(
            ui,
            line,
            centred,
            &self.title.to_string(),
            font,
            plate.ink(ui),
        );
    }
}

/// The top of the box, which narrows towards the middle of the wall.
fn paint_lid(ui: &Ui, front: Rect, depth: f32) {
    let vanishing = ui.max_rect().center().x;
    let recede = |x: f32| vec2((vanishing - x) * 0.055, -depth);
    let outline = vec![
        front.left_top(),
        front.left_top() + recede(front.left()),
        front.right_top() + recede(front.right()),
        front.right_top(),
    ];
    let edge = Stroke::new(1.0, UMBER);
    ui.painter().add(Shape::convex_polygon(outline, LID, edge));
}

fn paint_corners(ui: &Ui, front: Rect, scale: f32) {
    let corner = Drawing::piece(include_str!("../../../../assets/menu/corner.svg"));
    let centres = front.shrink(13.0 * scale);
    for (centre, degrees) in [
        (centres.left_top(), 0.0),
        (centres.right_top(), 90.0),
        (centres.right_bottom(), 180.0),
        (centres.left_bottom(), 270.0),
    ] {
        paint::picture(ui, &corner, turned(centre, scale, degrees));
    }
}
