// One cushion, from jaw to jaw, and its shadow on the bed, which is as wide as the blur. Its nose is at -y.
// first, second: the line that cuts each end, as a normal and a distance, then the jaw's radius.

// Signed distance to the wedge between the nose and one cut, with its point rounded.
float wedge(vec4 cut) {
  float a = -v_local.y - v_extent.y + cut.w;
  float b = dot(v_local, cut.xy) - cut.z + cut.w;
  float c = -cut.y;  // The cosine between the two normals.
  bool round_the_jaw = a > c * b && b > c * a;
  return (round_the_jaw ? sqrt((a * a + b * b - 2.0 * c * a * b) / (1.0 - c * c)) : max(a, b)) - cut.w;
}

void main() {
  float d = max(wedge(v_first), wedge(v_second));
  float width = 2.0 * v_extent.y;
  float back = (v_local.y + v_extent.y) / width;  // 0 at the nose, 1 at the wood.

  // The top slopes up from the nose, so a cushion that faces the light is the brighter.
  float facing = dot(to_screen(vec2(0.0, -1.0)), key_light.xy);
  float shade = 1.04 + 0.14 * facing - 0.16 * back - 0.30 * smoothstep(0.72, 1.05, back);
  shade += 0.26 * exp(-pow(abs(d / width + 0.10) / 0.085, 2.0));
  shade -= 0.30 * smoothstep(-0.05, 0.0, d / width);

  float rubber = coverage(d);
  float shadow = (0.50 - 0.25 * facing) * pow(1.0 - clamp(d / v_extent.w, 0.0, 1.0), 2.0);
  float before_wood = coverage(v_local.y - v_extent.y);
  o_colour = vec4(felt(v_colour.rgb, shade) * rubber, mix(shadow, 1.0, rubber)) * before_wood;
}
