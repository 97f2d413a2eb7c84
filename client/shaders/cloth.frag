// The bed of the table. first.x: points a metre.
void main() {
  vec2 metres = v_local / v_first.x;
  float wear = 0.022 * smooth_noise(metres * 5.0) + 0.014 * smooth_noise(metres * 37.0);
  emit(felt(v_colour.rgb, 0.982 + wear), 1.0);
}
