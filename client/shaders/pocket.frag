// A hole, and the leather that lines it where it cuts the frame. The axis points away from the table.
// first: the hole's radius, and unless 0, how far beyond the bed the frame closes over it.
// second: the centre and half size of the bed, inside the frame.
void main() {
  float radius = v_first.x;
  float r = length(v_local);
  vec2 outwards = v_local / max(r, 0.001);
  float beyond_bed = box_distance(v_screen - v_second.xy, v_second.zw, 0.0);
  float in_frame = coverage(-beyond_bed);
  if (v_first.y > 0.0) {
    // The back is cut off, with round corners. The edge that a ball can reach stays where it is.
    float rounding = 0.45 * radius;
    vec2 past = vec2(r - radius, beyond_bed - v_first.y) + rounding;
    if (past.y > 0.0) outwards = normalize(outwards * max(past.x, 0.0) + vec2(past.y, 0.0));
    r = radius + length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - rounding;
  }

  // The lamp reaches the far wall. The floor is seen shifted towards the table.
  float wall = smoothstep(0.50, 1.15, length(outwards * r + vec2(0.20 * radius, 0.0)) / radius);
  vec3 hole = vec3(0.008, 0.008, 0.010) + vec3(0.21, 0.17, 0.145) * wall * wall * (1.0 - 0.7 * smoothstep(0.9, 1.0, r / radius));
  // On the near side the cloth turns down over the slate.
  hole = mix(hole, felt(v_colour.rgb, 0.5), (1.0 - in_frame) * pow(smoothstep(0.86, 1.0, r / radius), 2.0));

  float across = clamp((r - radius) / (v_extent.x - radius), 0.0, 1.0) * 2.0 - 1.0;
  vec3 normal = normalize(vec3(to_screen(outwards) * across * 1.2, 1.0));
  float lit = max(dot(normal, key_light), 0.0);
  vec3 leather = vec3(0.115, 0.10, 0.095) * (0.3 + lit) + 0.16 * pow(lit, 18.0);

  float in_hole = coverage(r - radius);
  emit(mix(hole, leather, (1.0 - in_hole) * in_frame), max(in_hole, in_frame * coverage(r - v_extent.x)));
}
