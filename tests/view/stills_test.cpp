#include <starwake/view/stills.hpp>

#include "support/catch.hpp"
#include "support/fake_art.hpp"

using namespace starwake;

TEST_CASE("A monster's walls that are shown in several places are painted once") {
    WallMask mask{100, 600};
    for (int y = 0; y < mask.height(); ++y) mask.set_span(y, 10, 90, Wall::rock);
    test::FakeArt art;
    view::WallsStill still;
    const auto images_after_a_frame = [&] {
        gfx::DrawList list;
        list.reset({600, 700});
        for (const float top : {-550.0f, 650.0f})
            still.draw(gfx::Canvas{list, art}, mask, view::WallsStill::Kind::monster, {}, {0, top});
        std::set<gfx::ImageId> images;
        for (const gfx::DrawCommand& command : list.commands) images.insert(command.image);
        return images;
    };
    const std::set<gfx::ImageId> first = images_after_a_frame();
    CHECK(first.size() >= 2);
    CHECK(images_after_a_frame() == first);
}
