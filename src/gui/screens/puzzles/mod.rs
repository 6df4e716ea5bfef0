//! The list of puzzles: the topics along the wall, and the chosen topic's puzzles on the felt.

mod cards;
mod header;
mod layout;
mod rail;
mod topics;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui};
use layout::PuzzlesLayout;

use crate::ai::tiles::puzzles::Topic;
use crate::gui::effects::{Setting, Wall};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{HasPalette, Kit, paint};
use crate::play::{CurrentPlayer, Lesson, Puzzles, Screen};
use crate::present::puzzles::{Group, PuzzleList};

/// The topic whose puzzles are laid out. Without one, it is that of the next puzzle to solve.
#[derive(Resource, Default)]
struct Chosen(Option<Topic>);

pub fn plugin(app: &mut App) {
    let is_listing = in_state(Screen::Puzzles);
    let forget = |mut chosen: ResMut<Chosen>| chosen.0 = None;
    app.init_resource::<Chosen>()
        .add_systems(OnEnter(Screen::Menu), forget)
        .add_systems(
            Update,
            (
                furnish.run_if(is_listing.clone()),
                follow_lesson.run_if(resource_exists_and_changed::<Lesson>),
            )
                .in_set(Step::Arrange),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show.in_set(Pane::Screen).run_if(is_listing),
        );
}

fn furnish(viewport: Res<Viewport>, mut setting: ResMut<Setting>) {
    let layout = PuzzlesLayout::of(&viewport);
    *setting = Setting {
        wall: Wall::Panels,
        felt: Some(layout.felt),
        props: layout.props(),
    };
}

/// Leaving a puzzle leads back to its own topic.
fn follow_lesson(lesson: Res<Lesson>, mut chosen: ResMut<Chosen>) {
    chosen.0 = lesson.puzzle.as_ref().map(|(_, puzzle)| puzzle.topic);
}

fn show(
    mut kit: Kit,
    puzzles: Res<Puzzles>,
    player: Res<CurrentPlayer>,
    mut chosen: ResMut<Chosen>,
) {
    let list = PuzzleList::of(&puzzles, &player);
    let layout = PuzzlesLayout::of(&kit.viewport);
    let group = list.group(chosen.0);
    let ui = &mut kit.ui("puzzles");
    let from_header = header::show(ui, &layout, &list);
    let from_rail = rail::show(ui, &layout, &list, group);
    let picked = match group {
        Some(group) => {
            let topic = topics::show(ui, layout.topics, &list.groups(), group.topic);
            chosen.0 = topic.or(chosen.0);
            show_caption(ui, &layout, group);
            cards::show(ui, layout.cards, group)
        }
        None => {
            topics::show_waiting(ui, layout.topics);
            cards::show_dealing(ui, &layout);
            None
        }
    };
    if let Some(request) = from_header.or(from_rail).or(picked) {
        kit.request(request);
    }
}

/// The chosen topic: its name, unless its own picture has that, and what it means.
fn show_caption(ui: &Ui, layout: &PuzzlesLayout, group: Group) {
    const NAME_HEIGHT: f32 = 24.0;
    let write = |rect: Rect, size| {
        let ink = ui.palette().text;
        let align = Align2::CENTER_CENTER;
        paint::raised(ui, rect, align, &group.lesson(), sans(size), ink);
    };
    let rect = layout.caption;
    if layout.shape == Shape::Wide {
        return write(rect, 17.0);
    }
    let (upper, lower) = rect.split_top_bottom_at_y(rect.top() + NAME_HEIGHT);
    let name = group.topic.to_string();
    paint::raised(ui, upper, Align2::CENTER_CENTER, &name, serif(22.0), GOLD);
    write(lower, 14.0);
}
