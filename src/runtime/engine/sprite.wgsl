// A tinted part of a picture, for Bevy's `SpritePipeline`.

// Bevy's view uniform begins with this matrix.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var filtering: sampler;

struct Quad {
    // The rows of the transform of a unit square.
    @location(0) x: vec4f,
    @location(1) y: vec4f,
    @location(2) z: vec4f,
    @location(3) tint: vec4f,
    // Where the part starts, and its size.
    @location(4) part: vec4f,
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Point {
    let corner = vec4f(f32(index % 2u), f32(index / 2u % 2u), 0.0, 1.0);
    let place = vec4f(dot(quad.x, corner), dot(quad.y, corner), dot(quad.z, corner), 1.0);
    return Point(clip_from_world * place, quad.part.xy + corner.xy * quad.part.zw, quad.tint);
}

@fragment
fn fragment(point: Point) -> @location(0) vec4f {
    return point.tint * textureSample(picture, filtering, point.uv);
}
