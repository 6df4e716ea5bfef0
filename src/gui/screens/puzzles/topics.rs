//! The topics, as framed pictures to pick from.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::ai::tiles::puzzles::dealt::DEPTHS;
use crate::ai::tiles::puzzles::{Idea, Topic};
use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::kit::medal::paint_award;
use crate::gui::kit::theme::{BRASS, GAP, GOLD, UMBER, sans, serif};
use crate::gui::kit::{Button, Feel, Plate, ornament, paint};
use crate::gui::primes::art::{self, Print};
use crate::present::puzzles::Group;
use crate::rules::tiles::Tile;

/// The room that a picture takes when its cards are their natural size.
const STAGE: Vec2 = vec2(250.0, 184.0);
/// A frame this tall has a nameplate.
const NAMED_HEIGHT: f32 = 110.0;
const NAMEPLATE_HEIGHT: f32 = 44.0;
const TALLY_HEIGHT: f32 = 17.0;

/// Returns the topic that was picked.
pub fn show(ui: &mut Ui, row: Rect, groups: &[Group], chosen: Topic) -> Option<Topic> {
    let mut picked = None;
    for (&group, rect) in groups.iter().zip(places(row, groups.len())) {
        let is_chosen = group.topic == chosen;
        let button = Button::new(group.spoken(), group.topic).selected(is_chosen);
        let pressed = button.painted(ui, rect, |ui, feel| {
            paint_frame(ui, rect, group, is_chosen, feel);
        });
        picked = picked.or(pressed);
    }
    picked
}

/// While a set is being dealt, the pictures of its grades already hang there.
pub fn show_waiting(ui: &Ui, row: Rect) {
    for (depth, rect) in DEPTHS.zip(places(row, DEPTHS.count())) {
        paint_picture(ui, lowered(rect, 0.0), Topic::Depth(depth), Plate::Walnut);
    }
}

fn places(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = (row.width() / 70.0).max(GAP * 0.75);
    let step = (row.width() + gap) / count as f32;
    let first = row.with_max_x(row.left() + step - gap);
    (0..count).map(move |index| first.translate(vec2(step * index as f32, 0.0)))
}

/// A frame fills its place only when `rise` is 1.
fn lowered(place: Rect, rise: f32) -> Rect {
    place.with_min_y(place.top() + place.height() * 0.08 * (1.0 - rise))
}

/// Returns the part of the frame that is left under the picture.
fn paint_picture(ui: &Ui, rect: Rect, topic: Topic, plate: Plate) -> Rect {
    plate.paint_rounded(ui, rect, 8.0);
    let inner = rect.shrink((rect.height() / 20.0).max(3.0));
    let foot = match rect.height() {
        NAMED_HEIGHT.. => NAMEPLATE_HEIGHT + GAP,
        _ => GAP,
    };
    let (picture, rest) = inner.split_top_bottom_at_y(inner.bottom() - foot);
    paint_ground(ui, picture, topic);
    match topic {
        Topic::Idea(idea) => paint_fan(ui, picture, subject(idea)),
        Topic::Depth(depth) => paint_depth(ui, picture, depth),
    }
    rest
}

/// The chosen one is gold, and stands taller.
fn paint_frame(ui: &Ui, rect: Rect, group: Group, is_chosen: bool, feel: Feel) {
    let (plate, rise) = match is_chosen {
        true => (Plate::Brass, 1.0),
        false => (Plate::Walnut, 0.4 * feel.warmth),
    };
    let rect = lowered(rect, rise);
    ornament::glow(ui, rect, 8.0, rise);
    let rest = paint_picture(ui, rect, group.topic, plate);
    let (bar, nameplate) = rest.split_top_bottom_at_y(rest.top() + GAP);
    paint_progress(ui, bar.with_min_y(bar.top() + 3.0), group);
    if rect.height() >= NAMED_HEIGHT {
        paint_name(ui, nameplate, group, plate);
    }
    if let Some(award) = group.award() {
        let diameter = (rect.height() * 0.25).max(22.0);
        paint_award(ui, rect.right_top() + vec2(-6.0, 6.0), diameter, award);
    }
}

fn paint_name(ui: &Ui, rect: Rect, group: Group, plate: Plate) {
    let (upper, lower) = rect.split_top_bottom_at_y(rect.bottom() - TALLY_HEIGHT);
    let name = group.topic.to_string();
    let centre = Align2::CENTER_CENTER;
    paint::letters(
        ui,
        upper,
        centre,
        &name,
        serif((rect.width() / 8.4).min(21.0).floor()),
        plate.ink(ui),
    );
    paint::letters(
        ui,
        lower,
        centre,
        &group.tally(),
        sans(13.0),
        plate.note(ui),
    );
}

