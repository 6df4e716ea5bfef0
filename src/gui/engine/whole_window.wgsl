// One triangle that covers the window, under the names by which Bevy's copy to the window asks for it.

#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let across = select(0.0, 2.0, corner == 2u);
    let down = select(0.0, 2.0, corner == 1u);
    let position = vec4(2.0 * across - 1.0, 1.0 - 2.0 * down, 0.0, 1.0);
    return FullscreenVertexOutput(position, vec2(across, down));
}
