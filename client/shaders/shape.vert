// Spreads one Shape over a quad, with room for its soft edge. Lengths are in points.
precision highp float;

layout(location = 0) in vec4 a_place;
layout(location = 1) in vec4 a_extent;
layout(location = 2) in vec4 a_colour;
layout(location = 3) in vec4 a_first;
layout(location = 4) in vec4 a_second;

uniform vec2 u_size;
uniform float u_pixel;

out vec2 v_local;
out vec2 v_screen;
// These are the same at every corner, yet not `flat`: WebGL on Apple's GPUs emulates that at a cost for each draw.
out vec2 v_axis;
out vec4 v_extent;
out vec4 v_colour;
out vec4 v_first;
out vec4 v_second;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  v_axis = a_place.zw;
  v_local = corner * (a_extent.xy + a_extent.w + u_pixel);
  v_screen = a_place.xy + v_axis * v_local.x + vec2(-v_axis.y, v_axis.x) * v_local.y;
  v_extent = a_extent;
  v_colour = a_colour;
  v_first = a_first;
  v_second = a_second;
  gl_Position = vec4((v_screen / u_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
