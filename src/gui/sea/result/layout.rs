//! Where each part of a result lies. The less room there is, the fewer parts there are.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::panel::Panel;
use crate::gui::kit::theme::TOUCH;
use crate::gui::sea::layout::Stack;

const LARGEST: Vec2 = vec2(520.0, 688.0);
/// From this height a panel has wide margins, and from the second it shows the keys.
const ROOMY: f32 = 500.0;
const AMPLE: f32 = 640.0;
/// The least and the greatest height of a trophy that hangs over the words.
const TROPHY: [f32; 2] = [104.0, 180.0];
/// The height that the words like to have, and the least that they can do with.
const WORDS: f32 = 100.0;
const FEWEST_WORDS: f32 = 84.0;
const OCCASION: f32 = 18.0;
const BAR: f32 = 36.0;
const LINES: f32 = 54.0;
const SMALL_PRINT: f32 = 36.0;

pub struct ResultLayout {
    pub panel: Rect,
    pub headline: Rect,
    pub occasion: Option<Rect>,
    pub trophy: Rect,
    pub words: Rect,
    /// The medal lines, or else each side's hits.
    pub measure: Option<Rect>,
    pub order_sunk: Option<Rect>,
    /// For the honours, for why the game does not count, or for a word on the rematch.
    pub strip: Option<Rect>,
    /// The buttons that start a game, and the rest.
    pub games: Rect,
    pub others: Rect,
    /// A row for the next level or the ranking, which otherwise share one of those.
    pub extra: Option<Rect>,
    pub shows_keys: bool,
}

impl ResultLayout {
    pub fn new(room: Rect, contents: &Panel, has_strip: bool, has_extra: bool) -> Self {
        let panel = Rect::from_center_size(room.center(), room.size().min(LARGEST));
        let is_roomy = room.height() >= ROOMY;
        let is_ample = room.height() >= AMPLE;
        let (margin, gap) = if is_roomy { (16.0, 10.0) } else { (10.0, 6.0) };

        let mut column = Stack::new(panel.shrink(margin), gap);
        let headline = column.top(if is_roomy { 50.0 } else { 42.0 });
        let occasion = contents.occasion.as_ref().map(|_| column.top(OCCASION));
        let others = column.bottom(TOUCH);
        let extra = (has_extra && is_ample).then(|| column.bottom(TOUCH));
        let games = column.bottom(if is_roomy { 52.0 } else { TOUCH });
        let strip = has_strip.then(|| column.bottom(SMALL_PRINT));

        let measure_height = match contents.medal_lines() {
            Some(_) => LINES,
            None => BAR * contents.hits.len() as f32,
        };
        let spare = column.rest.height() - measure_height - gap;
        let has_order = spare >= TROPHY[0] + WORDS + SMALL_PRINT + gap;
        let order_sunk = has_order.then(|| column.bottom(SMALL_PRINT));
        let measure = (spare >= FEWEST_WORDS).then(|| column.bottom(measure_height));
        Self {
            panel,
            headline,
            occasion,
            trophy: take_trophy(&mut column),
            words: column.rest,
            measure,
            order_sunk,
            strip,
            games,
            others,
            extra,
            shows_keys: is_ample,
        }
    }
}

/// Over the words, or in a low `room` to their left.
fn take_trophy(room: &mut Stack) -> Rect {
    let [least, greatest] = TROPHY;
    let height = (room.rest.height() - WORDS).min(greatest);
    if height >= least {
        return room.top(height);
    }
    room.left(room.rest.height().min(0.26 * room.rest.width()))
}
