// The state hash sees only what fields() lists, so a member that is left out could differ unnoticed.

#include <cstdlib>
#include <ranges>
#include <set>
#include <typeinfo>

#include <starwake/sim/world.hpp>

#include "support/catch.hpp"

using namespace starwake;

namespace {

/// It is only ever named in a requirement, and never converted.
struct AnyMember {
    template <typename T>
    operator T() const {
        std::abort();
    }
};

/// An aggregate has as many members as the most initialisers that it takes.
template <typename T, typename... Members>
constexpr std::size_t member_count() {
    if constexpr (requires { T{Members{}..., AnyMember{}}; }) {
        return member_count<T, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

/// These members follow from the others, and are left out on purpose.
template <typename T>
constexpr std::size_t derived_members = 0;
template <>
constexpr std::size_t derived_members<sim::PathState> = 2;  // They are straight_until and swayed.
template <>
constexpr std::size_t derived_members<sim::World> = 1;  // It is sector.

struct Audit {
    std::set<std::string> seen, incomplete;

    template <typename Data>
    void visit(const sim::Pool<Data>& /*pool*/) {
        visit(Data{});
    }

    template <typename T>
    void visit(const std::optional<T>& /*value*/) {
        visit(T{});
    }

    template <typename T>
    void visit(const T& value) {
        if constexpr (std::ranges::range<T>) {
            visit(std::ranges::range_value_t<T>{});
        } else if constexpr (requires { value.fields(); }) {
            std::set<const void*> listed;
            std::apply([&](const auto&... fields) { ((listed.insert(&fields), this->visit(fields)), ...); },
                       value.fields());
            seen.insert(typeid(T).name());
            if (listed.size() + derived_members<T> != member_count<T>()) incomplete.insert(typeid(T).name());
        }
    }
};

struct Forgetful {
    std::array<int, 3> kept{};
    std::optional<int> forgotten;

    auto fields() const { return std::tie(kept); }
};

struct Repetitive {
    int twice = 0, never = 0;

    auto fields() const { return std::tie(twice, twice); }
};

struct Holder {
    sim::Pool<Forgetful> pool;
    std::vector<Repetitive> list;

    auto fields() const { return std::tie(pool, list); }
};

}  // namespace

TEST_CASE("fields() lists every member of every struct in a world") {
    Audit audit;
    audit.visit(sim::World{});
    CHECK(audit.incomplete == std::set<std::string>{});
    CHECK(audit.seen.contains(typeid(sim::Mount).name()));
    CHECK(audit.seen.contains(typeid(pattern::Tween).name()));
}

TEST_CASE("the audit of fields() finds a member that is left out, or displaced by a repeat") {
    Audit audit;
    audit.visit(Holder{});
    CHECK(audit.incomplete == std::set<std::string>{typeid(Forgetful).name(), typeid(Repetitive).name()});
}
