//! A commendation's medal, on the ribbon of its game, and the words beside it.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};

use super::medal::{self, Device, Metal};
use super::theme::{IVORY, UMBER, sans, serif};
use super::{Plate, paint};
use crate::gui::art::motion::Pose;
use crate::play::Commendation;
use crate::present::records::Citation;

/// The height of a title's line.
const TITLE: f32 = 22.0;

const CARDS: Color32 = Color32::from_rgb(0x1d, 0x74, 0x4c);
const OFFICERS: Color32 = Color32::from_rgb(0xa3, 0x1f, 0x24);
const BATTLE: Color32 = Color32::from_rgb(0x24, 0x58, 0x9c);
const BOATS: Color32 = Color32::from_rgb(0x14, 0x8a, 0x92);
const SERVICE: Color32 = Color32::from_rgb(0x6c, 0x3c, 0x9c);

const BULLSEYE: &str =
    "M-11 0A11 11 0 1 1-11 .1ZM-8 0A8 8 0 1 0-8-.1ZM-4.5 0A4.5 4.5 0 1 1-4.5 .1Z";
const WRECK: &str = "M-9 3-4-10 0-8-1-4 3-8 6-5 3-1 6 3ZM-11 5Q-8 3-5.5 5T0 5T5.5 5T11 5V8\
                     Q8 10 5.5 8T0 8T-5.5 8T-11 8Z";
const BROOM: &str =
    "M8-11 10-9 3-2 1-4ZM-1-5 4 0 2 2-3-3ZM-4-2 1 3-2 11-4 9-3 5-6 7-8 5-5 2-9 3-11 1Z";
const FLAGS: &str = "M-8-11H-6V11H-8ZM-5-11 11-7.5-5-4ZM-5-3.5 9 0-5 3.5ZM-5 4 6 7-5 10Z";
const SPADE: &str = "M0-12C4-6 11-3 10 3 9 7 4 7 1.5 4L4 11H-4L-1.5 4C-4 7-9 7-10 3-11-3-4-6 0-12Z";
const HAT: &str = "M-13 6Q-8 2-6-4 0-12 6-4 8 2 13 6 0 2-13 6ZM-2-2A2 2 0 1 0-2-2.1Z";
const LANTERN: &str =
    "M-2-12H2V-10L7-6H-7L-2-10ZM-6-5H6V7H-6ZM0-3C-5 3-2 5 0 5S5 3 0-3ZM-8 8H8V11H-8Z";
const SIGHTS: &str = "M-9 0A9 9 0 1 1-9 .1ZM-6.5 0A6.5 6.5 0 1 0-6.5-.1Z\
                      M-1-13H1V-3H-1ZM-1 3H1V13H-1ZM-13-1H-3V1H-13ZM3-1H13V1H3Z";
const BELL: &str = "M-1.5-12H1.5V-9Q7-8 7 1 7 4 10 7H-10Q-7 4-7 1-7-8-1.5-9ZM-3 8H3A3 3 0 0 1-3 8Z";
const SAIL: &str = "M1-12Q9-5 9 3H1ZM-1-9V3H-9ZM-11 5H11L7 10H-7Z";
const SHIELD: &str = "M0-11 10-8Q10 6 0 12-10 6-10-8ZM-6 0-2 5 6-4 4-6-2 1-4-2Z";
const SWORD: &str = "M10-10 9-5-1 4-4 1 5-9ZM-7-1 1 7-1 9-4 6-8 10-10 8-6 4-9 1Z";
const BIRDS: &str =
    "M-12-6Q-6-9-3-4 0-9 6-6 0-6-3 1-6-6-12-6ZM-5 4Q0 1 3 6 6 1 12 4 6 4 3 11 0 4-5 4Z";
const ANCHOR: &str = "M-3-9A3 3 0 1 1-3-8.9ZM-1.2-7H1.2V9H-1.2ZM-6-5H6V-3H-6Z\
                      M-11 1-6 3Q-4 8 0 8T6 3L11 1Q9 11 0 12-9 11-11 1Z";
const COMPASS: &str = "M0-13 3-3 13 0 3 3 0 13-3 3-13 0-3-3ZM-2 0A2 2 0 1 0-2-.1Z";
const GLASS: &str = "M-8-11H8V-9H6Q6-3 1.5 0 6 3 6 9H8V11H-8V9H-6Q-6 3-1.5 0-6-3-6-9H-8Z\
                     M-4-9Q-4-6-3-5H3Q4-6 4-9Z";
