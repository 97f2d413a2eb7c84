#include "client/desktop/renderer.hpp"

#include <SDL.h>
#include <SDL_opengl.h>

#include <algorithm>

#include "client/desktop/embedded.hpp"

namespace baize::desktop {
namespace {

constexpr GLuint attribute_count = 5;
static_assert(offsetof(ui::Shape, paint) == attribute_count * sizeof(ui::Floats));

Result<> attach(GLuint program, GLenum kind, const std::string& name) {
  // Where the driver allows it, the shaders are compiled just as a browser compiles them.
  std::string source =
      SDL_GL_ExtensionSupported("GL_ARB_ES3_compatibility") ? "#version 300 es\n" : "#version 330 core\n";
  if (kind == GL_FRAGMENT_SHADER) source += embedded("prelude.glsl");
  source += embedded(name);
  const char* text = source.c_str();
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  if (!compiled)
    return fail("no_graphics", "the graphics driver refused the shader {}: {}", name, log.data());
  return {};
}

Result<GLuint> link_program(const std::string& paint) {
  const GLuint program = glCreateProgram();
  BAIZE_CHECK(attach(program, GL_VERTEX_SHADER, "shape.vert"));
  BAIZE_CHECK(attach(program, GL_FRAGMENT_SHADER, paint + ".frag"));
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  std::array<char, 1024> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  if (!linked)
    return fail("no_graphics", "the graphics driver could not link the {} shader: {}", paint, log.data());
  return program;
}

}  // namespace

Result<Renderer> Renderer::make() {
  Renderer renderer;
  for (std::size_t i = 0; i < ui::paint_names.size(); ++i) {
    const Result<GLuint> program = link_program(ui::paint_names[i]);
    BAIZE_CHECK(program);
    renderer.programs_[i] = *program;
  }
  glGenBuffers(1, &renderer.instances_);
  glGenFramebuffers(1, &renderer.scenery_);
  glGenRenderbuffers(1, &renderer.scenery_store_);
  glGenVertexArrays(1, &renderer.vertex_array_);
  glBindVertexArray(renderer.vertex_array_);
  for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, 1);
  }
  return renderer;
}

void Renderer::draw(const ui::View& view, Pixels pixels) {
  const auto [width, height] = pixels;
  glViewport(0, 0, width, height);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindFramebuffer(GL_FRAMEBUFFER, scenery_);
  if (scenery_revision_ != view.scenery.revision || pixels_ != pixels) {
    scenery_revision_ = view.scenery.revision;
    pixels_ = pixels;
    glBindRenderbuffer(GL_RENDERBUFFER, scenery_store_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, scenery_store_);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_shapes(view, view.scenery.shapes);
  }
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  draw_shapes(view, view.pieces.shapes);
}

void Renderer::draw_shapes(const ui::View& view, const std::vector<ui::Shape>& shapes) const {
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(shapes.size() * sizeof(ui::Shape)), shapes.data(),
               GL_STREAM_DRAW);
  for (auto run = shapes.begin(); run != shapes.end();) {
    const auto end =
        std::find_if(run, shapes.end(), [&](const ui::Shape& shape) { return shape.paint != run->paint; });
    const GLuint program = programs_[static_cast<std::size_t>(run->paint)];
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "u_size"), static_cast<float>(view.size.x),
                static_cast<float>(view.size.y));
    glUniform1f(glGetUniformLocation(program, "u_pixel"), static_cast<float>(view.size.x / pixels_.width));
    glUniform4fv(glGetUniformLocation(program, "u_lamp"), 1, view.lamp.data());
    for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
      const std::size_t offset = (run - shapes.begin()) * sizeof(ui::Shape) + attribute * sizeof(ui::Floats);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into the buffer as a pointer.
      const auto* start = reinterpret_cast<const void*>(offset);
      glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, sizeof(ui::Shape), start);
    }
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(end - run));
    run = end;
  }
}

}  // namespace baize::desktop
