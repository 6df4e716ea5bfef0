//! The parts of Bevy that the game uses, and no others. What is never added is not linked, so it
//! costs no download, memory or time at launch.

mod renderer;

use bevy::a11y::AccessibilityPlugin;
use bevy::app::{NoopPluginGroup, PanicHandlerPlugin};
use bevy::app::{PluginGroupBuilder, TaskPoolThreadAssignmentPolicy};
use bevy::camera::CameraPlugin;
use bevy::camera::visibility::VisibilitySystems;
use bevy::diagnostic::FrameCountPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::picking::input::PointerInputPlugin;
use bevy::prelude::*;
use bevy::render::settings::{InstanceFlags, MemoryHints, RenderCreation};
use bevy::render::settings::{WgpuLimits, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::sprite::calculate_bounds_2d;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use bevy::winit::WinitPlugin;

use crate::words::say;

/// A window and its input, which need no graphics driver.
pub fn window(window: Window) -> PluginGroupBuilder {
    let window = Window {
        title: say!("wardroom"),
        ..window
    };
    PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        .add(LogPlugin::default())
        .add(threads())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(StatesPlugin)
        .add(PickingPlugin)
        .add(PointerInputPlugin)
        .add(OneThread)
}

/// What draws sprites in the window. It is added after [`window`].
pub fn graphics(gpu: impl Into<RenderCreation>) -> PluginGroupBuilder {
    let render = RenderPlugin {
        render_creation: gpu.into(),
        // Frames are drawn only on demand, so none may be skipped while a shader compiles.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(render)
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(renderer::plugin)
        .add(SpriteRenderPlugin)
        .add(cull_sprites)
        .add(renderer::load_shaders_early)
}

/// What the game asks of a graphics driver.
pub fn gpu() -> WgpuSettings {
    const BLOCK_BYTES: u64 = 4 << 20;
    // A browser's limits, but for the window's size. They spare Bevy compiling compute shaders that
    // 2D never runs.
    let limits = WgpuLimits {
        max_texture_dimension_2d: u32::MAX,
        ..WgpuLimits::downlevel_webgl2_defaults()
    };
    // The smallest blocks that the allocator allows, so that memory goes back after a resize.
    let memory_hints = MemoryHints::Manual {
        suballocated_device_memory_block_size: BLOCK_BYTES..BLOCK_BYTES,
    };
    let usual = WgpuSettings::default();
    WgpuSettings {
        constrained_limits: Some(limits),
        memory_hints,
        // Nothing is drawn indirectly, so the shaders that check such draws are not needed.
        instance_flags: usual.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..usual
    }
}

/// Pictures are rasterised in the pool for input and output, so it gets the cores.
fn threads() -> TaskPoolPlugin {
    let up_to = |max_threads| TaskPoolThreadAssignmentPolicy {
        min_threads: 1,
        max_threads,
        percent: 1.0,
        on_thread_spawn: None,
        on_thread_destroy: None,
    };
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions {
            io: up_to(4),
            async_compute: up_to(1),
            compute: up_to(1),
            ..default()
        },
    }
}

/// All that we need of Bevy's `SpritePlugin`, which would also test each sprite under the pointer.
fn cull_sprites(app: &mut App) {
    app.add_systems(
        PostUpdate,
        calculate_bounds_2d.in_set(VisibilitySystems::CalculateBounds),
    );
}

/// The systems are so short that handing them to other threads costs more than running them.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    /// By now every schedule has been added.
    fn cleanup(&self, app: &mut App) {
        run_in_turn(app.world_mut());
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            run_in_turn(renderer.world_mut());
            // The renderer applies these commands later by itself, and a new executor forgets that.
            renderer.edit_schedule(ExtractSchedule, |schedule| {
                _ = schedule.set_apply_final_deferred(false)
            });
        }
    }
}

fn run_in_turn(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
