//! The name field on a web page. The page's half is in `web/page/bridge.js`.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use wasm_bindgen::prelude::*;

use crate::play::Screen;
use crate::words::say;

#[wasm_bindgen(js_namespace = wardroomPage)]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    fn show_field(left: f32, top: f32, width: f32, height: f32, placeholder: &str) -> String;
    #[wasm_bindgen(js_name = labelField)]
    fn label_field(label: &str);
    #[wasm_bindgen(js_name = focusField)]
    fn focus_field();
    #[wasm_bindgen(js_name = hideField)]
    fn hide_field();
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Register), || {
        label_field(&say!("web-name-field"))
    })
    .add_systems(OnEnter(Screen::Invite), || {
        label_field(&say!("web-friend-field"))
    })
    .add_systems(OnExit(Screen::Register), hide_field)
    .add_systems(OnExit(Screen::Invite), hide_field);
}

/// The page's own text field, in place of egui's, which cannot call up a phone's keyboard.
///
/// The page passes Enter, Escape and Tab on as ordinary keys, so this never reports Enter itself.
pub fn edit(ui: &mut Ui, text: &mut String, suggestion: &str, focus: bool) -> bool {
    let rect = ui.allocate_space(vec2(ui.available_width(), 56.0)).1 * ui.ctx().zoom_factor();
    // It would lie over a notice, so it shrinks to nothing while one is up.
    let size = if ui.is_enabled() {
        rect.size()
    } else {
        vec2(0.0, 0.0)
    };
    *text = show_field(rect.left(), rect.top(), size.x, size.y, suggestion);
    if focus {
        focus_field();
    }
    false
}
