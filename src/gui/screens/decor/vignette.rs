//! A small picture, made of the games' own pieces.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, Ui, UiBuilder, Vec2, vec2};
use jiff::civil::Date;

use super::{drapes, tilted};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::theme::{GOLD, UMBER, light, serif, wash};
use crate::gui::kit::{Emblem, Plate, hatching, ornament, paint};
use crate::gui::primes::art::CARD;
use crate::rules::Seat;
use crate::rules::tiles::campaign::Officer;

/// Between the lines of a chart, at a vignette's natural size.
const SQUARE: f32 = 32.0;

pub struct Vignette {
    pub(super) ground: Ground,
    pub(super) pattern: Pattern,
    /// The natural size of the part that is always in sight.
    pub(super) core: Vec2,
    /// From the bottom up, each posed from the middle.
    pub(super) figures: Vec<(Figure, Pose)>,
}

#[derive(Clone, Copy)]
pub(super) enum Ground {
    Felt,
    Sea,
    Teal,
    Night,
    Wine,
    Plum,
    Dawn,
}

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Rays,
    Chart,
}

pub(super) enum Figure {
    Piece(Drawing),
    /// A piece that casts a card's shadow.
    Card(Drawing),
    /// A medallion with a question mark.
    Riddle,
    /// The medallion of one of two people, with the number of their seat.
    Person(Seat),
    /// A numbered shot of a salvo.
    Aim(char),
    /// The water that is kept clear around a small ship.
    Margin,
    /// A screen, half of which a curtain covers.
    Curtained,
    /// A screen of this size.
    Device(Vec2),
    /// A dotted arc from one device to another.
    Wake,
    Officer(Officer),
    /// A leaf of a calendar.
    Leaf(Date),
}

impl Vignette {
    /// Fills `rect` with its ground, and stands its figures in `stage`.
    pub fn paint(&self, ui: &Ui, rect: Rect, stage: Rect) {
        paint::surface(ui, rect, 4, &self.ground.drawing(), Color32::WHITE);
        let scale = (stage.size() / self.core).min_elem();
        self.pattern
            .paint(ui, rect, Pose::new(stage.center(), scale));
        let mut within = Ui::new(
            ui.ctx().clone(),
            ui.id()
                .with(("vignette", rect.left() as i32, rect.top() as i32)),
            UiBuilder::new().layer_id(ui.layer_id()).max_rect(rect),
        );
        within.set_clip_rect(rect);
        for (figure, pose) in &self.figures {
            let pose = Pose {
                at: stage.center() + pose.at.to_vec2() * scale,
                scale: pose.scale * scale,
                ..*pose
            };
            figure.paint(&within, pose);
        }
    }
}

impl Ground {
    fn drawing(self) -> Drawing {
        let [lit, middle, shaded] = match self {
            Self::Felt => ["#27855a", "#14573b", "#06201a"],
            Self::Sea => ["#2f86b4", "#184e75", "#0b2a45"],
            Self::Teal => ["#23979a", "#11585f", "#082e36"],
            Self::Night => ["#3a5596", "#1b2c5c", "#0a1230"],
            Self::Wine => ["#b03a36", "#701a20", "#3a0b12"],
            Self::Plum => ["#8457b0", "#492672", "#231040"],
            Self::Dawn => ["#ffd98a", "#e08a34", "#7c3418"],
        };
        Drawing::piece(include_str!("../../../../assets/menu/ground.svg"))
            .with("lit", lit)
            .with("middle", middle)
            .with("shaded", shaded)
    }
}

impl Pattern {
    fn paint(self, ui: &Ui, rect: Rect, pose: Pose) {
        match self {
            Self::Rays => paint_rays(ui, rect, pose.at),
            Self::Chart => paint_chart(ui, rect, (SQUARE * pose.scale).max(16.0)),
        }
    }
}

/// Lamplight from `source`, which fades out at the edge of `rect`.
fn paint_rays(ui: &Ui, rect: Rect, source: Pos2) {
    const RAYS: u32 = 20;
    let tip = |turns: f32| {
        let direction = Vec2::angled(turns * std::f32::consts::TAU);
        source + direction * (rect.size() / 2.0 / direction.abs()).min_elem()
    };
    let mut mesh = Mesh::default();
    mesh.colored_vertex(source, light(GOLD, 0.3));
    for ray in 0..RAYS {
        for edge in [-0.25, 0.25] {
            let end = rect.clamp(tip((ray as f32 + edge) / RAYS as f32));
            mesh.colored_vertex(end, Color32::TRANSPARENT);
        }
        mesh.add_triangle(0, 2 * ray + 1, 2 * ray + 2);
    }
    ui.painter().add(mesh);
}

