// What every fragment shader starts with. Lengths are in points, and y runs down the screen.
precision highp float;
precision highp int;

in vec2 v_local;  // From the shape's centre, along its axis and across it.
in vec2 v_screen;
in vec2 v_axis;
in vec4 v_extent;  // Half length, half breadth, corner radius, blur.
in vec4 v_colour;
in vec4 v_first;
in vec4 v_second;

uniform float u_pixel;
uniform vec4 u_lamp;

out vec4 o_colour;

// The way to the light that makes highlights.
const vec3 key_light = vec3(-0.30, -0.46, 0.835);

// Signed distance to a box with round corners: negative inside.
float box_distance(vec2 p, vec2 half_size, float radius) {
  vec2 q = abs(p) - half_size + radius;
  return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// How much of a pixel lies inside an edge at this signed distance.
float coverage(float signed_distance) { return clamp(0.5 - signed_distance / u_pixel, 0.0, 1.0); }

vec2 to_screen(vec2 local) { return v_axis * local.x + vec2(-v_axis.y, v_axis.x) * local.y; }

// The lamp over the table: brightest in the middle, and falling off to the corners.
float lamplight() {
  vec2 p = (v_screen - u_lamp.xy) / u_lamp.zw;
  return 1.13 / (1.0 + 0.40 * dot(p, p) + 0.10 * p.x * p.x * p.y * p.y);
}

// From 0 to 1, and unrelated from one cell to the next.
float speckle(vec2 cell) {
  uvec2 q = uvec2(ivec2(floor(cell)) + 40000);
  uint n = (q.x * 747796405u) ^ (q.y * 2891336453u);
  n = (n ^ (n >> 15u)) * 1274126177u;
  return float((n ^ (n >> 13u)) & 65535u) / 65535.0;
}

float smooth_noise(vec2 p) {
  vec2 t = smoothstep(0.0, 1.0, fract(p));
  return mix(mix(speckle(p), speckle(p + vec2(1.0, 0.0)), t.x),
             mix(speckle(p + vec2(0.0, 1.0)), speckle(p + 1.0), t.x), t.y);
}

// Woollen cloth under the lamp. Its shadows lean to blue and its lights to yellow.
vec3 felt(vec3 dye, float shade) {
  float light = lamplight() * shade * (0.982 + 0.036 * speckle(v_screen / u_pixel));
  return dye * pow(vec3(light), vec3(1.7, 1.05, 0.95));
}

void emit(vec3 colour, float alpha) { o_colour = vec4(clamp(colour, 0.0, 1.0) * alpha, alpha); }
