#pragma once

#include <starwake/net/match/room.hpp>
#include <starwake/ui/menu.hpp>

namespace starwake::ui {

/// What the host means to play.
class HostPlan {
public:
    /// A run that is `given` is the plan until the host chooses another mode, or other mods.
    HostPlan(UiContext& context, play::RunPtr given, bool keeps_ship);

    net::GameChoice choice() const;
    /// Returns the rows that change it.
    MenuItems items();
    /// Returns the run, with the ships that the seats show. Throws UserError.
    play::RunPtr start(const net::Room& room) const;

private:
    const Content& catalogue() const;
    const play::Run* given() const;
    play::Mode mode() const;
    /// Returns it as far as the host alone decides it, with the catalogue's IDs.
    sim::Setup setup() const;
    std::vector<ShipId> ships(const sim::Setup& setup) const;
    MenuItem mode_item();

    UiContext& context_;
    play::RunPtr given_;
    bool keeps_ship_;
    play::Unlocks reached_;
    play::Mode mode_ = play::Mode::arcade;
    std::string stage_;
};

/// Returns rows that show a choice, and do not change it.
MenuItems choice_facts(const net::GameChoice& choice);

}  // namespace starwake::ui
