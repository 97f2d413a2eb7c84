// The wooden frame, with a metal cap at each pocket. The axis runs along the table.
// first: the frame's width, a corner cap's reach from the outer edge, half a side cap's length, points a metre.

vec3 wood(vec2 metres, float plank) {
  float wander = smooth_noise(vec2(metres.x * 2.2 + plank, metres.y * 14.0));
  float rings = smooth_noise(vec2(metres.x * 1.6 + plank, metres.y * 110.0 + wander * 6.0));
  float pores = smooth_noise(vec2(metres.x * 22.0, metres.y * 420.0 + wander * 16.0));
  float tone = 0.66 + 0.36 * rings + 0.18 * pores + 0.16 * wander;
  return v_colour.rgb * pow(vec3(tone), vec3(1.0, 1.25, 1.4));
}

void main() {
  float width = v_first.x;
  float outer = box_distance(v_local, v_extent.xy, v_extent.z);
  float inner = box_distance(v_local, v_extent.xy - width, 0.0);
  vec2 from_edge = v_extent.xy - abs(v_local);
  bool long_side = from_edge.y < from_edge.x;

  // The frame's section: a small bevel inside, a gentle crown, and a round outer edge.
  vec2 corner = max(v_extent.z - from_edge, 0.0);
  vec2 outwards = corner.x * corner.y > 0.0 ? normalize(corner) : (long_side ? vec2(0.0, 1.0) : vec2(1.0, 0.0));
  float slope = 1.5 * pow(smoothstep(-0.34 * width, 0.0, outer), 2.0) + 0.16 * (0.5 + outer / width) -
                0.8 * (1.0 - smoothstep(0.0, 0.11 * width, inner));
  vec3 normal = normalize(vec3(to_screen(outwards * sign(v_local)) * slope, 1.0));
  float diffuse = 0.35 + 0.78 * max(dot(normal, key_light), 0.0);
  vec3 to_lamp = normalize(vec3((u_lamp.xy - v_screen) / max(u_lamp.z, u_lamp.w), 1.1));
  float gloss = pow(max(dot(normal, normalize(key_light + vec3(0.0, 0.0, 1.0))), 0.0), 70.0) * 0.6 +
                pow(max(dot(normal, normalize(to_lamp + vec3(0.0, 0.0, 1.0))), 0.0), 60.0) * 0.7;

  vec2 metres = (long_side ? v_local : v_local.yx) / v_first.w;
  vec3 colour = wood(metres, long_side ? 0.0 : 17.0) * diffuse + vec3(1.0, 0.85, 0.7) * gloss * 0.16;
  colour *= 1.0 - 0.4 * coverage(abs(from_edge.x - from_edge.y) - 0.5);  // The mitre.

  if (v_first.y > 0.0) {
    float cap = min(max(from_edge.x, from_edge.y) - v_first.y, abs(v_local.x) - v_first.z);
    // Polished nickel, which mirrors bands of the room as it curves away.
    float sheen = 0.5 + 0.5 * sin((v_local.x + v_local.y * 0.8) / v_first.w * 30.0 + slope * 3.0);
    float brushed = 0.95 + 0.1 * smooth_noise(v_local / v_first.w * vec2(30.0, 900.0));
    vec3 metal = mix(vec3(0.26, 0.27, 0.30), vec3(0.66, 0.65, 0.62), sheen) * brushed * diffuse + gloss * 0.3;
    metal *= 1.0 + 0.3 * smoothstep(-0.06 * width, 0.0, cap);
    colour *= 0.55 + 0.45 * smoothstep(0.0, 0.05 * width, cap);
    colour = mix(colour, metal, coverage(cap));
  }
  emit(colour * (0.45 + 0.78 * lamplight()), coverage(outer) * coverage(-inner));
}
