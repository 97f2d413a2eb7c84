#include "client/desktop/gamepads.hpp"

#include <algorithm>
#include <array>

namespace baize::desktop {
namespace {

constexpr std::array action_buttons{SDL_CONTROLLER_BUTTON_A,
                                    SDL_CONTROLLER_BUTTON_B,
                                    SDL_CONTROLLER_BUTTON_X,
                                    SDL_CONTROLLER_BUTTON_Y,
                                    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                    SDL_CONTROLLER_BUTTON_START};

}  // namespace

Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

void Gamepads::handle(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) open_.push_back(pad);
    seen_ = true;
  }
  if (event.type != SDL_CONTROLLERDEVICEREMOVED) return;
  SDL_GameController* gone = SDL_GameControllerFromInstanceID(event.cdevice.which);
  if (std::erase(open_, gone) > 0) SDL_GameControllerClose(gone);
}

std::optional<ui::Gamepad> Gamepads::state() const {
  if (!seen_) return std::nullopt;
  ui::Gamepad all;
  if (SDL_GetKeyboardFocus() == nullptr) return all;
  for (SDL_GameController* pad : open_) {
    const auto down = [pad](SDL_GameControllerButton button) {
      return SDL_GameControllerGetButton(pad, button) != 0;
    };
    const auto along = [&](SDL_GameControllerAxis axis, SDL_GameControllerButton back,
                           SDL_GameControllerButton on) {
      return 1.0 * SDL_GameControllerGetAxis(pad, axis) / SDL_JOYSTICK_AXIS_MAX + (down(on) ? 1 : 0) -
             (down(back) ? 1 : 0);
    };
    all.tilt +=
        {along(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
         along(SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    all.pressed = all.pressed || std::ranges::any_of(action_buttons, down);
  }
  return all;
}

}  // namespace baize::desktop
