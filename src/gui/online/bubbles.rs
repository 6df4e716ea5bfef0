//! A signal, shown for a while beside whoever made it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::gui::art::Drawing;
use crate::gui::art::motion::Pose;
use crate::gui::frame::preferences::Preferences;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Step, unobstructed};
use crate::gui::kit::theme::{GAP, UMBER, serif};
use crate::gui::kit::{ornament, paint};
use crate::play::{Announcement, OnlineEvent};
use crate::present::online::signal_text;
use crate::present::{BySide, Side};
use crate::protocol::Signal;
use crate::rules::Record;

/// How long a signal is shown, in real seconds.
const LIFE: f32 = 4.0;
const HEIGHT: f32 = 42.0;
const TAIL: f32 = 10.0;
/// The room for a flag, with its margins.
const FLAG_ROOM: f32 = 52.0;

#[derive(Resource, Default)]
pub struct Bubbles(BySide<Option<Bubble>>);

struct Bubble {
    signal: Signal,
    age: f32,
}

impl Bubbles {
    pub fn signal(&self, side: Side) -> Option<Signal> {
        self.0[side].as_ref().map(|bubble| bubble.signal)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Bubbles>().add_systems(
        Update,
        (age.run_if(unobstructed), listen)
            .chain()
            .in_set(Step::React),
    );
}

fn listen(mut announcements: MessageReader<Announcement>, mut bubbles: ResMut<Bubbles>) {
    for announcement in announcements.read() {
        if let Announcement::Online(OnlineEvent::Signalled(seat, signal)) = *announcement {
            bubbles.0[Side::of(seat, Record::OWNER)] = Some(Bubble { signal, age: 0.0 });
        }
    }
}

/// Faster animations leave no less time to read.
fn age(mut bubbles: ResMut<Bubbles>, mut clock: ResMut<FrameClock>, preferences: Res<Preferences>) {
    let life = LIFE * preferences.speed as f32 / 100.0;
    for side in Side::BOTH {
        bubbles.0[side].take_if(|bubble| clock.run(&mut bubble.age, life));
    }
}

/// It lies towards the middle of the window from the medallion.
pub fn paint(ui: &Ui, signal: Signal, medallion: Rect) {
    let window = ui.max_rect().shrink(GAP);
    let (text, font) = (signal_text(signal), serif(22.0));
    let lettering = ui
        .painter()
        .layout_no_wrap(text.clone(), font.clone(), UMBER);
    let size = vec2(FLAG_ROOM + lettering.size().x + 16.0, HEIGHT);
    let (tip, away) = match medallion.center().y < window.center().y {
        true => (medallion.center_bottom(), Vec2::DOWN),
        false => (medallion.center_top(), Vec2::UP),
    };
    let left = (tip.x - FLAG_ROOM / 2.0).min(window.right() - size.x);
    let middle = tip + away * (TAIL + HEIGHT / 2.0);
    let bubble = Align2::LEFT_CENTER.anchor_size(pos2(left.max(window.left()), middle.y), size);
    ornament::speech(ui, bubble, tip, "");
    let words = paint_flag(ui, bubble, signal);
    paint::text(ui, words, Align2::LEFT_CENTER, &text, font, UMBER);
}

/// Paints the signal's flag on the left of `rect`, and returns the rest.
pub fn paint_flag(ui: &Ui, rect: Rect, signal: Signal) -> Rect {
    let flag = Drawing::piece(match signal {
        Signal::Hello => include_str!("../../../assets/signals/h.svg"),
        Signal::GoodLuck => include_str!("../../../assets/signals/g.svg"),
        Signal::WellPlayed => include_str!("../../../assets/signals/w.svg"),
        Signal::Oops => include_str!("../../../assets/signals/o.svg"),
        Signal::Thanks => include_str!("../../../assets/signals/t.svg"),
        Signal::BackSoon => include_str!("../../../assets/signals/b.svg"),
    });
    let (place, rest) = rect.split_left_right_at_x(rect.left() + FLAG_ROOM);
    paint::picture(ui, &flag, Pose::new(place.center() + vec2(1.0, 0.0), 0.875));
    rest
}
