#pragma once
// The parts that replay files and journals store in the same way.

#include <span>

#include "bytes.hpp"

namespace starwake::replay {

void write_header(ByteWriter& out, const Header& header);
/// Throws NewerReplay if the format or the rules are later than this release knows.
Header read_header(ByteReader& in, std::uint32_t format);

void write_ticks(ByteWriter& out, std::span<const sim::Inputs> inputs, std::span<const std::uint8_t> checks);
/// Takes all that is left, which must be `count` ticks.
void read_ticks(ByteReader& in, std::size_t count, std::vector<sim::Inputs>& inputs,
                std::vector<std::uint8_t>& checks);

}  // namespace starwake::replay
