#pragma once
// The whole collision library: exact 2D tests in 16.16 fixed point, with no dependencies.

#include <starwake/collision/any_shape.hpp>
#include <starwake/collision/box_tests.hpp>
#include <starwake/collision/broad_phase.hpp>
#include <starwake/collision/casts.hpp>
#include <starwake/collision/circle_tests.hpp>
#include <starwake/collision/clearance.hpp>
#include <starwake/collision/contact.hpp>
#include <starwake/collision/impacts.hpp>
#include <starwake/collision/mask.hpp>
#include <starwake/collision/mask_queries.hpp>
#include <starwake/collision/mover.hpp>
#include <starwake/collision/polygon.hpp>
#include <starwake/collision/print.hpp>
#include <starwake/collision/shape_tests.hpp>
#include <starwake/collision/shapes.hpp>
#include <starwake/collision/sweeps.hpp>
#include <starwake/collision/wall_mask.hpp>
#include <starwake/collision/walls.hpp>
#include <starwake/math/floating.hpp>
#include <starwake/math/trig.hpp>