/// A groove that fills as the group is solved.
fn paint_progress(ui: &Ui, rect: Rect, group: Group) {
    const FILLED: Color32 = Color32::from_rgb(0x5f, 0xd6, 0xa4);
    ui.painter().rect_filled(rect, 2, UMBER);
    let inner = rect.shrink(1.0);
    let (solved, _) = inner.split_left_right_at_fraction(group.share_solved());
    if solved.width() > 0.0 {
        ui.painter().rect_filled(solved, 1, FILLED);
    }
}

/// A sunburst in the topic's own colour.
pub fn paint_ground(ui: &Ui, rect: Rect, topic: Topic) {
    let [light, dark] = match topic {
        Topic::Idea(Idea::Land) | Topic::Depth(..=1) => ["#1f7a55", "#08321f"],
        Topic::Idea(Idea::LongWin) | Topic::Depth(2) => ["#1d8a8c", "#083a40"],
        Topic::Idea(Idea::ShutOut) | Topic::Depth(3) => ["#2573ad", "#0c2f52"],
        Topic::Idea(Idea::Squeeze) | Topic::Depth(4) => ["#7040ad", "#2c1256"],
        Topic::Idea(Idea::Pay) | Topic::Depth(5) => ["#e09a45", "#8f4a14"],
        Topic::Idea(Idea::Bust) | Topic::Depth(_) => ["#a02a30", "#480d14"],
    };
    let rays = Drawing::piece(include_str!("../../../../assets/coach/rays.svg"));
    let rays = rays.with("light", light).with("dark", dark);
    paint::surface(ui, rect, 5, &rays, Color32::WHITE);
    let edge = Stroke::new(1.0, BRASS.lerp_to_gamma(UMBER, 0.35));
    ui.painter().rect_stroke(rect, 5, edge, StrokeKind::Middle);
}

/// A card face down for each tile to be foreseen, behind their number.
fn paint_depth(ui: &Ui, rect: Rect, depth: u32) {
    let out = |place| 0.44 * (place as f32 - (depth - 1) as f32 / 2.0);
    paint_fan(ui, rect, (0..depth).map(|place| (art::back(), out(place))));
    let radius = (rect.size().min_elem() * 0.26).max(11.0);
    let rim = Stroke::new((radius / 10.0).max(1.5), BRASS);
    ui.painter().circle(rect.center(), radius, UMBER, rim);
    let font = serif((radius * 1.5).round());
    paint::letters(
        ui,
        rect,
        Align2::CENTER_CENTER,
        &depth.to_string(),
        font,
        GOLD,
    );
}

fn paint_fan(ui: &Ui, rect: Rect, drawings: impl IntoIterator<Item = (Drawing, f32)>) {
    let scale = (rect.size() / STAGE).min_elem();
    for (drawing, out) in drawings {
        let offset = vec2(52.0 * out, 5.0 * out * out) * scale;
        let pose = Pose {
            angle: 0.17 * out,
            ..Pose::new(rect.center() + offset, scale)
        };
        paint::picture(ui, &drawing, pose);
    }
}

/// From the back to the front, each with how far out from the middle it is fanned.
fn subject(idea: Idea) -> Vec<(Drawing, f32)> {
    let dial = || Drawing::piece(include_str!("../../../../assets/coach/dial.svg"));
    let five = || art::card(Tile::FIVE);
    let bust = || art::bust(None, Print::Usual);
    match idea {
        Idea::Land => vec![(art::card(Tile::TWO), -1.0), (dial(), 0.6)],
        Idea::Pay => vec![
            (art::card(Tile::THREE), -1.0),
            (art::card(Tile::SEVEN), 1.0),
            (five(), 0.0),
        ],
        Idea::Bust => vec![(art::card(Tile::SEVEN), -0.7), (five(), 0.6), (bust(), 0.6)],
        Idea::ShutOut => vec![(five(), -0.8), (art::back(), 0.2), (art::back(), 0.9)],
        Idea::LongWin => {
            let fan = [-1.3, -0.45, 0.45, 1.3];
            Tile::CLASSIC.map(art::card).into_iter().zip(fan).collect()
        }
        Idea::Squeeze => vec![
            (art::back(), -1.0),
            (art::back(), 1.0),
            (art::card(Tile::ONE), 0.0),
        ],
    }
}
