//! The coach's panel: its note on top, then as much of the totals and graphs as there is room for,
//! and the controls.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{controls, note};
use crate::gui::kit::theme::{GAP, sans};
use crate::gui::kit::{Kit, Plate, paint, share_floor};
use crate::play::{Request, Review};
use crate::present::graph::Mark;
use crate::present::review::{WHOLE_GAME, graphs, totals};

/// The least heights of the note on a move, and of that on the whole game, which has no ribbon.
const NOTE_HEIGHT: f32 = 168.0;
const VERDICT_HEIGHT: f32 = 104.0;
/// A panel with this much height above its controls has room for everything.
const ROOMY_HEIGHT: f32 = 480.0;
const TOTALS_HEIGHT: f32 = 30.0;
const LEAST_GRAPH_HEIGHT: f32 = 76.0;

struct PanelLayout {
    note: Rect,
    totals: Option<Rect>,
    graphs: Vec<Rect>,
    controls: Rect,
}

impl PanelLayout {
    fn new(panel: Rect, graphs: usize, is_whole_game: bool) -> Self {
        let mut rest = panel;
        let controls = cut_foot(&mut rest, controls::height(panel));
        let least_note = if is_whole_game {
            VERDICT_HEIGHT
        } else {
            NOTE_HEIGHT
        };
        let spare = rest.height() - least_note - GAP;
        let is_roomy = rest.height() >= ROOMY_HEIGHT;
        let (count, height) = match graphs {
            1 if is_roomy && is_whole_game => (1, rest.height() * 0.55),
            1 if is_roomy => (1, rest.height() * 0.34),
            _ if is_roomy => (graphs, rest.height() * 0.48 / graphs as f32),
            _ if spare >= LEAST_GRAPH_HEIGHT => (1, spare.min(rest.height() * 0.4)),
            _ => (0, 0.0),
        };
        let mut graphs: Vec<_> = (0..count).map(|_| cut_foot(&mut rest, height)).collect();
        graphs.reverse();
        let totals = is_roomy.then(|| cut_foot(&mut rest, TOTALS_HEIGHT));
        Self {
            note: rest,
            totals,
            graphs,
            controls,
        }
    }
}

/// Takes a strip and a gap from the foot of `rest`.
fn cut_foot(rest: &mut Rect, height: f32) -> Rect {
    let foot = rest.with_min_y(rest.bottom() - height);
    rest.max.y = foot.top() - GAP;
    foot
}

pub fn show(mut kit: Kit, review: Res<Review>) {
    let mut ui = kit.game_ui("review");
    let (_, panel) = share_floor(&kit.viewport);
    let graphs = graphs(&review);
    let layout = PanelLayout::new(panel, graphs.len(), review.cursor == WHOLE_GAME);

    note::show(&ui, layout.note, &review);
    if let Some(request) = controls::show(&mut ui, layout.controls, &review) {
        kit.request(request);
    }
    if let Some(rect) = layout.totals {
        show_totals(&ui, rect, &review);
    }
    for (graph, rect) in graphs.iter().zip(layout.graphs) {
        if let Some(cursor) = graph.show(&mut ui, rect) {
            kit.request(Request::Seek(cursor));
        }
    }
}

/// The count of each grade beside its mark, which makes it the key to the graphs.
fn show_totals(ui: &Ui, rect: Rect, review: &Review) {
    Plate::Leather.paint_rounded(ui, rect, rect.height() / 2.0);
    let totals = totals(review);
    let inner = rect.shrink2(vec2(2.0 * GAP, 2.0));
    let width = inner.width() / totals.len() as f32;
    for (index, (grade, words)) in totals.into_iter().enumerate() {
        let left = inner.left() + width * index as f32;
        let mark = Mark::from(grade);
        let at = pos2(left + GAP, inner.center().y);
        mark.paint(ui, at, 4.0, mark.light_colour(ui));
        let line = inner.with_min_x(left + 2.5 * GAP).with_max_x(left + width);
        let ink = Plate::Leather.ink(ui);
        paint::text(ui, line, Align2::LEFT_CENTER, &words, sans(14.0), ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::frame::viewport::Viewport;

    #[test]
    fn the_note_keeps_its_room_and_the_whole_game_always_has_a_graph() {
        let sizes = [(1280, 720), (900, 560), (390, 844), (360, 640), (640, 360)];
        for (width, height) in sizes {
            let (_, panel) = share_floor(&Viewport::new(width as f32, height as f32, 1.0));
            for graphs in [1, 2] {
                let on_move = PanelLayout::new(panel, graphs, false);
                assert!(on_move.note.height() >= NOTE_HEIGHT, "{width}×{height}");
                let whole = PanelLayout::new(panel, graphs, true);
                assert!(whole.note.height() >= VERDICT_HEIGHT, "{width}×{height}");
                assert!(!whole.graphs.is_empty(), "{width}×{height}");
            }
        }
    }
}
