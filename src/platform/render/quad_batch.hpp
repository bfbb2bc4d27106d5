#pragma once

#include <starwake/gfx/colour.hpp>

#include "atlas.hpp"
#include "window/rotation.hpp"

#include <array>

namespace starwake::platform {

/// Gathers quads, and hands them to SDL in as few calls as changes of texture and clip allow.
class QuadBatch {
public:
    struct Vertex {
        gfx::Point at;  ///< This is in the upright picture.
        gfx::Colour ink;
    };
    /// The vertices run clockwise from the top left of the region.
    using Quad = std::array<Vertex, 4>;

    explicit QuadBatch(SDL_Renderer& renderer);

    void begin(ScreenTransform transform);
    void set_clip(gfx::PixelBounds clip);
    void add(const AtlasRegion& region, const Quad& quad);
    void flush();

private:
    SDL_Renderer* renderer_;
    ScreenTransform transform_{};
    gfx::PixelBounds clip_;
    SDL_Texture* texture_ = nullptr;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace starwake::platform
