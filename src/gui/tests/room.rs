//! The whole window with no display or GPU, driven through Bevy's input.

use std::path::PathBuf;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{
    PrimaryWindow, WindowEvent, WindowFocused, WindowResized, WindowScaleFactorChanged,
};
use bevy::winit::WinitPlugin;
use bevy_egui::egui::Pos2;
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId, TreeId, TreeUpdate};
use bevy_egui::{EguiContext, EguiOutput};

use crate::gui::engine;
use crate::gui::frame::rest::FrameClock;
use crate::gui::frame::viewport::Viewport;
use crate::gui::input::Scene;
use crate::play::Launch;

#[derive(Deref, DerefMut)]
pub struct Room {
    #[deref]
    app: App,
    window: Entity,
}

impl Room {
    pub fn new(launch: Launch) -> Self {
        Self::sized(launch, 1280, 720)
    }

    pub fn sized(launch: Launch, width: u32, height: u32) -> Self {
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let window = engine::window(Window {
            resolution: (width, height).into(),
            ..default()
        });
        let mut app = App::new();
        app.add_plugins((
            window.disable::<WinitPlugin>().disable::<LogPlugin>(),
            engine::graphics(no_gpu),
        ));
        launch.install(&mut app);
        app.add_plugins(crate::gui::plugin)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                50,
            )));
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut room = Self { app, window };
        room.settle();
        room
    }

    pub fn update(&mut self) {
        self.app.update();
        crate::gui::art::await_images(self.world_mut());
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// Runs until the window would go to sleep.
    pub fn settle(&mut self) {
        for _ in 0..400 {
            self.update();
            let egui_is_busy = self.egui().has_requested_repaint();
            if self.world().resource::<FrameClock>().is_resting() && !egui_is_busy {
                return;
            }
        }
        panic!("the window never rests");
    }

    pub fn egui(&mut self) -> bevy_egui::egui::Context {
        let world = self.app.world_mut();
        world
            .query::<&mut EguiContext>()
            .single_mut(world)
            .unwrap()
            .get_mut()
            .clone()
    }

    /// Sends an event as winit does: on its own, and in the window's ordered stream.
    fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.world_mut().write_message(event.clone());
        self.world_mut().write_message(event.into());
    }

    fn logical(&self, point: Pos2) -> Vec2 {
        Vec2::new(point.x, point.y) * self.world().resource::<Viewport>().zoom
    }

    /// Sends input without running a frame, as do [`Self::button`] and [`Self::finger`].
    pub fn pointer(&mut self, to: Pos2) {
        self.send(CursorMoved {
            window: self.window,
            position: self.logical(to),
            delta: None,
        });
    }

    pub fn button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        });
    }

    pub fn finger(&mut self, phase: TouchPhase, at: Pos2) {
        self.send(TouchInput {
            phase,
            position: self.logical(at),
            window: self.window,
            force: None,
            id: 1,
        });
    }

    pub fn lose_focus(&mut self) {
        self.send(WindowFocused {
            window: self.window,
            focused: false,
        });
    }

    pub fn hold(&mut self, at: Pos2) {
        self.pointer(at);
        self.frames(1);
        self.button(ButtonState::Pressed);
        self.frames(1);
    }

    pub fn release(&mut self, at: Pos2) {
        self.pointer(at);
        self.frames(1);
        self.button(ButtonState::Released);
        self.frames(2);
    }

    pub fn click(&mut self, at: Pos2) {
        self.hold(at);
        self.release(at);
    }

    /// Sends one key event, without running a frame.
    pub fn key_event(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key {
            Some(text.clone())
        } else {
            None
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        });
    }

    /// Presses the key at this place on the keyboard, and lets it go.
    pub fn key_at(&mut self, logical_key: Key, key_code: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.key_event(logical_key.clone(), key_code, state);
            self.frames(1);
        }
        self.frames(1);
    }

    /// As [`Self::key_at`]. Enter comes after a look at the screen, so that it is never half of a
    /// double press.
    pub fn key(&mut self, logical_key: Key) {
        if logical_key == Key::Enter {
            self.look();
        }
        self.key_at(
            logical_key,
            KeyCode::Unidentified(NativeKeyCode::Unidentified),
        );
    }

    /// Lets time pass until a new screen is no longer new.
    fn look(&mut self) {
        let age = self.world().resource::<Scene>().age as usize;
        self.frames(9usize.saturating_sub(age));
    }

    pub fn compose(&mut self, text: &str) {
        self.send(Ime::Preedit {
            window: self.window,
            value: text.into(),
            cursor: None,
        });
    }

    pub fn drop_file(&mut self, path: impl Into<PathBuf>) {
        let window = self.window;
        let path_buf = path.into();
        self.world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(2);
        self.settle();
    }

    pub fn set_pixel_ratio(&mut self, ratio: f32) {
        let window = self.window;
        let mut resolution = self
            .world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .map_unchanged(|it| &mut it.resolution);
        let size = resolution.size();
        resolution.set_scale_factor(ratio);
        self.send(WindowScaleFactorChanged {
            window,
            scale_factor: ratio.into(),
        });
        self.resize(size.x, size.y);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|letter| self.key(Key::Character(letter.to_string().into())));
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        self.send(WindowResized {
            window,
            width,
            height,
        });
    }

    /// What a screen reader is given.
    pub fn tree(&mut self) -> TreeUpdate {
        self.world().resource::<AccessibilityRequested>().set(true);
        self.frames(2);
        let world = self.app.world_mut();
        world
            .query::<&EguiOutput>()
            .single(world)
            .unwrap()
            .platform_output
            .accesskit_update
            .clone()
            .unwrap()
    }

    /// The live control with this label, or failing that with one that begins so.
    fn find(&mut self, label: &str) -> (NodeId, Node) {
        let live = self
            .tree()
            .nodes
            .into_iter()
            .filter(|(_, node)| node.supports_action(Action::Click));
        let matching =
            live.filter(|(_, node)| node.label().is_some_and(|whole| whole.starts_with(label)));
        matching
            .min_by_key(|(_, node)| node.label().map(str::len))
            .unwrap_or_else(|| panic!("no {label}"))
    }

    pub fn place_of(&mut self, label: &str) -> Pos2 {
        let bounds = self.find(label).1.bounds().unwrap();
        Pos2::new(
            bounds.x0.midpoint(bounds.x1) as f32,
            bounds.y0.midpoint(bounds.y1) as f32,
        )
    }

    /// Looks for it, and clicks it with the mouse.
    pub fn press(&mut self, label: &str) {
        self.look();
        let place = self.place_of(label);
        self.click(place);
    }

    /// The label of the control that has the focus.
    pub fn focused(&mut self) -> String {
        let tree = self.tree();
        tree.nodes
            .iter()
            .find(|(id, _)| *id == tree.focus)
            .and_then(|(_, node)| node.label())
            .unwrap_or_default()
            .into()
    }

    /// The text on the screen, a label a line.
    pub fn text(&mut self) -> String {
        self.tree()
            .nodes
            .iter()
            .filter_map(|(_, node)| node.value())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Presses it as a screen reader does.
    pub fn activate(&mut self, label: &str) {
        let request = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: self.find(label).0,
            data: None,
        };
        self.world_mut().write_message(ActionRequest(request));
        self.frames(3);
    }

    /// Reaches it with Tab, and presses Enter.
    pub fn tab_to(&mut self, label: &str) {
        self.focus(label);
        self.key(Key::Enter);
    }

    pub fn focus(&mut self, label: &str) {
        let wanted = self.find(label).0;
        assert!(
            (0..80).any(|_| {
                self.key(Key::Tab);
                self.tree().focus == wanted
            }),
            "Tab never reaches {label}"
        );
    }
}
