//! A text field on a web page. The page's half is `web/page/field.js`.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use wasm_bindgen::prelude::*;

use super::text_field::{Field, FieldKind};

#[wasm_bindgen(js_namespace = wardroomPage)]
extern "C" {
    #[wasm_bindgen(js_name = dressField)]
    fn dress_field(kind: &str, label: &str, suggestion: &str);
    #[wasm_bindgen(js_name = showField)]
    fn show_field(left: f32, top: f32, width: f32, height: f32, text: &str) -> String;
    #[wasm_bindgen(js_name = focusField)]
    fn focus_field();
    #[wasm_bindgen(js_name = settleField)]
    fn settle_field();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, settle_field);
}

/// Lays the page's own text field over `rect` for this frame, in place of egui's, which cannot call
/// up a phone's keyboard. The page passes on the keys that are not typing, such as Enter.
pub fn edit(ui: &Ui, rect: Rect, field: &Field, text: &mut String, focus: bool) {
    // Nothing clips it, so it would lie over whatever it has been scrolled behind.
    if !ui.clip_rect().contains(rect.center()) && !focus {
        return;
    }
    let kind = match field.kind {
        FieldKind::Name => "name",
        FieldKind::Code => "code",
        FieldKind::Address => "address",
    };
    dress_field(kind, field.label, field.suggestion);
    let rect = rect * ui.ctx().zoom_factor();
    *text = show_field(rect.left(), rect.top(), rect.width(), rect.height(), text);
    if focus {
        focus_field();
    }
}
