#include "placement.hpp"
#include "quad_batch.hpp"
#include "renderer.hpp"

namespace starwake::platform {
namespace {

/// Returns whether OpenGL is being run on the CPU, where the compositor is several times as fast.
bool imitates_gpu(std::string_view driver) {
    if (!driver.starts_with("opengl")) return false;
    using GetString = const char*(SDLCALL*)(unsigned);
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<GetString>(SDL_GL_GetProcAddress("glGetString"));
    const char* const name = get_string ? get_string(gl_renderer) : nullptr;
    return name &&
           std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "GDI Generic", "Software"},
                               [name](const char* known) { return SDL_strstr(name, known) != nullptr; });
}

/// Returns the corners of a rectangle about the origin, whose half sizes are negative where it is mirrored.
QuadBatch::Quad turned_quad(gfx::Point axis, gfx::Size half, gfx::Colour ink) {
    const gfx::Point across = axis * half.width;
    const gfx::Point down = gfx::Point{-axis.y, axis.x} * half.height;
    return {{{gfx::Point{} - across - down, ink},
             {across - down, ink},
             {across + down, ink},
             {down - across, ink}}};
}

QuadBatch::Quad moved_quad(QuadBatch::Quad quad, gfx::Point centre) {
    for (QuadBatch::Vertex& corner : quad) corner.at = corner.at + centre;
    return quad;
}

class GpuRenderer final : public Renderer {
public:
    GpuRenderer(OwnedRenderer renderer, std::string driver)
        : renderer_(std::move(renderer)),
          driver_(std::move(driver)),
          batch_(*renderer_),
          atlas_(*renderer_, [this] { batch_.flush(); }) {}

    std::string name() const override { return "gpu (" + driver_ + ")"; }

    gfx::PixelSize screen_size() override { return output_size(*renderer_); }

    void draw(const gfx::DrawList& list, const ArtStore& art, Rotation rotation) override {
        const ScreenTransform transform{rotation, screen_size()};
        atlas_.begin_frame(transform.screen);
        batch_.begin(transform);
        SDL_SetRenderDrawColor(renderer_.get(), list.background.r, list.background.g, list.background.b, 255);
        SDL_RenderClear(renderer_.get());
        for (const gfx::DrawCommand& command : list.commands) {
            const gfx::PixelBounds clip =
                intersection(command.clip, {0, 0, transform.picture().width, transform.picture().height});
            if (clip.empty() || !is_drawable(command)) continue;
            batch_.set_clip(clip);
            if (command.shape == gfx::Shape::triangles) {
                add_triangles(list.centres_of(command), list.colours_of(command));
            } else if (command.shape != gfx::Shape::image) {
                add_shapes(command, list.centres_of(command));
            } else if (const PremultipliedImage* image = art.find_image(command.image);
                       image && !image->runs.empty()) {
                add_images(command, *image, list.centres_of(command));
            }
        }
        batch_.flush();
    }

    gfx::Bitmap read(Rotation rotation) override {
        const gfx::PixelSize size = screen_size();
        std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * size.height);
        if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                                 size.width * 4) != 0) {
            fail_with_sdl_error("the picture cannot be read back");
        }
        return upright_bitmap({pixels.data(), size.width, size.height, size.width}, rotation);
    }

    void show() override { SDL_RenderPresent(renderer_.get()); }
    void set_vsync(bool vsync) override { SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0); }
    void reset() override { atlas_.forget_everything(); }