fn paint_chart(ui: &Ui, rect: Rect, square: f32) {
    let line = Stroke::new(1.0, wash(Color32::from_rgb(0xd8, 0xf0, 0xff), 0.07));
    let offsets = |length: f32| (1..(length / square).ceil() as u16).map(f32::from);
    for column in offsets(rect.width()) {
        let x = rect.left() + column * square;
        ui.painter().vline(x, rect.y_range(), line);
    }
    for row in offsets(rect.height()) {
        let y = rect.top() + row * square;
        ui.painter().hline(rect.x_range(), y, line);
    }
}

impl Figure {
    fn paint(&self, ui: &Ui, pose: Pose) {
        match self {
            Self::Piece(drawing) => paint::picture(ui, drawing, pose),
            Self::Card(drawing) => {
                let beneath = pose.at + vec2(2.0, 6.0) * pose.scale;
                let rect = Rect::from_center_size(beneath, CARD * pose.scale);
                let shadow = RectShape::filled(rect, 6, Color32::from_black_alpha(170));
                let soft = shadow.with_blur_width(14.0 * pose.scale);
                ui.painter().add(soft.with_angle(pose.angle));
                paint::picture(ui, drawing, pose);
            }
            Self::Riddle => {
                ornament::medallion(ui, pose.at, 100.0 * pose.scale, Emblem::Initial("?"));
            }
            Self::Person(seat) => {
                let number = if *seat == Seat::Zero { "1" } else { "2" };
                let emblem = Emblem::person(*seat, number);
                ornament::medallion(ui, pose.at, 100.0 * pose.scale, emblem);
            }
            Self::Aim(number) => paint_aim(ui, pose, *number),
            Self::Curtained => paint_curtained(ui, pose),
            Self::Device(size) => _ = paint_device(ui, pose, *size),
            Self::Wake => paint_wake(ui, pose),
            Self::Margin => {
                let water = Rect::from_center_size(pose.at, vec2(80.0, 56.0) * pose.scale);
                hatching::fill(ui, water);
                hatching::outline(ui, water);
            }
            Self::Officer(officer) => {
                ornament::medallion(ui, pose.at, 100.0 * pose.scale, Emblem::Officer(*officer));
            }
            Self::Leaf(date) => tilted(ui, pose.at, pose.angle.to_degrees(), || {
                paint_leaf(ui, pose.at, pose.scale, *date);
            }),
        }
    }
}

/// Returns its screen.
fn paint_device(ui: &Ui, pose: Pose, size: Vec2) -> Rect {
    let device = Rect::from_center_size(pose.at, size * pose.scale);
    Plate::Navy.paint_rounded(ui, device, 8.0 * pose.scale);
    let screen = device.shrink(6.0 * pose.scale);
    paint::surface(ui, screen, 2, &Ground::Sea.drawing(), Color32::WHITE);
    screen
}

fn paint_curtained(ui: &Ui, pose: Pose) {
    let screen = paint_device(ui, pose, vec2(124.0, 88.0));
    drapes::paint_folds(ui, screen.with_min_x(screen.center().x), 3);
}

fn paint_wake(ui: &Ui, pose: Pose) {
    for step in (-5..=5).map(|step| step as f32) {
        let offset = vec2(8.0 * step, 0.7 * step * step) * pose.scale;
        ui.painter()
            .circle_filled(pose.at + offset, 1.8 * pose.scale, GOLD);
    }
}

fn paint_aim(ui: &Ui, pose: Pose, number: char) {
    let radius = 11.5 * pose.scale;
    let rim = Stroke::new(1.5, GOLD);
    ui.painter().circle(pose.at, radius, super::RED_INK, rim);
    let room = Rect::from_center_size(pose.at, Vec2::splat(2.0 * radius));
    let font = serif((1.6 * radius).round());
    let ink = Plate::Red.ink(ui);
    paint::letters(
        ui,
        room,
        Align2::CENTER_CENTER,
        &number.to_string(),
        font,
        ink,
    );
}

fn paint_leaf(ui: &Ui, centre: Pos2, scale: f32, date: Date) {
    let leaf = Rect::from_center_size(centre, vec2(80.0, 92.0) * scale);
    let (binding, page) = leaf.split_top_bottom_at_fraction(0.26);
    Plate::Paper.paint_rounded(ui, leaf, 6.0 * scale);
    ui.painter()
        .rect_filled(binding, 5.0 * scale, super::RED_INK);
    for side in [-1.0, 1.0] {
        let hole = binding.center() + vec2(side * 20.0 * scale, 0.0);
        ui.painter()
            .circle_filled(hole, 4.5 * scale, Plate::Red.ink(ui));
    }
    let day = date.day().to_string();
    let font = serif((58.0 * scale).round());
    paint::letters(ui, page, Align2::CENTER_CENTER, &day, font, UMBER);
}
