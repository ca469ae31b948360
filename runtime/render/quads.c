#include "runtime/render/quads.h"

/* As many as 16-bit indices reach: in WebGL the last index restarts the primitive. */
enum { QUADS_PER_CALL = 65535 / 4 };

static const char VERTEX_SHADER[] =
    "layout(location = 0) in vec4 corner;\n"
    "layout(location = 1) in vec4 corner_shape;\n"
    "layout(location = 2) in vec4 color;\n"
    "uniform vec2 view_size;\n"
    "out vec2 place;\n"
    "flat out vec4 shape;\n"
    "flat out vec4 tint;\n"
    "void main() {\n"
    "    place = corner.zw;\n"
    "    shape = corner_shape;\n"
    "    tint = vec4(color.rgb * color.a, color.a);\n"
    "    gl_Position = vec4(corner.xy / view_size * vec2(2, -2) + vec2(-1, 1), 0, 1);\n"
    "}\n";

static const char FRAGMENT_INTERFACE[] = "in vec2 place;\n"
                                         "flat in vec4 shape;\n"
                                         "flat in vec4 tint;\n"
                                         "uniform sampler2D picture;\n"
                                         "out vec4 result;\n";

static bool attach_shader(GLuint program, GLenum stage, const char *head, const char *body,
                          SwError *err)
{
    const char *version =
        sw_gl_is_desktop() ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n";
    const char *parts[] = {version, head, body};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, SW_COUNT(parts), parts, NULL);
    glCompileShader(shader);
    GLint is_compiled = 0;
    char log[400] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return is_compiled ||
           sw_error_set(err, SW_ERROR_IO, "", 0, "the graphics driver refused a shader: %s", log);
}

bool sw_program_init(SwProgram *program, const char *fragment, SwError *err)
{
    return sw_program_init_with(program, VERTEX_SHADER, fragment, err);
}

bool sw_program_init_with(SwProgram *program, const char *vertex, const char *fragment,
                          SwError *err)
{
    program->name = glCreateProgram();
    if (!attach_shader(program->name, GL_VERTEX_SHADER, "", vertex, err) ||
        !attach_shader(program->name, GL_FRAGMENT_SHADER, FRAGMENT_INTERFACE, fragment, err))
        return false;
    glLinkProgram(program->name);
    GLint is_linked = 0;
    glGetProgramiv(program->name, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[400] = "";
        glGetProgramInfoLog(program->name, sizeof log, NULL, log);
        return sw_error_set(err, SW_ERROR_IO, "", 0, "the graphics driver cannot link shaders: %s",
                            log);
    }
    program->view_size = glGetUniformLocation(program->name, "view_size");
    return true;
}

void sw_program_clear(SwProgram *program) { glDeleteProgram(program->name); }

static void describe_attribute(GLuint location, GLenum type, size_t offset)
{
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in the place of a pointer.
    glVertexAttribPointer(location, 4, type, type != GL_FLOAT, sizeof(SwVertex), (void *)offset);
}

static void upload_indices(void)
{
    static const int CORNERS[6] = {0, 1, 2, 0, 2, 3};
    size_t size = sizeof(uint16_t) * 6 * QUADS_PER_CALL;
    uint16_t *indices = sw_alloc(size);
    for (int i = 0; i < 6 * QUADS_PER_CALL; i++)
        indices[i] = (uint16_t)(i / 6 * 4 + CORNERS[i % 6]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)size, indices, GL_STATIC_DRAW);
    free(indices);
}

void sw_quads_init(SwQuads *quads)
{
    glGenVertexArrays(1, &quads->layout);
    glGenBuffers(1, &quads->vertices);
    glGenBuffers(1, &quads->indices);
    glBindVertexArray(quads->layout);
    glBindBuffer(GL_ARRAY_BUFFER, quads->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quads->indices);
    upload_indices();
    describe_attribute(0, GL_FLOAT, offsetof(SwVertex, x));
    describe_attribute(1, GL_FLOAT, offsetof(SwVertex, shape));
    describe_attribute(2, GL_UNSIGNED_BYTE, offsetof(SwVertex, color));
}

void sw_quads_clear(SwQuads *quads)
{
    glDeleteVertexArrays(1, &quads->layout);
    glDeleteBuffers(1, &quads->vertices);
    glDeleteBuffers(1, &quads->indices);
}

void sw_quads_begin(SwQuads *quads, const SwProgram *program, double width, double height)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    glUseProgram(program->name);
    glUniform2f(program->view_size, (float)width, (float)height);
    glBindVertexArray(quads->layout);
    glBindBuffer(GL_ARRAY_BUFFER, quads->vertices);
}

int sw_quads_draw(const SwVertex *vertices, int quad_count, GLuint texture)
{
    int calls = 0;
    glBindTexture(GL_TEXTURE_2D, texture);
    for (int first = 0; first < quad_count; first += QUADS_PER_CALL, calls++) {
        int count = quad_count - first < QUADS_PER_CALL ? quad_count - first : QUADS_PER_CALL;
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(sizeof *vertices * 4 * (size_t)count),
                     vertices + (size_t)first * 4, GL_STREAM_DRAW);
        glDrawElements(GL_TRIANGLES, count * 6, GL_UNSIGNED_SHORT, NULL);
    }
    return calls;
}
