#include "mesh.hpp"
#include "placement.hpp"
#include "renderer.hpp"

namespace starwake::platform {
namespace {

/// Whether OpenGL is being run on the CPU, where the compositor is several times as fast.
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

/// The corners of a rectangle about the origin, whose half sizes are negative where it is mirrored.
Mesh::Quad turned_quad(view::Point axis, view::Size half, view::Colour ink) {
    const view::Point across = axis * half.width;
    const view::Point down = view::Point{-axis.y, axis.x} * half.height;
    return {{{view::Point{} - across - down, ink},
             {across - down, ink},
             {across + down, ink},
             {down - across, ink}}};
}

Mesh::Quad moved_quad(Mesh::Quad quad, view::Point centre) {
    for (Mesh::Corner& corner : quad) corner.at = corner.at + centre;
    return quad;
}

class GpuRenderer final : public Renderer {
public:
    GpuRenderer(OwnedRenderer renderer, std::string driver)
        : renderer_(std::move(renderer)),
          driver_(std::move(driver)),
          mesh_(*renderer_),
          atlas_(*renderer_, [this] { mesh_.flush(); }) {}

    std::string name() const override { return "gpu (" + driver_ + ")"; }

    view::PixelSize screen_size() override { return output_size(*renderer_); }

    void draw(const view::DrawList& list, const ArtStore& art, Rotation rotation) override {
        const Turn turn{rotation, screen_size()};
        atlas_.begin_frame(turn.screen);
        mesh_.begin(turn);
        SDL_SetRenderDrawColor(renderer_.get(), list.background.r, list.background.g, list.background.b, 255);
        SDL_RenderClear(renderer_.get());
        for (const view::Stamp& stamp : list.stamps) {
            const view::PixelRect clip =
                intersection(stamp.clip, {0, 0, turn.picture().width, turn.picture().height});
            if (clip.empty() || !is_drawable(stamp)) continue;
            mesh_.set_clip(clip);
            if (stamp.shape != view::Shape::image) {
                add_shapes(stamp, list.centres_of(stamp));
            } else if (const Texels* image = art.texels(stamp.image); image && !image->runs.empty()) {
                add_images(stamp, *image, list.centres_of(stamp));
            }
        }
        mesh_.flush();
    }

