#include "test_case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <starwake/ui/lab/mode.hpp>

#include "wall_runs.hpp"

namespace starwake::ui::lab {
namespace {

constexpr std::string_view case_includes = R"(#include <starwake/collision.hpp>
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif
)";

std::string literal(std::int64_t number) {
    return std::to_string(number);
}

std::string literal(Fixed value) {
    return "Fixed{" + as_code(value) + "}";
}

std::string literal(Vec2 v) {
    return "Vec2" + as_code(v);
}

std::string literal(Contact contact) {
    return fmt::format("Contact{{Moment::from_raw({}), Side::{}}}", contact.moment.raw(),
                       name_of(contact.side));
}

std::string literal(const Impact& impact) {
    return fmt::format("Impact{{Moment::from_raw({}),\n        {},\n        {},\n        {}}}",
                       impact.moment.raw(), as_code(impact.travel), as_code(impact.point),
                       as_code(impact.normal));
}

std::string literal(Box box) {
    return fmt::format("Box{{{}, {}}}", as_code(box.centre), as_code(box.half_size));
}

std::string literal(Circle circle) {
    return fmt::format("Circle{{{}, {}}}", as_code(circle.centre), as_code(circle.radius));
}

std::string literal(Segment segment) {
    return fmt::format("Segment{{{}, {}}}", as_code(segment.from), as_code(segment.to));
}

std::string literal(Capsule capsule) {
    return fmt::format("Capsule{{{}, {}, {}}}", as_code(capsule.from), as_code(capsule.to),
                       as_code(capsule.radius));
}

/// A polygon with no area keeps one or two corners, and is made from at least three.
std::string literal(const Polygon& polygon) {
    std::vector<std::string> corners;
    for (const Vec2 corner : polygon.corners()) corners.push_back(as_code(corner));
    while (corners.size() < 3) corners.push_back(corners.back());
    return fmt::format("Polygon{{{}}}", fmt::join(corners, ", "));
}

std::string check_of(const std::string& call, bool truth) {
    return fmt::format("    CHECK{}({});\n", truth ? "" : "_FALSE", call);
}

template <class Value>
std::string check_of(const std::string& call, const Value& value) {
    return check_of(call + " == " + literal(value), true);
}

template <class Value>
std::string check_of(const std::string& call, const std::optional<Value>& value) {
    return value ? check_of(call, *value) : check_of(call, false);
}

std::string check_of(const std::string& call, const Slide& slid) {
    return check_of(call + ".centre", slid.centre);
}

std::string check_of(const std::string& call, const Surface& surface) {
    return check_of(call, surface.normal);
}

std::string declaration(std::string_view name, const Figure& figure) {
    if (figure.kind == Kind::point)
        return fmt::format("    const Vec2 from{};\n", as_code(figure.position()));
    if (figure.kind == Kind::rotated_box)
        return fmt::format("    const RotatedBox {}{{{}, Angle::degrees({})}};\n", name,
                           literal(figure.turned().box), figure.degrees);
    std::string code = as_code(figure.shape());
    return fmt::format("    const {};\n", code.insert(code.find('{'), fmt::format(" {}", name)));
}

}  // namespace

std::string as_code(Fixed value) {
    if (value.raw() % Fixed::one == 0) return std::to_string(value.floor());
    return fmt::format("Fixed::from_raw({})", value.raw());
}

std::string as_code(Vec2 v) {
    return fmt::format("{{{}, {}}}", as_code(v.x), as_code(v.y));
}

std::string as_code(const Shape& shape) {
    return std::visit([](const auto& held) { return literal(held); }, shape);
}

/// It paints a block for each stack of equal runs.
std::string walls_declaration(const Terrain& terrain, Box area) {
    struct Block {
        int top, bottom, begin, end;
        Wall wall;
    };
    const Walls walls = terrain.walls();
    area = inset(area, {-1, -1});
    const auto first_row = static_cast<int>(walls.top / Fixed::one);
    const auto row_in_mask = [&](int y) {
        return std::clamp(y, first_row, first_row + walls.mask->height());
    };
    const int top = row_in_mask(area.top().floor()), bottom = row_in_mask(area.bottom().ceil());
    std::vector<Block> blocks;
    for_each_wall_run(walls, area, [&](int y, int begin, int end, Wall wall) {
        for (auto above = blocks.rbegin(); above != blocks.rend(); ++above) {
            if (above->bottom == y - top && above->begin == begin && above->end == end &&
                above->wall == wall) {
                ++above->bottom;
                return;
            }
        }
        blocks.push_back({y - top, y - top + 1, begin, end, wall});
    });
    std::string code = fmt::format("    WallMask mask{{{}, {}}};\n", walls.mask->width(), bottom - top);
    if (!blocks.empty()) {
        code +=
            "    const auto paint = [&](int top, int bottom, int left, int right, Wall wall) {\n"
            "        for (int y = top; y < bottom; ++y) mask.set_span(y, left, right, wall);\n"
            "    };\n";
    }
    for (const Block& block : blocks) {
        code += fmt::format("    paint({}, {}, {}, {}, Wall::{});\n", block.top, block.bottom, block.begin,
                            block.end, to_string(block.wall));
    }
    return code +
           fmt::format(
               "    const Walls walls{{&mask, Fixed{{{}}}.wide()}};\n    const Solid solid = Solid::{};\n",
               top, to_string(terrain.solid()));
}

std::string checks_of(const std::vector<Answer>& answers) {
    std::string code;
    for (const Answer& answer : answers)
        code += std::visit([&](const auto& value) { return check_of(answer.call, value); }, answer.value);
    return code;
}

std::string statements_for(const Experiment& experiment, const Terrain& terrain) {
    std::string code = declaration("moving", experiment.moving);
    if (experiment.pairing != Pairing::brush)
        code += "    const Vec2 motion" + as_code(experiment.motion) + ";\n";
    if (experiment.still) code += declaration("still", *experiment.still);
    if (experiment.uses_walls())
        code += walls_declaration(terrain,
                                  inset(swept_bounds(bounds(experiment.moving.shape()), experiment.motion),
                                        {-surface_radius, -surface_radius}));
    return code + checks_of(examine(experiment, terrain).answers);
}

std::string as_test_case(const Mode& mode, int number) {
    const std::string body = mode.statements();
    const auto digest = static_cast<std::uint32_t>(std::hash<std::string>{}(body));
    return fmt::format("{}\nTEST_CASE(\"lab scene {}, {:08x}\") {{\n    using namespace starwake;\n{}}}\n",
                       case_includes, number, digest, body);
}

}  // namespace starwake::ui::lab
