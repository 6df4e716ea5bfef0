//! The list of puzzles: the ideas along the wall, and the chosen idea's puzzles on the felt.

mod cards;
mod ideas;
mod layout;
mod rail;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui};
use layout::PuzzlesLayout;

use crate::ai::tiles::puzzles::Idea;
use crate::gui::effects::{Setting, Wall};
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{GOLD, sans, serif};
use crate::gui::kit::{Button, Command, HasPalette, Kit, paint};
use crate::play::{CurrentPlayer, Lesson, Puzzles, Request, Screen};
use crate::present::puzzles::{Group, PuzzleList};
use crate::words::say;

/// The idea whose puzzles are laid out. Without one, it is that of the next puzzle to solve.
#[derive(Resource, Default)]
struct Chosen(Option<Idea>);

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

/// Leaving a puzzle leads back to its own idea.
fn follow_lesson(lesson: Res<Lesson>, mut chosen: ResMut<Chosen>) {
    chosen.0 = lesson.puzzle.as_ref().map(|(_, puzzle)| puzzle.idea);
}

fn show(
    mut kit: Kit,
    puzzles: Res<Puzzles>,
    player: Res<CurrentPlayer>,
    mut chosen: ResMut<Chosen>,
) {
    let list = PuzzleList::of(&puzzles, &player);
    let layout = PuzzlesLayout::of(&kit.viewport);
    let Some(group) = list.group(chosen.0) else {
        return;
    };
    let ui = &mut kit.ui("puzzles");
    let back = show_header(ui, &layout);
    let from_rail = rail::show(ui, &layout, &list, group);
    if let Some(idea) = ideas::show(ui, layout.ideas, &list.groups(), group.idea) {
        chosen.0 = Some(idea);
    }
    show_caption(ui, &layout, group);
    let picked = cards::show(ui, layout.cards, group);
    if let Some(request) = back.or(from_rail).or(picked) {
        kit.request(request);
    }
}

fn show_header(ui: &mut Ui, layout: &PuzzlesLayout) -> Option<Request> {
    if let Some(rect) = layout.title {
        let title = say!("puzzles-title");
        let font = serif((rect.height() * 0.74).round());
        paint::raised(ui, rect, Align2::CENTER_CENTER, &title, font, GOLD);
    }
    Button::new(say!("back"), Request::Leave)
        .on(Command::Back)
        .show_key(layout.shape == Shape::Wide)
        .at(ui, layout.back)
}

/// The chosen idea: its name, unless its own picture has that, and what it means.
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
    let name = group.idea.to_string();
    paint::raised(ui, upper, Align2::CENTER_CENTER, &name, serif(22.0), GOLD);
    write(lower, 14.0);
}
