// Bevy's sprites call this for every pixel. Our art is already in the colours that it is to have.

#define_import_path bevy_core_pipeline::tonemapping

#import bevy_render::view::ColorGrading

fn tone_mapping(colour: vec4<f32>, grading: ColorGrading) -> vec4<f32> {
    return colour;
}
