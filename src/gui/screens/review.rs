//! The coach's panel, beside or under the table that it is reviewing.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, Stroke, Ui, vec2};

use crate::gui::effects::Narration;
use crate::gui::frame::{Overlay, Pane, Step};
use crate::gui::kit::theme::{BRASS, CORAL, GAP, GOLD, TOUCH, sans, serif};
use crate::gui::kit::{Bar, Button, Graph, HasPalette, Kit, Mark, keys, paint, share_floor};
use crate::play::{Request, Review};

use crate::ai::coach::{Facts, Grade, Note};
use crate::rules::Kind;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_bar.in_set(Pane::Bar), show_panel.in_set(Pane::Dialog))
            .run_if(resource_exists::<Review>),
    )
    .add_systems(
        Update,
        describe
            .in_set(Step::Arrange)
            .run_if(resource_exists::<Review>),
    );
}

fn describe(review: Res<Review>, mut narration: ResMut<Narration>) {
    let (heading, words) = review.words();
    let grade = review
        .note()
        .and_then(|note| note.grade)
        .map_or(String::new(), |grade| format!(" {}.", grade.name()));
    narration.describe(match review.note().is_some() || review.analysis.is_done() {
        true => format!("Review. {}. {heading}.{grade} {words}", review.place()),
        false => "Review. The coach is marking the game.".into(),
    });
}

fn show_bar(mut kit: Kit, review: Res<Review>, mut overlay: ResMut<NextState<Overlay>>) {
    let summary = review.record.summary();
    let bar = Bar {
        title: "Review",
        status: &review.place(),
        detail: &summary.game.against(summary.level),
    };
    let buttons = vec![
        Button::new("Share")
            .key(Key::S)
            .enabled(review.record.is_finished()),
        Button::new("Close").key(Key::Escape),
    ];
    match bar.show(&mut kit.game_ui("review bar"), &kit.viewport, buttons) {
        Some(0) => overlay.set(Overlay::Share),
        Some(_) => kit.request(Request::Close),
        None => {}
    }
}

fn show_panel(mut kit: Kit, review: Res<Review>) {
    let (mut ui, panel) = (kit.game_ui("review"), share_floor(&kit.viewport).1);
    paint::plaque(&ui, panel, Stroke::new(1.0, ui.palette().outline));
    let roomy = panel.height() > 420.0;
    let inner = panel.shrink2(if roomy {
        vec2(18.0, 14.0)
    } else {
        vec2(10.0, 8.0)
    });
    let (words, rest) = inner.split_top_bottom_at_y(inner.top() + if roomy { 140.0 } else { 92.0 });
    let (plots, controls) = rest.split_top_bottom_at_y(rest.bottom() - TOUCH - 20.0);
    show_words(&ui, words, &review, roomy);

    let mut graphs = graphs(&review);
    graphs.truncate(if roomy { 2 } else { 1 });
    let height = plots.height() / graphs.len() as f32;
    for (index, graph) in graphs.iter().enumerate() {
        let top = plots.top() + height * index as f32;
        if let Some(cursor) = graph.show(
            &mut ui,
            plots.with_min_y(top).with_max_y(top + height - 4.0),
        ) {
            kit.request(Request::Seek(cursor));
        }
    }
    if let Some(request) = show_controls(&mut ui, controls, &review, roomy) {
        kit.request(request);
    }
}

fn show_words(ui: &Ui, rect: Rect, review: &Review, roomy: bool) {
    let (heading, words) = review.words();
    let (top, body) = rect.split_top_bottom_at_y(rect.top() + if roomy { 40.0 } else { 28.0 });
    let title = top.with_max_x(top.right() - 84.0);
    paint::text(
        ui,
        title,
        Align2::LEFT_CENTER,
        &heading,
        serif(if roomy { 28.0 } else { 22.0 }),
        BRASS,
    );
    if let Some(grade) = review.note().and_then(|note| note.grade) {
        let (sign, colour) = match grade {
            Grade::Best => ("●", GOLD),
            Grade::Fine => ("○", ui.palette().text),
            Grade::Mistake => ("×", CORAL),
        };
        paint::text(
            ui,
            top,
            Align2::RIGHT_CENTER,
            &format!("{sign} {}", grade.name()),
            sans(16.0),
            colour,
        );
    }
    paint::text(
        ui,
        body.shrink2(vec2(0.0, 2.0)),
        Align2::LEFT_TOP,
        &words,
        sans(if roomy { 16.0 } else { 14.0 }),
        ui.palette().text,
    );
}