const SUNRISE: &str = "M-7 5A7 7 0 0 1 7 5ZM-11 7H11V9H-11ZM0-11 1.5-4H-1.5ZM9-7 6.5-1.5 4-3.5Z\
                       M-9-7-4-3.5-6.5-1.5ZM13 1 8.5 3.5 8 1ZM-13 1H-8L-8.5 3.5Z";

/// The harder it is to earn, the finer its metal.
fn design(commendation: Commendation) -> (Color32, Metal, Device) {
    use Commendation::*;
    use Device::Other;
    use Metal::{Bronze, Gold, Silver};
    match commendation {
        ExactFinish => (CARDS, Bronze, Other(BULLSEYE)),
        DeliberateBust => (CARDS, Bronze, Other(WRECK)),
        CleanSweep => (CARDS, Silver, Other(BROOM)),
        ThreeMarks => (CARDS, Silver, Other(FLAGS)),
        CardSharp => (CARDS, Gold, Other(SPADE)),
        FourOfficers => (OFFICERS, Bronze, Device::Chevrons),
        Admiral => (OFFICERS, Silver, Other(HAT)),
        EveryLantern => (OFFICERS, Gold, Other(LANTERN)),
        TopRank => (OFFICERS, Gold, Device::Crown),
        FortyShots => (BATTLE, Bronze, Device::Star),
        EightHits => (BATTLE, Silver, Other(BELL)),
        LastShip => (BATTLE, Silver, Other(SAIL)),
        NoShipLost => (BATTLE, Gold, Other(SHIELD)),
        GiantKiller => (BATTLE, Gold, Other(SWORD)),
        FourHits => (BOATS, Bronze, Other(BIRDS)),
        NoPowers => (BOATS, Silver, Other(SIGHTS)),
        GoldAtBoats => (BOATS, Gold, Other(ANCHOR)),
        EveryGame => (SERVICE, Bronze, Other(COMPASS)),
        BothDailies => (SERVICE, Silver, Other(GLASS)),
        SevenDays => (SERVICE, Gold, Other(SUNRISE)),
    }
}

/// Hangs the medal in the middle of `room`, as large as its height allows.
pub fn paint_medal(ui: &Ui, room: Rect, commendation: Commendation) {
    let (silk, metal, device) = design(commendation);
    let (centre, diameter) = place_in(room);
    let band = |half: f32, colour: Color32| {
        let top = room.center_top();
        let [wide, narrow] = [0.36, 0.2].map(|share| vec2(half * share * diameter, 0.0));
        let ring = centre - vec2(0.0, 0.3 * diameter);
        let corners = vec![top - wide, top + wide, ring + narrow, ring - narrow];
        Shape::convex_polygon(corners, colour, Stroke::NONE)
    };
    let stripes = [(1.06, UMBER), (1.0, silk), (0.5, IVORY), (0.25, silk)];
    ui.painter()
        .extend(stripes.map(|(half, colour)| band(half, colour)));
    medal::paint(ui, centre, diameter, metal, device);
}

/// The place that waits for the medal: a faint impression of it, with no ribbon.
pub fn paint_impression(ui: &Ui, room: Rect, commendation: Commendation) {
    let (.., device) = design(commendation);
    let (_, diameter) = place_in(room);
    let drawing = medal::drawing(Metal::Silver, device);
    let pose = Pose {
        opacity: 0.4,
        ..Pose::new(room.center(), 0.9 * diameter / drawing.size.x)
    };
    paint::picture(ui, &drawing, pose);
}

fn place_in(room: Rect) -> (Pos2, f32) {
    let diameter = (0.76 * room.height()).min(room.width());
    (room.center_bottom() - vec2(0.0, diameter / 2.0), diameter)
}

/// The title over the deed, centred down `room`.
pub fn paint_words(ui: &Ui, room: Rect, citation: &Citation, plate: Plate) {
    let Citation { title, deed, .. } = citation;
    let (ink, note) = (plate.title(ui), plate.note(ui));
    let lines = ui
        .painter()
        .layout(deed.clone(), sans(13.0), note, room.width());
    let height = (TITLE + lines.size().y.ceil()).min(room.height());
    let block = Rect::from_center_size(room.center(), vec2(room.width(), height));
    let (upper, lower) = block.split_top_bottom_at_y(block.top() + TITLE);
    paint::letters(ui, upper, Align2::LEFT_CENTER, title, serif(19.0), ink);
    paint::letters(ui, lower, Align2::LEFT_TOP, deed, sans(13.0), note);
}
