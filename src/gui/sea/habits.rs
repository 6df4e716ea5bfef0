//! What Impossible has learned of the player, as two heat maps.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::board::{Board, Trim};
use super::desk;
use super::heat::{self, Figures};
use super::layout::Stack;
use super::props::Props;
use super::water::Pools;
use crate::gui::effects::Setting;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::frame::{Pane, Step};
use crate::gui::kit::theme::{GAP, TOUCH, sans};
use crate::gui::kit::{Button, Command, Emblem, HasPalette, Kit, ornament, paint, segments};
use crate::play::{HabitsOnShow, MenuEntry, Request, Screen};
use crate::present::habits::{self, HeatMap, MAP_RULES};
use crate::rules::sea::Squares;
use crate::rules::{Level, Seat};
use crate::words::say;

enum Action {
    AskToForget,
    Keep,
    Forget,
    Back,
}

struct HabitsLayout {
    title: Rect,
    /// Impossible's medallion, and what it says.
    speaker: Rect,
    /// Both maps, or the one that `tabs` chooses.
    boards: Vec<Board>,
    tabs: Option<Rect>,
    rule: Rect,
    buttons: Rect,
}

impl HabitsLayout {
    fn new(viewport: &Viewport) -> Self {
        let window = viewport.rect;
        let within = |width: f32, margin: f32| {
            let size = vec2(window.width().min(width), window.height().min(860.0));
            Rect::from_center_size(window.center(), size).shrink(margin)
        };
        match viewport.shape {
            Shape::Wide => Self::wide(within(1.32 * window.height(), 14.0)),
            Shape::Tall => Self::compact(within(520.0, GAP), None),
            Shape::Low => {
                let room = within(820.0, GAP);
                let width = (room.height() - 24.0).min(room.width() - 300.0);
                let (left, right) = room.split_left_right_at_x(room.left() + width);
                Self::compact(right.with_min_x(right.left() + GAP), Some(left))
            }
        }
    }

    fn wide(room: Rect) -> Self {
        let mut column = Stack::new(room, 12.0);
        let header = column.top(48.0);
        let speaker = column.top(72.0);
        let footer = column.bottom(TOUCH);
        let (rule, buttons) = footer.split_left_right_at_x(footer.right() - 340.0);
        let halves = <[Rect; 2]>::from(column.rest.split_left_right_at_fraction(0.5));
        let board =
            |half: Rect| Board::within(half.shrink2(vec2(4.0, 0.0)), MAP_RULES, Trim::CAPTIONED);
        Self {
            title: Rect::from_center_size(header.center(), vec2(360.0, header.height())),
            speaker,
            boards: halves.map(board).into(),
            tabs: None,
            rule: rule.with_max_x(rule.right() - GAP),
            buttons,
        }
    }

    /// The board lies `beside` the column, or else within it.
    fn compact(room: Rect, beside: Option<Rect>) -> Self {
        let mut column = Stack::new(room, 6.0);
        let title = column.top(TOUCH);
        let buttons = column.bottom(TOUCH);
        let rule = column.bottom(50.0);
        let tabs = column.bottom(TOUCH);
        let room = beside.unwrap_or_else(|| {
            let height = (column.rest.width() + 24.0).min(column.rest.height() - 100.0);
            column.bottom(height)
        });
        Self {
            title,
            speaker: Rect::from_center_size(
                column.rest.center(),
                column.rest.size().min(vec2(f32::MAX, 130.0)),
            ),
            boards: vec![Board::within(room, MAP_RULES, Trim::CAPTIONED)],
            tabs: Some(tabs),
            rule,
            buttons,
        }
    }
}

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Habits);
    app.add_systems(Update, show_boards.in_set(Step::Arrange).run_if(is_open()))
        .add_systems(
            EguiPrimaryContextPass,
            show_habits.in_set(Pane::Screen).run_if(is_open()),
        );
}

