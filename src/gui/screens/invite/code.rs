//! Joining a friend's room by its code or its link: from the invitation, or straight from the menu.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::letters::Letters;
use super::page::Page;
use crate::gui::frame::{Pane, Sheet};
use crate::gui::kit::theme::{CORAL, sans};
use crate::gui::kit::{self, Button, Command, Dialog, HasPalette, Kit, Plate, paint};
use crate::gui::screens::text_field::{self, Field, FieldKind};
use crate::play::{Call, CurrentPlayer, Online, Request, Screen};
use crate::present::joining::Joining;
use crate::present::room::{HomeServer, server_in_use};
use crate::words::say;

/// The sheet's, on a phone.
pub const HEIGHT: f32 = 220.0;

#[derive(Resource, Default)]
struct Typed {
    text: String,
    wants_focus: bool,
    /// Whether Join was pressed in vain, since the text last changed.
    is_refused: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Back,
    NameServer,
    Join,
}

impl Action {
    fn buttons() -> [Button<Self>; 2] {
        [
            Button::new(say!("join-server"), Self::NameServer),
            Button::new(say!("join-confirm"), Self::Join).primary(),
        ]
    }
}

impl Typed {
    /// A link takes the place of whatever came before it.
    fn note_change(&mut self) {
        let link = ["http://", "https://"].map(|scheme| self.text.rfind(scheme));
        self.text
            .drain(..link.into_iter().flatten().max().unwrap_or(0));
        self.is_refused = false;
    }
}

#[derive(SystemParam)]
pub struct CodeForm<'w> {
    typed: ResMut<'w, Typed>,
    player: Res<'w, CurrentPlayer>,
    home: Option<Res<'w, HomeServer>>,
    sheet: ResMut<'w, NextState<Sheet>>,
}

pub fn plugin(app: &mut App) {
    let forget = |mut typed: ResMut<Typed>| *typed = Typed::default();
    let focus = |mut typed: ResMut<Typed>| typed.wants_focus = true;
    app.init_resource::<Typed>()
        .add_systems(OnExit(Screen::Room), forget)
        .add_systems(
            OnExit(Screen::Invite),
            forget.run_if(not(resource_exists::<Online>)),
        )
        .add_systems(OnEnter(Sheet::Join), focus)
        .add_systems(OnExit(Sheet::Server), focus)
        .add_systems(
            EguiPrimaryContextPass,
            show_dialog
                .in_set(Pane::Sheet)
                .run_if(in_state(Sheet::Join)),
        );
}

fn show_dialog(mut kit: Kit, mut form: CodeForm) {
    let mut buttons = vec![Button::new(say!("back"), Action::Back).on(Command::Back)];
    buttons.extend(Action::buttons());
    let dialog = Dialog {
        bounds: text_field::above_keyboard(&kit.viewport),
        width: 600.0,
        buttons,
    };
    let action = dialog.show_with_actions(&mut kit.sheet_ui("join"), |ui| {
        kit::title(ui, &say!("join-title"));
        let width = ui.available_width();
        let (_, row) = ui.allocate_space(vec2(width, (width / 6.0).max(text_field::HEIGHT)));
        let entered = form.show_field(ui, row.shrink(2.0), Plate::Paper);
        let (_, lines) = ui.allocate_space(vec2(width, 54.0));
        let joining = form.joining();
        let ink = if joining.is_fault {
            CORAL
        } else {
            ui.palette().note
        };
        paint::text(
            ui,
            lines,
            Align2::CENTER_CENTER,
            &joining.note,
            sans(15.0),
            ink,
        );
        entered
    });
    if let Some(request) = action.and_then(|action| form.act(action)) {
        kit.request(request);
    }
}

impl CodeForm<'_> {
    pub fn focus(&mut self) {
        self.typed.wants_focus = true;
    }

    pub fn show(&mut self, ui: &mut Ui, page: Page) -> Option<Request> {
        let mut page = page.centred(520.0, if page.is_roomy { 256.0 } else { 210.0 });
        page.heading(ui, &say!("join-heading"));
        let row = page.stack.top(if page.is_roomy {
            80.0
        } else {
            text_field::HEIGHT
        });
        let entered = self.show_field(ui, row, Plate::Navy);
        let foot = page.foot();
        let joining = self.joining();
        page.fill(ui, &joining.note, joining.is_fault);
        let pressed = page.show_buttons(ui, foot, Action::buttons().into());
        self.act(entered.or(pressed)?)
    }

    fn joining(&self) -> Joining {
        let server = server_in_use(&self.player, self.home.as_deref());
        let mut joining = Joining::of(&self.typed.text, server);
        joining.is_fault |= self.typed.is_refused && joining.link.is_none();
        joining
    }

    /// Six boxes, or a plain field once it holds anything but a code.
    fn show_field(&mut self, ui: &mut Ui, row: Rect, plate: Plate) -> Option<Action> {
        let (kind, rect) = match self.joining().letters {
            Some(_) => (FieldKind::Code, Letters::fit(row, Align2::CENTER_CENTER)),
            None => {
                let size = row.size().min(vec2(f32::INFINITY, text_field::HEIGHT));
                (
                    FieldKind::Address,
                    Rect::from_center_size(row.center(), size),
                )
            }
        };
        let field = Field {
            kind,
            label: &say!("join-field"),
            suggestion: "",
        };
        let typed = &mut *self.typed;
        let before = typed.text.clone();
        let is_entered = field.show(ui, rect, &mut typed.text, &mut typed.wants_focus);
        if typed.text != before {
            typed.note_change();
            ui.ctx().request_repaint();
        }
        let letters = self.joining().letters;
        if kind == FieldKind::Code {
            let boxes = Letters {
                letters: &letters.unwrap_or_default(),
                plate,
                has_caret: ui.is_enabled(),
            };
            boxes.paint(ui, rect);
        }
        is_entered.then_some(Action::Join)
    }

    fn act(&mut self, action: Action) -> Option<Request> {
        match (action, self.joining().link) {
            (Action::Back, _) => {
                *self.typed = Typed::default();
                self.sheet.set(Sheet::None);
            }
            (Action::NameServer, _) => self.sheet.set(Sheet::Server),
            (Action::Join, None) => {
                self.typed.is_refused = true;
                self.focus();
            }
            (Action::Join, Some(link)) => {
                self.sheet.as_mut().set_if_neq(Sheet::None);
                return Some(Request::Online(Call::Join(link)));
            }
        }
        None
    }
}
