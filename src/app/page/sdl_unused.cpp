// SDL's start-up refers to parts of it that the table never uses, and so links them: software
// blitters, sound, game controllers and every GL function. CMakeLists.txt sends those references
// here instead.

#include <SDL.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {

int __wrap_SDL_CalculateBlit(SDL_Surface* /*surface*/) { return -1; }
void __wrap_SDL_UnRLESurface(SDL_Surface* /*surface*/, int /*recode*/) {}
void* __wrap_eglGetProcAddress(const char* /*name*/) { return nullptr; }
int __wrap_SDL_AudioInit(const char* /*driver*/) { return -1; }
void __wrap_SDL_AudioQuit() {}
int __wrap_SDL_JoystickInit() { return -1; }
void __wrap_SDL_JoystickQuit() {}
void __wrap_SDL_JoystickUpdate() {}
int __wrap_SDL_NumJoysticks() { return 0; }
int __wrap_SDL_GameControllerInit() { return -1; }
void __wrap_SDL_GameControllerQuit() {}
SDL_bool __wrap_SDL_IsGameController(int /*index*/) { return SDL_FALSE; }
SDL_GameController* __wrap_SDL_GameControllerOpen(int /*index*/) { return nullptr; }
void __wrap_SDL_GameControllerClose(SDL_GameController* /*controller*/) {}
Uint8 __wrap_SDL_GameControllerGetButton(SDL_GameController* /*controller*/,
                                         SDL_GameControllerButton /*button*/) {
  return 0;
}
Sint16 __wrap_SDL_GameControllerGetAxis(SDL_GameController* /*controller*/,
                                        SDL_GameControllerAxis /*axis*/) {
  return 0;
}
}
// NOLINTEND(bugprone-reserved-identifier)
