//! Bevy's 2D pass, and the copy of its picture to the window.
//!
//! It stands in for `CorePipelinePlugin`, which also brings 3D, mipmaps and tone mapping, and reads
//! their shaders at every launch.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::{Tonemapping, TonemappingLuts, lut_placeholder};
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::ExtractComponentPlugin;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraphSystems, RenderQueue};
use bevy::shader::load_shader_library;

/// Where [`FullscreenShader`] looks for its source.
const WHOLE_WINDOW: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// The shaders that a frame needs, and that Bevy asks for only once it is drawing the first.
const LATE_SHADERS: [&str; 2] = [
    "embedded://bevy_core_pipeline/blit/blit.wgsl",
    "embedded://bevy_sprite_render/render/sprite.wgsl",
];

#[derive(Resource)]
struct EarlyShaders {
    _held: [Handle<Shader>; 2],
}

pub fn plugin(app: &mut App) {
    app.world()
        .resource::<EmbeddedAssetRegistry>()
        .insert_asset(
            PathBuf::new(),
            Path::new(WHOLE_WINDOW),
            include_bytes!("whole_window.wgsl").as_slice(),
        );
    app.add_plugins((Core2dPlugin, BlitPlugin, UpscalingPlugin, keep_colours));
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    // Bevy's sprites bring one mesh that we never draw. Pooled, it would cost 7 MB of bookkeeping.
    let mut meshes = MeshAllocatorSettings::default();
    meshes.slab_allocator_settings.large_threshold = 0;
    renderer.insert_resource(meshes);
    renderer.init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

/// Sprites always ask for tone mapping and its tables. They get a kind that changes nothing.
fn keep_colours(app: &mut App) {
    load_shader_library!(app, "same_colours.wgsl");
    app.add_plugins(ExtractComponentPlugin::<Tonemapping>::default());
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let unused = images.add(lut_placeholder());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(TonemappingLuts {
            blender_filmic: unused.clone(),
            agx: unused.clone(),
            tony_mc_mapface: unused,
        });
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    if !pending.is_empty() {
        queue.submit(pending.take());
    }
}

/// Otherwise they wait for a thread behind all of the first screen's pictures.
pub fn load_shaders_early(app: &mut App) {
    let assets = app.world().resource::<AssetServer>();
    let _held = LATE_SHADERS.map(|path| assets.load(path));
    app.insert_resource(EarlyShaders { _held });
}