    view::Bitmap read(Rotation rotation) override {
        const view::PixelSize size = screen_size();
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
    void add_images(const view::Stamp& stamp, const Texels& image, std::span<const view::Point> centres) {
        const view::Colour ink = ink_of(stamp.tint, stamp.blend);
        if (stamp.whiten == 0 || stamp.whiten == 255)
            return add_layer(stamp, image, atlas_.region_of(image, stamp.whiten == 255), ink, centres);
        // The image, dimmed but hiding as much as ever, and then the rest of the light from its silhouette.
        const float whiten = stamp.whiten / 255.0f;
        const view::Colour flash = view::faded(view::shaded(ink, whiten), 0);
        for (const view::Point& centre : centres) {
            add_layer(stamp, image, atlas_.region_of(image), view::shaded(ink, 1 - whiten), {&centre, 1});
            add_layer(stamp, image, atlas_.region_of(image, true), flash, {&centre, 1});
        }
    }

    void add_layer(const view::Stamp& stamp, const Texels& image, const Region& region, view::Colour ink,
                   std::span<const view::Point> centres) {
        const auto half = [&](float length, int own) {
            return length * (1 + region.fringe / static_cast<float>(own)) / 2;
        };
        const float across = half(stamp.size.width, image.width);
        const Mesh::Quad quad = turned_quad(
            x_axis(stamp), {stamp.flip_x ? -across : across, half(stamp.size.height, image.height)}, ink);
        const bool snaps = is_unfiltered(stamp, image);
        for (const view::Point centre : centres) {
            if (!within_reach(centre.x, centre.y)) continue;
            mesh_.add(region, moved_quad(quad, snaps ? snapped_centre(centre, stamp.size) : centre));
        }
    }

    void add_shapes(const view::Stamp& stamp, std::span<const view::Point> centres) {
        const view::Colour ink = ink_of(stamp.tint, stamp.blend);
        const Region region = stamp.shape == view::Shape::glow ? atlas_.glow() : atlas_.solid();
        for (const view::Point centre : centres) {
            if (!within_reach(centre.x, centre.y)) continue;
            if (stamp.shape == view::Shape::glow) {
                mesh_.add(region, moved_quad(turned_quad({1, 0}, stamp.size * 0.504f, ink), centre));
            } else if (stamp.shape == view::Shape::ring) {
                add_ring(region, stamp, centre, ink);
            } else if (stamp.shape == view::Shape::box && stamp.angle != 0) {
                add_turned_box(region, stamp, centre, ink);
            } else {
                add_upright_box(region, stamp, centre, ink);
            }
        }
    }

    void add_upright_box(const Region& solid, const view::Stamp& stamp, view::Point centre,
                         view::Colour ink) {
        const view::PixelRect box = snapped_box(centre, stamp.size);
        const view::Size size{static_cast<float>(box.width()), static_cast<float>(box.height())};
        Mesh::Quad quad =
            moved_quad(turned_quad({1, 0}, size * 0.5f, ink), snapped_centre(centre, stamp.size));
        const view::Colour end = ink_of(stamp.end_tint, stamp.blend);
        if (stamp.shape == view::Shape::fade_down) quad[2].ink = quad[3].ink = end;
        if (stamp.shape == view::Shape::fade_right) quad[1].ink = quad[2].ink = end;
        mesh_.add(solid, quad);
    }

    /// A solid middle, and a rim one pixel wide that fades to nothing.
    void add_turned_box(const Region& solid, const view::Stamp& stamp, view::Point centre, view::Colour ink) {
        const auto grown = [&](float by, view::Colour colour) {
            const view::Size half{std::max(0.0f, stamp.size.width / 2 + by),
                                  std::max(0.0f, stamp.size.height / 2 + by)};
            return moved_quad(turned_quad(x_axis(stamp), half, colour), centre);
        };
        const Mesh::Quad inner = grown(-0.5f, ink);
        const Mesh::Quad outer = grown(0.5f, view::transparent);
        mesh_.add(solid, inner);
        for (std::size_t side = 0; side < 4; ++side) {
            const std::size_t next = (side + 1) % 4;
            mesh_.add(solid, {outer[side], outer[next], inner[next], inner[side]});
        }
    }

    /// Three bands: an inner rim, the solid stroke and an outer rim.
    void add_ring(const Region& solid, const view::Stamp& stamp, view::Point centre, view::Colour ink) {
        const float outer = stamp.size.width / 2;
        const float inner = stamp.size.height / 2;
        const std::array<float, 4> radii{std::max(0.0f, inner - 0.5f), inner > 0 ? inner + 0.5f : 0,
                                         std::max(0.0f, outer - 0.5f), outer + 0.5f};
        const std::array<view::Colour, 4> inks{view::transparent, ink, ink, view::transparent};
        // Enough sides to stay within a twentieth of a pixel of the circle.
        const int sides = std::clamp(static_cast<int>(10 * std::sqrt(outer)), 12, 512);
        view::Point from{1, 0};
        for (int side = 1; side <= sides; ++side) {
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(side % sides) / static_cast<float>(sides);
            const view::Point to{std::cos(angle), std::sin(angle)};
            for (std::size_t band = inner > 0 ? 0 : 1; band < 3; ++band) {
                const auto corner = [&](view::Point spoke, std::size_t ring) {
                    return Mesh::Corner{centre + spoke * radii[ring], inks[ring]};
                };
                mesh_.add(solid, {corner(from, band), corner(from, band + 1), corner(to, band + 1),
                                  corner(to, band)});
            }
            from = to;
        }
    }

    OwnedRenderer renderer_;
    std::string driver_;
    Mesh mesh_;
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