private:
    void add_images(const gfx::DrawCommand& command, const PremultipliedImage& image,
                    std::span<const gfx::Point> centres) {
        const gfx::Colour ink = premultiplied_tint(command.tint, command.blend);
        if (command.whiten == 0 || command.whiten == 255)
            return add_layer(command, image, atlas_.region_of(image, command.whiten == 255), ink, centres);
        // This draws the image, dimmed but hiding as much as ever, and then the rest of the light from its
        // silhouette.
        const float whiten = command.whiten / 255.0f;
        const gfx::Colour flash = gfx::faded(gfx::shaded(ink, whiten), 0);
        for (const gfx::Point& centre : centres) {
            add_layer(command, image, atlas_.region_of(image), gfx::shaded(ink, 1 - whiten), {&centre, 1});
            add_layer(command, image, atlas_.region_of(image, true), flash, {&centre, 1});
        }
    }

    void add_layer(const gfx::DrawCommand& command, const PremultipliedImage& image,
                   const AtlasRegion& region, gfx::Colour ink, std::span<const gfx::Point> centres) {
        const auto half = [&](float length, int own) {
            return length * (1 + region.fringe / static_cast<float>(own)) / 2;
        };
        const float across = half(command.size.width, image.width);
        const QuadBatch::Quad quad =
            turned_quad(x_axis(command),
                        {command.flip_x ? -across : across, half(command.size.height, image.height)}, ink);
        const bool snaps = is_unfiltered(command, image);
        for (const gfx::Point centre : centres) {
            if (!is_in_draw_range(centre.x, centre.y)) continue;
            batch_.add(region, moved_quad(quad, snaps ? snapped_centre(centre, command.size) : centre));
        }
    }

    void add_shapes(const gfx::DrawCommand& command, std::span<const gfx::Point> centres) {
        const gfx::Colour ink = premultiplied_tint(command.tint, command.blend);
        const AtlasRegion region = command.shape == gfx::Shape::glow ? atlas_.glow() : atlas_.solid();
        for (const gfx::Point centre : centres) {
            if (!is_in_draw_range(centre.x, centre.y)) continue;
            if (command.shape == gfx::Shape::glow) {
                batch_.add(region, moved_quad(turned_quad({1, 0}, command.size * 0.504f, ink), centre));
            } else if (command.shape == gfx::Shape::ring) {
                add_ring(region, command, centre, ink);
            } else if (command.shape == gfx::Shape::box && command.angle != 0) {
                add_turned_box(region, command, centre, ink);
            } else {
                add_upright_box(region, command, centre, ink);
            }
        }
    }

    void add_triangles(std::span<const gfx::Point> positions, std::span<const gfx::Colour> colours) {
        const AtlasRegion solid = atlas_.solid();
        const auto corner = [&](std::size_t i) {
            return QuadBatch::Vertex{positions[i], premultiplied_tint(colours[i], gfx::Blend::alpha)};
        };
        for (std::size_t i = 0; i + 2 < positions.size(); i += 3) {
            if (is_drawable_triangle(positions.subspan(i, 3)))
                batch_.add(solid, {corner(i), corner(i + 1), corner(i + 2), corner(i + 2)});
        }
    }

    void add_upright_box(const AtlasRegion& solid, const gfx::DrawCommand& command, gfx::Point centre,
                         gfx::Colour ink) {
        const gfx::PixelBounds box = snapped_box(centre, command.size);
        const gfx::Size size{static_cast<float>(box.width()), static_cast<float>(box.height())};
        QuadBatch::Quad quad =
            moved_quad(turned_quad({1, 0}, size * 0.5f, ink), snapped_centre(centre, command.size));
        const gfx::Colour end = premultiplied_tint(command.end_tint, command.blend);
        if (command.shape == gfx::Shape::fade_down) quad[2].ink = quad[3].ink = end;
        if (command.shape == gfx::Shape::fade_right) quad[1].ink = quad[2].ink = end;
        batch_.add(solid, quad);
    }

    /// Draws a solid middle, and a rim one pixel wide that fades to nothing.
    void add_turned_box(const AtlasRegion& solid, const gfx::DrawCommand& command, gfx::Point centre,
                        gfx::Colour ink) {
        const auto grown = [&](float by, gfx::Colour colour) {
            const gfx::Size half{std::max(0.0f, command.size.width / 2 + by),
                                 std::max(0.0f, command.size.height / 2 + by)};
            return moved_quad(turned_quad(x_axis(command), half, colour), centre);
        };
        const QuadBatch::Quad inner = grown(-0.5f, ink);
        const QuadBatch::Quad outer = grown(0.5f, gfx::transparent);
        batch_.add(solid, inner);
        for (std::size_t side = 0; side < 4; ++side) {
            const std::size_t next = (side + 1) % 4;
            batch_.add(solid, {outer[side], outer[next], inner[next], inner[side]});
        }
    }

    /// Draws three bands: an inner rim, the solid stroke and an outer rim.
    void add_ring(const AtlasRegion& solid, const gfx::DrawCommand& command, gfx::Point centre,
                  gfx::Colour ink) {
        const float outer = command.size.width / 2;
        const float inner = command.size.height / 2;
        const std::array<float, 4> radii{std::max(0.0f, inner - 0.5f), inner > 0 ? inner + 0.5f : 0,
                                         std::max(0.0f, outer - 0.5f), outer + 0.5f};
        const std::array<gfx::Colour, 4> inks{gfx::transparent, ink, ink, gfx::transparent};
        // These are enough sides to stay within a twentieth of a pixel of the circle.
        const int sides = std::clamp(static_cast<int>(10 * std::sqrt(outer)), 12, 512);
        gfx::Point from{1, 0};
        for (int side = 1; side <= sides; ++side) {
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(side % sides) / static_cast<float>(sides);
            const gfx::Point to{std::cos(angle), std::sin(angle)};
            for (std::size_t band = inner > 0 ? 0 : 1; band < 3; ++band) {
                const auto corner = [&](gfx::Point spoke, std::size_t ring) {
                    return QuadBatch::Vertex{centre + spoke * radii[ring], inks[ring]};
                };
                batch_.add(solid, {corner(from, band), corner(from, band + 1), corner(to, band + 1),
                                   corner(to, band)});
            }
            from = to;
        }
    }

    OwnedRenderer renderer_;
    std::string driver_;
    QuadBatch batch_;
    Atlas atlas_;
};

}  // namespace

std::unique_ptr<Renderer> make_gpu_renderer(SDL_Window& window, bool allow_imitation) {
    OwnedRenderer renderer{SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED)};
    SDL_RendererInfo info{};
    if (!renderer || SDL_GetRendererInfo(renderer.get(), &info) != 0) return nullptr;
    if (SDL_SetRenderDrawBlendMode(renderer.get(), premultiplied_blending()) != 0) return nullptr;
    if (!allow_imitation && imitates_gpu(info.name)) return nullptr;
    return std::make_unique<GpuRenderer>(std::move(renderer), info.name);
}

}  // namespace starwake::platform
