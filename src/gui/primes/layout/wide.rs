//! The table on a desktop: one plan, stretched to the window.

use bevy_egui::egui::emath::RectTransform;
use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::{Extras, Row, TableLayout, cut_bottom, gauge_in};
use crate::gui::art::motion::Pose;
use crate::gui::effects::Prop;
use crate::gui::kit::theme::{GAP, TOUCH};
use crate::present::BySide;

/// The size of the window that the plan is drawn for.
const PLAN: Vec2 = vec2(1280.0, 720.0);
/// The table is stretched no further than this.
const LARGEST: Vec2 = vec2(1480.0, 840.0);
/// In a narrower window the buttons stand in a column, to leave the hand its room.
const ROOMY: f32 = 1120.0;
const LAYING: Vec2 = vec2(180.0, TOUCH);

pub fn lay_out(window: Rect, extras: Extras) -> TableLayout {
    let table = Rect::from_center_size(window.center(), window.size().min(LARGEST));
    let stretch = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, PLAN), table);
    let planned = |[left, right]: [f32; 2], [top, bottom]: [f32; 2]| {
        stretch.transform_rect(Rect::from_min_max(pos2(left, top), pos2(right, bottom)))
    };

    let is_roomy = table.width() >= ROOMY;
    let buttons_size = if is_roomy {
        vec2(340.0, TOUCH)
    } else {
        vec2(116.0, 3.0 * TOUCH + 2.0 * GAP)
    };
    let buttons = Align2::RIGHT_BOTTOM.align_size_within_rect(buttons_size, table.shrink(14.0));
    let (near_hand, far_hand) = if extras.is_on_one_screen {
        let across = [396.0, 864.0];
        (
            planned(across, [520.0, 704.0]),
            planned(across, [24.0, 208.0]),
        )
    } else {
        (
            planned([396.0, 1080.0], [504.0, 706.0]),
            planned([466.0, 864.0], [30.0, 186.0]),
        )
    };
    let near_hand = near_hand.with_max_x(near_hand.right().min(buttons.left() - GAP));
    let mut instruments = planned([866.0, 1196.0], [126.0, 498.0]);
    let track = cut_bottom(&mut instruments, extras.foot(), 10.0);
    // The spyglass lies to the left of this.
    let left = if is_roomy { 176.0 } else { 80.0 };
    let tray = planned([left, 820.0], [232.0, 406.0]);
    let rim = 34.0 * stretch.scale().min_elem();
    TableLayout {
        is_for_play: true,
        plaques: BySide {
            near: planned([40.0, 388.0], [602.0, 704.0]),
            far: planned([40.0, 388.0], [26.0, 128.0]),
        },
        hands: BySide {
            near: Row::near(near_hand),
            far: Row::far(far_hand),
        },
        tray,
        gauge: gauge_in(instruments),
        track: track.shrink2(vec2(12.0, 0.0)),
        laying: (extras.has_laying).then(|| Rect::from_center_size(track.center(), LAYING)),
        speech: planned(
            [
                60.0,
                if extras.is_on_one_screen {
                    390.0
                } else {
                    460.0
                },
            ],
            [138.0, 224.0],
        ),
        habit: extras
            .has_habit
            .then(|| planned([462.0, 864.0], [203.0, 229.0])),
        prompt: Some(planned([410.0, 850.0], [426.0, 480.0])),
        ribbon: Some(planned([48.0, 208.0], [568.0, 600.0])),
        preview: planned([left - 10.0, 388.0], [428.0, 564.0]),
        tally: planned(
            [866.0, 1250.0],
            [if is_roomy { 132.0 } else { 76.0 }, 502.0],
        ),
        result: planned([300.0, 980.0], [76.0, 644.0]),
        title: planned([890.0, 1156.0], [12.0, 70.0]),
        buttons,
        window,
        felt: table.shrink(rim + 7.0),
        rim,
        props: props(stretch, is_roomy),
    }
}

/// Each has its centre on the plan, its scale and its angle.
fn props(stretch: RectTransform, is_roomy: bool) -> Vec<(Prop, Pose)> {
    const ALWAYS: [(Prop, Pos2, f32, f32); 1] = [(Prop::Lantern, pos2(1212.0, 68.0), 1.04, 0.0)];
    const WITH_ROOM: [(Prop, Pos2, f32, f32); 6] = [
        (Prop::Spyglass, pos2(108.0, 364.0), 0.95, -1.36),
        (Prop::Rope, pos2(-8.0, 738.0), 1.0, 0.0),
        (Prop::Dividers, pos2(1008.0, 584.0), 0.74, -0.14),
        (Prop::Coin, pos2(1072.0, 578.0), 0.74, -0.3),
        (Prop::Coin, pos2(1084.0, 612.0), 0.74, 0.4),
        (Prop::Cup, pos2(1164.0, 572.0), 0.95, 0.0),
    ];
    let size = stretch.scale().min_elem();
    let lying = ALWAYS.iter().chain(WITH_ROOM.iter().filter(|_| is_roomy));
    let lying = lying.map(|&(prop, centre, scale, angle)| {
        let pose = Pose::new(stretch * centre, scale * size);
        (prop, Pose { angle, ..pose })
    });
    let rose = Pose {
        opacity: 0.025,
        ..Pose::new(stretch * pos2(620.0, 345.0), 1.9 * size)
    };
    [(Prop::Rose, rose)].into_iter().chain(lying).collect()
}
