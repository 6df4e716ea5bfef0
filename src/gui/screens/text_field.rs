//! A line of text to type. A web page lays a field of its own over the place.

use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui};

use super::decor::RULED;
use crate::gui::frame::viewport::{Shape, Viewport};
use crate::gui::kit::theme::IVORY;

pub const HEIGHT: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    Name,
    /// It is unseen, and lies over the boxes in which its letters are painted.
    Code,
    /// Of a server or a room.
    Address,
}

pub struct Field<'a> {
    pub kind: FieldKind,
    /// What a screen reader calls it.
    pub label: &'a str,
    /// What it shows while it is empty.
    pub suggestion: &'a str,
}

impl Field<'_> {
    /// Edits `text`, and says whether Enter was pressed in it. It takes the focus if that is
    /// wanted, as soon as nothing lies over it.
    pub fn show(&self, ui: &mut Ui, rect: Rect, text: &mut String, wants_focus: &mut bool) -> bool {
        if self.kind != FieldKind::Code {
            let edge = Stroke::new(2.0, RULED);
            ui.painter().rect(rect, 8, IVORY, edge, StrokeKind::Middle);
        }
        let focus = ui.is_enabled() && std::mem::take(wants_focus);
        self.edit(ui, rect, text, focus)
    }

    /// The page passes Enter on as an ordinary key.
    #[cfg(target_family = "wasm")]
    fn edit(&self, ui: &mut Ui, rect: Rect, text: &mut String, focus: bool) -> bool {
        if ui.is_enabled() {
            super::web_field::edit(ui, rect, self, text, focus);
        }
        false
    }
}

/// Where a dialog with a field goes. On a phone, the keyboard covers the lower half.
pub fn above_keyboard(viewport: &Viewport) -> Rect {
    let window = viewport.rect;
    match viewport.shape {
        Shape::Tall => window.with_min_y(-0.4 * window.height()),
        _ => window,
    }
}

#[cfg(not(target_family = "wasm"))]
mod native {
    use bevy_egui::egui::text_edit::TextEditState;
    use bevy_egui::egui::{
        Align, Color32, Event, Frame, Id, Rect, RichText, Stroke, TextEdit, Ui, UiBuilder, vec2,
    };

    use super::{Field, FieldKind};
    use crate::gui::kit::theme::{GOLD, sans, serif};
    use crate::gui::kit::{Command, Plate, commands};
    use crate::rules::Name;

    /// In characters: enough for an address that is too long to be told so.
    const LONGEST_ADDRESS: usize = 300;

    /// Space is for pressing buttons.
    fn is_typing(ui: &Ui) -> bool {
        let is_text = |event: &Event| matches!(event, Event::Text(text) if text != " ");
        ui.is_enabled() && ui.input(|input| input.events.iter().any(is_text))
    }

    impl Field<'_> {
        pub(super) fn edit(&self, ui: &mut Ui, rect: Rect, text: &mut String, focus: bool) -> bool {
            let mut within = ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(12.0, 0.0))));
            self.choose_inks(&mut within, text.is_empty());
            let (font, limit) = match self.kind {
                FieldKind::Name => (serif(28.0), Name::MAX_BYTES + 1),
                FieldKind::Address => (sans(17.0), LONGEST_ADDRESS),
                // So small that a click on any box leaves the cursor at the end.
                FieldKind::Code => (sans(1.0), LONGEST_ADDRESS),
            };
            let mut hint = RichText::new(self.suggestion).font(font.clone());
            let mut align = Align::Min;
            // A name that is suggested looks selected, since typing replaces it.
            if self.kind == FieldKind::Name {
                (hint, align) = (hint.background_color(GOLD), Align::Center);
            }
            let id = Id::new(self.label);
            // Typing goes to the field, wherever the last click was.
            if is_typing(ui) && !ui.memory(|memory| memory.has_focus(id)) {
                TextEditState::default().store(ui.ctx(), id);
                ui.memory_mut(|memory| memory.request_focus(id));
            }
            let edit = TextEdit::singleline(text)
                .id(id)
                .font(font)
                .frame(Frame::NONE)
                .hint_text(hint)
                .horizontal_align(align)
                .vertical_align(Align::Center)
                .desired_width(f32::INFINITY)
                .char_limit(limit);
            let response = within.add_sized(within.max_rect().size(), edit);
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_label(self.label));
            if focus {
                TextEditState::default().store(ui.ctx(), id);
                response.request_focus();
            }
            response.lost_focus() && commands::take(ui, Command::Confirm)
        }

        fn choose_inks(&self, ui: &mut Ui, is_empty: bool) {
            let (ink, note) = (Plate::Paper.ink(ui), Plate::Paper.note(ui));
            let (ink, hint, selection) = match self.kind {
                FieldKind::Name => (ink, ink, GOLD),
                FieldKind::Address => (ink, note, GOLD),
                FieldKind::Code => [Color32::TRANSPARENT; 3].into(),
            };
            let is_suggesting =
                self.kind == FieldKind::Name && is_empty && !self.suggestion.is_empty();
            let visuals = ui.visuals_mut();
            visuals.override_text_color = Some(ink);
            visuals.weak_text_color = Some(hint);
            visuals.selection.bg_fill = selection;
            visuals.selection.stroke.color = ink;
            visuals.text_cursor.stroke = match is_suggesting {
                true => Stroke::NONE,
                false => Stroke::new(2.0, ink),
            };
        }
    }
}
