//! What is read out without being asked for: each move, and each screen as it comes up.
//!
//! A game describes its own results in whole sentences. Menus and dialogs are read from their
//! labels.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::output::OutputEvent;
use bevy_egui::egui::{WidgetInfo, WidgetType, accesskit_root_id};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step, unobstructed};
use crate::gui::input::Scene;
use crate::gui::kit::{Kit, punctuation};
use crate::play::{Announcement, Screen, Storage};
use crate::words::{say, sentences};

/// The text of the live region.
#[derive(Resource, Default)]
pub struct Narration {
    pub text: String,
    waiting: Vec<String>,
    /// This frame's description of the screen, and the last one read out.
    description: Option<String>,
    described: Option<String>,
}

impl Narration {
    pub fn say(&mut self, words: impl Into<String>) {
        let words = words.into().replace('\n', " ");
        self.waiting.push(if punctuation::is_finished(&words) {
            words
        } else {
            say!("narration-sentence", words)
        });
    }

    /// Says what the screen shows, in place of its labels. Call it every frame: only a change is
    /// read out.
    pub fn describe(&mut self, words: String) {
        self.description = Some(words);
    }
}

/// The frames that a new scene needs before its labels are all there.
const LAYOUT_FRAMES: u32 = 2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Narration>()
        .add_systems(
            Update,
            (tell_refusals.in_set(Step::React), speak.in_set(Step::Show)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_live_region.in_set(Pane::Flourish),
        )
        .add_systems(
            PostUpdate,
            unobstructed
                .pipe(read_screen)
                .after(EguiPostUpdateSet::ProcessOutput),
        );
}

fn tell_refusals(mut announcements: MessageReader<Announcement>, mut narration: ResMut<Narration>) {
    for announcement in announcements.read() {
        if let Announcement::Refused(refusal) = announcement {
            narration.say(refusal.to_string());
        }
    }
}

/// It waits for the store, so that no shot is told before it is saved.
fn speak(mut narration: ResMut<Narration>, storage: Res<Storage>) {
    if !narration.waiting.is_empty() && !storage.is_saving() {
        let text = sentences(std::mem::take(&mut narration.waiting));
        // Only a change is read out, so the same words twice must differ in something.
        narration.text = if text == narration.text {
            text + " "
        } else {
            text
        };
    }
}

fn show_live_region(mut kit: Kit, narration: Res<Narration>) {
    let ui = kit.top_ui("narration");
    ui.ctx()
        .accesskit_node_builder(accesskit_root_id(), |window| {
            window.set_label(say!("wardroom"))
        });
    ui.ctx()
        .accesskit_node_builder(ui.id().with("live"), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(narration.text.as_str());
        });
}

/// The words of the dialog, or with none those of the whole screen, in the order drawn.
fn labels(tree: &TreeUpdate) -> Vec<String> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let dialog = tree
        .nodes
        .iter()
        .find(|(_, node)| node.role() == Role::Dialog)
        .map(|(id, _)| *id);
    let root = tree.tree.as_ref().map(|tree| tree.root);
    let mut waiting = Vec::from_iter(dialog.or(root));
    let mut labels = Vec::new();
    while let Some(node) = waiting.pop().and_then(|id| nodes.get(&id)) {
        waiting.extend(node.children().iter().rev());
        if node.role() == Role::Label && !node.is_disabled() {
            labels.extend(node.value().map(str::to_owned));
        }
    }
    labels
}

/// What to say of a control that has just got the focus. egui's own description is in English.
fn introduce(widget: &WidgetInfo) -> Option<String> {
    let label = widget.label.as_deref()?;
    if widget.typ != WidgetType::Button {
        return Some(label.into());
    }
    Some(match (widget.enabled, widget.selected == Some(true)) {
        (true, false) => say!("narration-button", label),
        (true, true) => say!("narration-button-selected", label),
        (false, false) => say!("narration-button-disabled", label),
        (false, true) => say!("narration-button-disabled-selected", label),
    })
}

fn read_screen(
    In(is_unobstructed): In<bool>,
    output: Single<&EguiOutput>,
    screen: Res<State<Screen>>,
    scene: Res<Scene>,
    mut narration: ResMut<Narration>,
    mut clock: ResMut<FrameClock>,
    mut read: Local<Vec<String>>,
) {
    let output = &output.platform_output;
    let waiting_before = narration.waiting.len();
    // A desktop's screen reader follows the focus by itself.
    if cfg!(target_family = "wasm") {
        follow_focus(&output.events, &mut narration);
    }
    if scene.age == 0 {
        read.clear();
    }
    let description = narration.description.take();
    // In play the moves are told one by one, and the figures round the table would only be noise.
    let is_in_play = screen.is_at_table();
    let is_laid_out =
        scene.age == LAYOUT_FRAMES || (scene.age > LAYOUT_FRAMES && clock.is_settling());
    if is_unobstructed && (description.is_some() || is_in_play) {
        if narration.described != description {
            description.iter().for_each(|words| narration.say(words));
        }
    } else if let Some(tree) = output.accesskit_update.as_ref().filter(|_| is_laid_out) {
        read_new_labels(labels(tree), &mut read, &mut narration);
    }
    if is_unobstructed {
        narration.described = description;
    }
    if narration.waiting.len() > waiting_before {
        clock.tick();
    }
}

fn follow_focus(events: &[OutputEvent], narration: &mut Narration) {
    for event in events {
        if let OutputEvent::FocusGained(widget) = event
            && let Some(words) = introduce(widget)
        {
            narration.say(words);
        }
    }
}

fn read_new_labels(labels: Vec<String>, read: &mut Vec<String>, narration: &mut Narration) {
    for label in &labels {
        if !read.contains(label) && narration.text.trim_end() != label {
            narration.say(label);
        }
    }
    *read = labels;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_focused_button_is_introduced_with_its_state() {
        let button = WidgetInfo::labeled(WidgetType::Button, true, "Hard");
        assert_eq!(introduce(&button).unwrap(), "Hard: button");
        let chosen = WidgetInfo {
            selected: Some(true),
            ..button
        };
        assert_eq!(introduce(&chosen).unwrap(), "Hard: button, selected");
    }
}
