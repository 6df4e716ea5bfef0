//! The coach's panel: its note on top, then as much of the totals and graphs as there is room for,
//! and the controls.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{controls, note};
use crate::gui::kit::theme::{GAP, sans, serif};
use crate::gui::kit::{Kit, Plate, paint, share_floor};
use crate::play::{Request, Review};
use crate::present::graph::Mark;
use crate::present::review::{Totals, WHOLE_GAME, graphs, totals};

/// The least heights of the note on a move, and of that on the whole game, which has no ribbon.
const NOTE_HEIGHT: f32 = 168.0;
const VERDICT_HEIGHT: f32 = 104.0;
/// A panel with this much height above its controls has room for everything.
const ROOMY_HEIGHT: f32 = 480.0;
const TOTALS_HEIGHT: f32 = 30.0;
/// Of the width, for each grade.
const TOTALS_SHARES: [f32; 3] = [0.3, 0.29, 0.41];
const LEAST_GRAPH_HEIGHT: f32 = 76.0;

struct PanelLayout {
    note: Rect,
    totals: Vec<Rect>,
    graphs: Vec<Rect>,
    controls: Rect,
}

impl PanelLayout {
    fn new(panel: Rect, graphs: usize, pupils: usize, is_whole_game: bool) -> Self {
        let mut rest = panel;
        let controls = cut_foot(&mut rest, controls::height(panel));
        let least_note = if is_whole_game {
            VERDICT_HEIGHT
        } else {
            NOTE_HEIGHT
        };
        let spare = rest.height() - least_note - GAP;
        let is_roomy = rest.height() >= ROOMY_HEIGHT;
        // A second row of totals takes its room from the graphs.
        let extra = (pupils - 1) as f32 * (TOTALS_HEIGHT + GAP);
        let roomy_share = |share: f32| (rest.height() * share - extra) / graphs as f32;
        let (count, height) = match graphs {
            1 if is_roomy && is_whole_game => (1, roomy_share(0.55)),
            1 if is_roomy => (1, roomy_share(0.34)),
            _ if is_roomy => (graphs, roomy_share(0.48)),
            _ if spare >= LEAST_GRAPH_HEIGHT => (1, spare.min(rest.height() * 0.4)),
            _ => (0, 0.0),
        };
        let mut graphs: Vec<_> = (0..count).map(|_| cut_foot(&mut rest, height)).collect();
        graphs.reverse();
        let rows = if is_roomy { pupils } else { 0 };
        let mut totals: Vec<_> = (0..rows)
            .map(|_| cut_foot(&mut rest, TOTALS_HEIGHT))
            .collect();
        totals.reverse();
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
    let totals = totals(&review);
    let layout = PanelLayout::new(
        panel,
        graphs.len(),
        totals.len(),
        review.cursor == WHOLE_GAME,
    );

    note::show(&ui, layout.note, &review);
    if let Some(request) = controls::show(&mut ui, layout.controls, &review) {
        kit.request(request);
    }
    for (totals, rect) in totals.into_iter().zip(layout.totals) {
        show_totals(&ui, rect, totals);
    }
    for (graph, rect) in graphs.iter().zip(layout.graphs) {
        if let Some(cursor) = graph.show(&mut ui, rect) {
            kit.request(Request::Seek(cursor));
        }
    }
}

/// The count of each grade beside its mark, which makes it the key to the graphs.
fn show_totals(ui: &Ui, rect: Rect, totals: Totals) {
    Plate::Leather.paint_rounded(ui, rect, rect.height() / 2.0);
    let mut inner = rect.shrink2(vec2(2.0 * GAP, 2.0));
    if let Some(name) = &totals.name {
        let place;
        (place, inner) = inner.split_left_right_at_fraction(0.2);
        let gold = Plate::Leather.title(ui);
        paint::text(ui, place, Align2::LEFT_CENTER, name, serif(18.0), gold);
    }
    let mut left = inner.left();
    for ((grade, words), share) in totals.counts.into_iter().zip(TOTALS_SHARES) {
        let width = inner.width() * share;
        let mark = Mark::from(grade);
        let at = pos2(left + GAP, inner.center().y);
        mark.paint(ui, at, 4.0, mark.light_colour(ui));
        let line = inner.with_min_x(left + 2.5 * GAP).with_max_x(left + width);
        let ink = Plate::Leather.ink(ui);
        paint::text(ui, line, Align2::LEFT_CENTER, &words, sans(14.0), ink);
        left += width;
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
            for (graphs, pupils) in [(1, 1), (2, 1), (1, 2), (2, 2)] {
                let on_move = PanelLayout::new(panel, graphs, pupils, false);
                assert!(on_move.note.height() >= NOTE_HEIGHT, "{width}×{height}");
                let whole = PanelLayout::new(panel, graphs, pupils, true);
                assert!(whole.note.height() >= VERDICT_HEIGHT, "{width}×{height}");
                assert!(!whole.graphs.is_empty(), "{width}×{height}");
            }
        }
    }
}
