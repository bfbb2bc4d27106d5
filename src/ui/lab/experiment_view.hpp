#pragma once
// This file shows an experiment and its findings, in the picture and on the panels.

#include "panels.hpp"

namespace starwake::ui::lab {

std::string_view name_of(Pairing pairing);

void draw_experiment(const Painter& paint, const Experiment& experiment, const Findings& found);
Readout readout_of(const Experiment& experiment, const Terrain& terrain, Handle chosen);

}  // namespace starwake::ui::lab
