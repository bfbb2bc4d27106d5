// This file prints the lab's experiment as the source of a Catch2 case.

#include <starwake/ui/lab/findings.hpp>

#include <fmt/format.h>

#include "wall_runs.hpp"

namespace starwake::ui::lab {
namespace {

std::string as_code(Fixed value) {
    if (value.raw() % Fixed::one == 0) return std::to_string(value.floor());
    return fmt::format("Fixed::from_raw({})", value.raw());
}

std::string as_code(Vec2 v) {
    return fmt::format("{{{}, {}}}", as_code(v.x), as_code(v.y));
}

std::string declaration(std::string_view name, Box box, bool round) {
    return fmt::format("    const {} {}{{{}, {}}};\n", round ? "Circle" : "Box", name, as_code(box.centre),
                       round ? as_code(box.half_size.x) : as_code(box.half_size));
}

/// Declares only the pixels near the motion, with a table row for each stack of equal runs.
std::string walls_declaration(const Experiment& experiment) {
    struct Block {
        int top, bottom, begin, end;
        Wall wall;
    };
    const Box area = inset(swept_bounds(experiment.moving, experiment.motion), {-1, -1});
    const int top = area.top().floor();
    std::vector<Block> blocks;
    for_each_wall_run(experiment.walls, area, [&](int y, int begin, int end, Wall wall) {
        for (auto above = blocks.rbegin(); above != blocks.rend(); ++above) {
            if (above->bottom == y - top && above->begin == begin && above->end == end &&
                above->wall == wall) {
                ++above->bottom;
                return;
            }
        }
        blocks.push_back({y - top, y - top + 1, begin, end, wall});
    });
    std::string code = fmt::format("    WallMask mask{{{}, {}}};\n", experiment.walls.mask->width(),
                                   area.bottom().ceil() - top);
    if (!blocks.empty()) {
        code +=
            "    const auto paint = [&](int top, int bottom, int left, int right, Wall wall) {\n"
            "        for (int y = top; y < bottom; ++y) mask.set_span(y, left, right, wall);\n"
            "    };\n";
    }
    for (const Block& block : blocks) {
        code += fmt::format("    paint({}, {}, {}, {}, Wall::{});\n", block.top, block.bottom, block.begin,
                            block.end, block.wall == Wall::rock ? "rock" : "fence");
    }
    return code + fmt::format("    const Walls walls{{&mask, Fixed{{{}}}.wide()}};\n", top);
}

std::string still_declaration(const Experiment& experiment) {
    if (experiment.pairing == Pairing::box_walls) return walls_declaration(experiment);
    if (experiment.pairing != Pairing::circle_rotated)
        return declaration("still", experiment.still, experiment.still_is_round());
    return fmt::format("    const RotatedBox still{{{{{}, {}}}, Angle::degrees({})}};\n",
                       as_code(experiment.still.centre), as_code(experiment.still.half_size),
                       experiment.degrees);
}

std::string check_that(bool truth, std::string_view expression) {
    return fmt::format("    CHECK{}({});\n", truth ? "" : "_FALSE", expression);
}

std::string check_contact(const std::optional<Contact>& contact, std::string_view function,
                          std::string_view against) {
    const std::string call = fmt::format("{}(moving, motion, {})", function, against);
    if (!contact) return check_that(false, call);
    return check_that(true, fmt::format("{} == Contact{{Moment::from_raw({}), Side::{}}}", call,
                                        contact->moment.raw(), name_of(contact->side)));
}

std::string checks_of(const Experiment& experiment) {
    const Findings found = examine(experiment);
    const std::string walls =
        experiment.solid == Solid::rock ? "walls, Solid::rock" : "walls, Solid::rock_and_fence";
    const std::string against = found.slid ? walls : "still";
    std::string code;
    const auto equals = [&](std::string_view call, const std::string& value) {
        code += check_that(true, fmt::format("{} == {}", call, value));
    };
    if (found.overlaps) code += check_that(*found.overlaps, "overlaps(moving, " + against + ")");
    if (found.touches) code += check_that(*found.touches, "touches(moving, still)");
    if (found.closest) equals("closest_point(still, moving.centre)", "Vec2" + as_code(*found.closest));
    if (found.way_out) equals("penetration(moving, still)", "Vec2" + as_code(*found.way_out));
    if (found.depth) equals("penetration_depth(moving, still)", "Fixed{" + as_code(*found.depth) + "}");
    if (found.slid) {
        code += check_contact(found.contact, "first_contact", against);
        equals("slide(moving, motion, " + against + ").centre", "Vec2" + as_code(found.slid->centre));
    } else if (experiment.pairing == Pairing::box_box) {
        code += check_contact(found.contact, "first_overlap", against);
        code += check_contact(found.graze, "first_touch", against);
    } else {
        code += check_contact(found.contact, "first_touch", against);
    }
    return code;
}

}  // namespace

std::string as_test_case(const Experiment& experiment) {
    const std::string body = declaration("moving", experiment.moving, experiment.moving_is_round()) +
                             "    const Vec2 motion" + as_code(experiment.motion) + ";\n" +
                             still_declaration(experiment) + checks_of(experiment);
    // Catch2 refuses two cases of one name.
    const auto number = static_cast<std::uint32_t>(std::hash<std::string>{}(body));
    return fmt::format("TEST_CASE(\"lab scene {:08x}\") {{\n    using namespace starwake;\n{}}}\n", number,
                       body);
}

}  // namespace starwake::ui::lab
