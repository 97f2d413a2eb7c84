// Reads the gamepads, which browsers report by no event.

/** All of them as one: see Gamepad in client/core/ui/input.hpp. */
export interface Pad {
  x: number;
  y: number;
  pressed: boolean;
}

// Places in the Gamepad API's standard layout.
const actionButtons = [0, 1, 2, 3, 4, 5, 9];
const [up, down, left, right] = [12, 13, 14, 15];

let seen = false;

/** Nothing, until there has been one. Some browsers offer them over https:// alone. */
export function readGamepads(): Pad | undefined {
  const pads = "getGamepads" in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];
  seen ||= pads.length > 0;
  if (!seen) return;
  const all = { x: 0, y: 0, pressed: false };
  for (const { axes, buttons } of document.hasFocus() ? pads : []) {
    const held = (button: number) => Number(buttons[button]?.pressed ?? false);
    all.x += (axes[0] ?? 0) + held(right) - held(left);
    all.y += (axes[1] ?? 0) + held(down) - held(up);
    all.pressed ||= actionButtons.some(held);
  }
  return all;
}
