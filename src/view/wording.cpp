#include <starwake/view/theme.hpp>
#include <starwake/view/wording.hpp>

#include <algorithm>

namespace starwake::view {

std::string titled(std::string_view id) {
    std::string name = theme::capitalised(id);
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string difficulty_title(Difficulty difficulty) {
    constexpr std::array<const char*, difficulty_names.size()> titles{tr_later("Easy"), tr_later("Normal"),
                                                                      tr_later("Hard"), tr_later("Extreme")};
    return tr(titles.at(static_cast<std::size_t>(difficulty)));
}

std::string monster_name(const MonsterDef& monster) {
    if (!monster.name.empty() && monster.name != monster.id) return tr(monster.name);
    return language::is_translating() ? tr("Enemy") : titled(monster.id);
}

}  // namespace starwake::view