fn show_controls(ui: &mut Ui, rect: Rect, review: &Review, roomy: bool) -> Option<Request> {
    let (caption, row) = rect.split_top_bottom_at_y(rect.bottom() - TOUCH);
    let (cursor, retry) = (review.cursor, review.before_move().is_some());
    let remark = if retry {
        "Trying again is practice, and is not ranked."
    } else {
        "Step through the moves with the arrows."
    };
    paint::text(
        ui,
        caption.shrink2(vec2(0.0, 2.0)),
        Align2::LEFT_TOP,
        remark,
        sans(12.0),
        ui.palette().note,
    );

    let (arrows, others) = row.split_left_right_at_x(row.left() + 2.0 * TOUCH + GAP);
    let steps = [
        Button::new("←")
            .spoken("Previous move")
            .key(Key::ArrowLeft)
            .enabled(cursor > 0),
        Button::new("→")
            .spoken("Next move")
            .key(Key::ArrowRight)
            .primary()
            .enabled(cursor < review.length()),
    ];
    let stepped = Button::across(ui, arrows, steps.map(|button| button.show_key(false)));
    let actions = [
        Button::new(if roomy { "Next mistake" } else { "Next ×" })
            .spoken("Next mistake")
            .key(Key::M)
            .enabled(review.next_mistake().is_some()),
        Button::new("Try again").key(Key::T).enabled(retry),
    ];
    let acted = Button::across(
        ui,
        others.with_min_x(others.left() + GAP),
        actions.map(|button| button.show_key(false)),
    );
    match (stepped, acted) {
        (Some(0), _) => Some(Request::Seek(cursor - 1)),
        (Some(_), _) => Some(Request::Seek(cursor + 1)),
        (_, Some(0)) => review.next_mistake().map(Request::Seek),
        (_, Some(_)) => Some(Request::Retry),
        _ if keys::take(ui, Key::Home) => Some(Request::Seek(0)),
        _ => keys::take(ui, Key::End).then_some(Request::Seek(usize::MAX)),
    }
}

/// How the game stood, and at sea each shot's chance too.
fn graphs(review: &Review) -> Vec<Graph> {
    let mark = |note: &Note| {
        note.grade.map(|grade| match grade {
            Grade::Best => Mark::Dot,
            Grade::Fine => Mark::Ring,
            Grade::Mistake => Mark::Cross,
        })
    };
    let graph = |title: &str, span| Graph {
        title: title.into(),
        span,
        cursor: review.cursor,
        ..default()
    };
    let (kind, whose) = (review.record.kind(), review.whose());
    let mut stood = match kind {
        Kind::Primes => graph(
            &format!("{whose} lead in the round, with perfect play"),
            [-3.0, 3.0],
        ),
        Kind::SeaBattle => graph(
            &format!("{whose} hits, and the computer's (dashed)"),
            [0.0, 2.0],
        ),
        _ => graph("Hits scored, and hits expected (dashed)", [0.0, 2.0]),
    };
    let (mut chances, mut expected) = (
        graph(
            "Each shot's chance in %, and the best (dashed)",
            [0.0, 100.0],
        ),
        0.0,
    );
    for note in &review.analysis.notes {
        match &note.facts {
            Facts::Primes(facts) => {
                stood.values.push((facts.lead.into(), mark(note)));
                stood.rival.push(0.0);
            }
            Facts::Sea(facts) => {
                let [own, best] = facts
                    .strike
                    .map_or([0.0; 2], |strike| [strike.expected, strike.best]);
                expected += own;
                stood.values.push((facts.hits.player as f64, mark(note)));
                stood.rival.push(if kind == Kind::SeaBattle {
                    facts.hits.computer as f64
                } else {
                    expected
                });
                // A power has no such chance, and leaves both lines level.
                let level = [
                    chances.values.last().map(|(own, _)| *own),
                    chances.rival.last().copied(),
                ];
                let [own, best] = if facts.action.power().is_some() {
                    level.map(Option::unwrap_or_default)
                } else {
                    [100.0 * own, 100.0 * best]
                };
                chances
                    .values
                    .push((own, mark(note).filter(|_| facts.action.power().is_none())));
                chances.rival.push(best);
            }
        }
    }
    if kind == Kind::Primes {
        vec![stood]
    } else {
        vec![stood, chances]
    }
}
