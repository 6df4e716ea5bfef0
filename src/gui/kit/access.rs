//! Screen readers: nodes for what is painted rather than built from widgets, and their actions.

use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Action, Node, Role};
use bevy_egui::egui::{self, AsId, Id, Rect, Sense, Ui, accesskit_root_id};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(
        PreUpdate,
        connect
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// Builds the tree once it is wanted, and passes actions on to egui, which bevy_egui does not.
fn connect(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut requests: MessageReader<ActionRequest>,
    requested: Res<AccessibilityRequested>,
    mut bevys_tree: ResMut<ManageAccessibilityUpdates>,
) {
    let (mut context, mut input) = egui.into_inner();
    // A page cannot tell whether anyone is listening, and its narration comes from the tree.
    if requested.get() || cfg!(target_family = "wasm") {
        context.get_mut().enable_accesskit();
        bevys_tree.set(false);
    }
    for request in requests.read() {
        input
            .events
            .push(egui::Event::AccessKitActionRequest(request.0.clone()));
    }
}

/// Nothing that lies under a dialog is offered.
fn add(ui: &Ui, id: Id, rect: Rect, fill: impl FnOnce(&mut Node)) {
    // With no tree being built there is no root.
    if ui.is_enabled()
        && ui
            .ctx()
            .accesskit_node_builder(accesskit_root_id(), |_| ())
            .is_some()
    {
        // This makes it a child of `ui`, in the order drawn.
        ui.interact(rect, id, Sense::empty());
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_bounds(accesskit::Rect::new(
                rect.left().into(),
                rect.top().into(),
                rect.right().into(),
                rect.bottom().into(),
            ));
            fill(node);
        });
    }
}

/// Marks `ui` as a dialog, so that the narration reads only what is in it.
pub fn dialog(ui: &Ui) {
    if ui.is_enabled() {
        ui.ctx()
            .accesskit_node_builder(ui.unique_id(), |node| node.set_role(Role::Dialog));
    }
}

pub fn label(ui: &Ui, rect: Rect, text: &str) {
    if !text.is_empty() {
        add(
            ui,
            ui.id().with((text, rect.left() as i32, rect.top() as i32)),
            rect,
            |node| {
                node.set_role(Role::Label);
                node.set_value(text);
            },
        );
    }
}

/// A card, a square or a ship. Says whether a screen reader pressed it. Tab passes it by, since the
/// arrows reach it.
pub fn piece(
    ui: &Ui,
    key: impl AsId,
    rect: Rect,
    usable: bool,
    name: impl FnOnce() -> String,
) -> bool {
    let id = ui.id().with(key);
    add(ui, id, rect, |node| {
        node.set_role(if usable { Role::Button } else { Role::Image });
        node.set_label(name());
        if usable {
            node.add_action(Action::Click);
        }
    });
    usable
        && ui.is_enabled()
        && ui.input(|input| input.has_accesskit_action_request(id, Action::Click))
}
