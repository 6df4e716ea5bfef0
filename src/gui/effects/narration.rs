//! What is read out without being asked for: each move, and each screen as it comes up.
//!
//! A game describes its own results in whole sentences. Menus and dialogs are read from their labels.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use bevy_egui::egui::output::OutputEvent;
use bevy_egui::egui::{WidgetInfo, accesskit_root_id};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::{Pane, Step, unobstructed};
use crate::gui::input::Scene;
use crate::gui::kit::Kit;
use crate::play::{Announcement, Screen};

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
        self.waiting
            .push(if words.ends_with(['.', '!', '?', '…', '”', '"']) {
                words
            } else {
                words + "."
            });
    }

    /// Says what the screen shows, in place of its labels. Call it every frame: only a change is read out.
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
        if let Announcement::Refused(cause) = announcement {
            narration.say(cause);
        }
    }
}

fn speak(mut narration: ResMut<Narration>) {
    if !narration.waiting.is_empty() {
        let text = std::mem::take(&mut narration.waiting).join(" ");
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
        .accesskit_node_builder(accesskit_root_id(), |window| window.set_label("Wardroom"));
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
    let (mut waiting, mut labels) = (
        Vec::from_iter(dialog.or(tree.tree.as_ref().map(|tree| tree.root))),
        Vec::new(),
    );
    while let Some(node) = waiting.pop().and_then(|id| nodes.get(&id)) {
        waiting.extend(node.children().iter().rev());
        labels.extend(
            node.value()
                .filter(|_| node.role() == Role::Label && !node.is_disabled())
                .map(str::to_owned),
        );
    }
    labels
}

fn read_screen(
    In(unobstructed): In<bool>,
    output: Single<&EguiOutput>,
    (screen, scene): (Res<State<Screen>>, Res<Scene>),
    (mut narration, mut clock): (ResMut<Narration>, ResMut<FrameClock>),
    mut read: Local<Vec<String>>,
) {
    let output = &output.platform_output;
    let before = narration.waiting.len();
    // A desktop's screen reader follows the focus by itself.
    for event in output
        .events
        .iter()
        .filter(|_| cfg!(target_family = "wasm"))
    {
        if let OutputEvent::FocusGained(widget) = event {
            let state = if widget.selected == Some(true) {
                ", selected"
            } else {
                ""
            };
            narration.say(format!(
                "{}{state}",
                WidgetInfo {
                    selected: None,
                    ..widget.clone()
                }
                .description()
            ));
        }
    }
    if scene.age == 0 {
        read.clear();
    }
    let description = narration.description.take();
    // In play the moves are told one by one, and the changing figures round the table would only be noise.
    let in_play = matches!(**screen, Screen::Primes | Screen::Sea);
    let is_laid_out =
        scene.age == LAYOUT_FRAMES || (scene.age > LAYOUT_FRAMES && clock.is_settling());
    if unobstructed && (description.is_some() || in_play) {
        if narration.described != description {
            description.iter().for_each(|words| narration.say(words));
        }
    } else if let Some(tree) = output.accesskit_update.as_ref().filter(|_| is_laid_out) {
        let (labels, said) = (labels(tree), narration.text.clone());
        let is_new = |label: &&String| !read.contains(label) && said.trim_end() != label.as_str();
        labels
            .iter()
            .filter(is_new)
            .for_each(|label| narration.say(label));
        *read = labels;
    }
    if unobstructed {
        narration.described = description;
    }
    if narration.waiting.len() > before {
        clock.tick();
    }
}