fn show_boards(
    viewport: Res<Viewport>,
    mut props: ResMut<Props>,
    mut pools: ResMut<Pools>,
    mut setting: ResMut<Setting>,
) {
    let layout = HabitsLayout::new(&viewport);
    let mut used = layout.speaker.union(layout.buttons);
    for (board, seat) in layout.boards.into_iter().zip(Seat::BOTH) {
        board.put(seat, &mut props, &mut pools);
        used |= board.frame();
    }
    desk::furnish(&mut setting, used);
}

fn show_habits(
    mut kit: Kit,
    learned: Res<HabitsOnShow>,
    mut is_asking: Local<bool>,
    mut chosen_map: Local<usize>,
) {
    let mut ui = kit.ui("habits");
    let layout = HabitsLayout::new(&kit.viewport);
    let (buttons, status) = if *is_asking {
        (answers(), say!("habits-forget-warning"))
    } else {
        (offers(&learned), habits::summary(&learned))
    };
    ornament::notched(&ui, layout.title, &say!("habits-title"));
    paint_speaker(&ui, layout.speaker, &status);
    show_maps(&mut ui, &layout, &habits::maps(&learned), &mut chosen_map);
    let ink = ui.palette().text;
    paint::raised(
        &ui,
        layout.rule,
        Align2::CENTER_CENTER,
        &habits::rule(),
        sans(14.0),
        ink,
    );

    let shows_keys = kit.viewport.shape == Shape::Wide;
    let buttons = buttons
        .into_iter()
        .map(|button| button.show_key(shows_keys));
    match Button::across(&mut ui, layout.buttons, buttons) {
        Some(Action::AskToForget) => *is_asking = true,
        Some(Action::Keep) => *is_asking = false,
        Some(Action::Forget) => {
            *is_asking = false;
            kit.request(Request::Forget);
        }
        Some(Action::Back) => kit.request(Request::Choose(MenuEntry::Play)),
        None => {}
    }
}

fn offers(learned: &HabitsOnShow) -> Vec<Button<Action>> {
    vec![
        Button::new(say!("habits-forget"), Action::AskToForget)
            .on(Command::Forget)
            .enabled(habits::can_forget(learned)),
        Button::new(say!("back"), Action::Back)
            .on(Command::Back)
            .primary(),
    ]
}

/// Yes is in another place and on another key than the button that asked.
fn answers() -> Vec<Button<Action>> {
    vec![
        Button::new(say!("habits-forget-no"), Action::Keep)
            .on(Command::Back)
            .primary(),
        Button::new(say!("habits-forget-yes"), Action::Forget).on(Command::Yes),
    ]
}

fn paint_speaker(ui: &Ui, rect: Rect, words: &str) {
    let diameter = (rect.width() / 6.0).min(72.0);
    let centre = rect.left_center() + vec2(diameter / 2.0, 0.0);
    ornament::medallion(ui, centre, diameter, Emblem::Computer(Level::Impossible));
    let bubble = rect.with_min_x(rect.left() + diameter + GAP);
    ornament::speech(ui, bubble, centre, words);
}

/// With nothing remembered, the boards lie empty.
fn show_maps(ui: &mut Ui, layout: &HabitsLayout, maps: &[HeatMap], chosen: &mut usize) {
    let mut first = 0;
    if let Some(rect) = layout.tabs.filter(|_| !maps.is_empty()) {
        let tab = |(index, map): (usize, &HeatMap)| {
            Button::new(&map.name, index).selected(index == *chosen)
        };
        let tabs: Vec<_> = maps.iter().enumerate().map(tab).collect();
        *chosen = segments(ui, rect, tabs).unwrap_or(*chosen);
        first = *chosen;
    }
    for (place, &board) in layout.boards.iter().enumerate() {
        board.paint_labels(ui, MAP_RULES);
        if let Some((map, caption)) = maps.get(first + place).zip(board.caption()) {
            let squares = Squares::board(board.side);
            heat::paint(ui, board, squares, &map.heat, Figures::Bare);
            let ink = ui.palette().text;
            paint::text(
                ui,
                caption,
                Align2::CENTER_CENTER,
                &map.title,
                sans(15.0),
                ink,
            );
        }
    }
}
