// A cue, with its tip at -x: leather, ferrule, maple shaft, joint, inlaid forearm, wrap and sleeve.
void main() {
  float t = 0.5 + 0.5 * v_local.x / v_extent.x;
  float radius = v_extent.y * mix(0.42, 1.0, smoothstep(-0.25, 1.25, t) * 1.08 - 0.08);
  float across = clamp(v_local.y / radius, -1.0, 1.0);
  float soft = u_pixel / (2.0 * v_extent.x);

  const vec3 ivory = vec3(0.96, 0.94, 0.87);
  const vec3 ebony = vec3(0.13, 0.085, 0.07);
  const vec3 brass = vec3(0.88, 0.71, 0.36);
  float grain = smooth_noise(vec2(t * 26.0, across * 3.0));
  vec3 maple = vec3(0.93, 0.77, 0.53) * (0.94 + 0.09 * grain);
  vec3 rosewood = vec3(0.55, 0.17, 0.10) * (0.85 + 0.3 * grain);
  // The points of the inlay narrow towards the joint.
  float point = (abs(across) - (t - 0.545) * 5.2) * radius;
  vec3 forearm = mix(mix(rosewood, ivory, coverage(point - 0.2 * radius)), ebony, coverage(point));
  vec3 wrap = vec3(0.13, 0.15, 0.19) * (0.8 + 0.5 * smooth_noise(vec2(t * 520.0, across * 5.0)));

  vec3 colour = vec3(0.25, 0.50, 0.78);
  colour = mix(colour, ivory, smoothstep(-soft, soft, t - 0.005));
  colour = mix(colour, maple, smoothstep(-soft, soft, t - 0.021));
  colour = mix(colour, brass, smoothstep(-soft, soft, t - 0.490));
  colour = mix(colour, forearm, smoothstep(-soft, soft, t - 0.504));
  colour = mix(colour, brass, smoothstep(-soft, soft, t - 0.715));
  colour = mix(colour, wrap, smoothstep(-soft, soft, t - 0.722));
  colour = mix(colour, brass, smoothstep(-soft, soft, t - 0.900));
  colour = mix(colour, rosewood, smoothstep(-soft, soft, t - 0.907));
  colour = mix(colour, ivory, smoothstep(-soft, soft, t - 0.975));
  colour = mix(colour, ebony, smoothstep(-soft, soft, t - 0.990));

  vec3 normal = vec3(to_screen(vec2(0.0, across)), sqrt(1.0 - across * across));
  float lit = max(dot(normal, normalize(vec3(key_light.xy * 0.7, 1.0))), 0.0);
  colour = colour * (0.34 + 0.74 * lit) + 0.24 * pow(lit, 26.0);
  // Beyond the rails it passes out of the lamplight, and so stays out of the way of the text there.
  float beyond = box_distance(v_screen - u_lamp.xy, u_lamp.zw, 0.0) / (2.0 * v_extent.x);
  float lamplit = 1.0 - 0.8 * smoothstep(0.04, 0.085, beyond);
  emit(colour, v_colour.a * lamplit * coverage(box_distance(v_local, vec2(v_extent.x, radius), radius * 0.6)));
}
